import { spawnSync } from "node:child_process";
import { mkdtempSync, realpathSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { onTestFinished } from "vitest";

const ROOT = fileURLToPath(new URL("../../../..", import.meta.url));

/** The built command. `npm test` builds it first. */
export const PELMAN = join(ROOT, "dist/cli/pelman.cjs");

export const fixture = (...path: string[]) => join(ROOT, "fixtures", ...path);

/** An empty folder that is removed when the test ends. */
export function scratch() {
  const folder = realpathSync(mkdtempSync(join(tmpdir(), "pelman-test-")));
  onTestFinished(() => rmSync(folder, { recursive: true, force: true }));
  return folder;
}

interface Options {
  input?: string | Uint8Array;
  cwd?: string;
  env?: Record<string, string | undefined>;
}

/** Runs `pelman` with pipes. Games that it saves go to `games` in its working folder. */
export function pelman(args: string[], { input = "", cwd = scratch(), env }: Options = {}) {
  const { status, stdout, stderr } = spawnSync(process.execPath, [PELMAN, ...args], {
    input,
    cwd,
    env: { ...process.env, PELMAN_HOME: cwd, ...env },
    encoding: "utf8",
    maxBuffer: 2 ** 28,
  });
  return { status, stdout, stderr };
}
