import { mkdtempSync, readdirSync, readFileSync, realpathSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { fail, ok, unwrap } from "@pelman/core";
import { programAt } from "@pelman/gradebook/disk";
import { onTestFinished, type TestContext } from "vitest";
import type { GraderOptions, Program, ProgramFile } from "../contract.ts";
import { findOnPath } from "../run/node/command/line.ts";
import { openHost } from "../run/node/host.ts";
import { findPython } from "../run/node/python/find.ts";
import { openSandbox } from "../run/node/sandbox.ts";

export const SOLUTIONS = fileURLToPath(new URL("../../../../fixtures/solutions", import.meta.url));

export const solution = (path: string) => programAt(join(SOLUTIONS, path));

export const file = (path: string, text: string) => ({ path, bytes: Buffer.from(text) });

export const source = (text: string | Uint8Array, entry = "game.py"): Program => ({
  files: [{ path: entry, bytes: Buffer.from(text) }],
  entry,
});

export const FLAWLESS = readFileSync(join(SOLUTIONS, "correct/py_match.py"), "utf8");

/** The flawless solution, with each key of `edits` replaced by its value. */
export function edited(edits: Record<string, string>) {
  let text = FLAWLESS;
  for (const [from, to] of Object.entries(edits)) {
    if (!text.includes(from)) throw new Error(`The solution has no ${from}`);
    text = text.replace(from, to);
  }
  return source(text);
}

export function scratch() {
  const folder = realpathSync(mkdtempSync(join(tmpdir(), "pelman-test-")));
  onTestFinished(() => rmSync(folder, { recursive: true, force: true }));
  return folder;
}

/** Installs a program on this machine for one test. */
export async function install(options: GraderOptions, { files, entry }: Program) {
  const runner = unwrap(await openHost(options)).install(files, entry);
  onTestFinished(runner.close);
  const unbuilt = await runner.build?.();
  /** One game: the replies to starting the program and to each line. */
  async function run(lines: string[] = [], timeout = 20_000, files: ProgramFile[] = []) {
    const session = runner.start({ timeout, entropy: "", files });
    const replies = [await session.next()];
    for (const line of lines) replies.push(await session.next(line));
    await session.stop();
    return replies;
  }
  return { run, runner, unbuilt, close: runner.close };
}

/** How one game of a program ends. */
export async function lastReply(options: GraderOptions, program: Program, lines: string[] = []) {
  return (await (await install(options, program)).run(lines)).at(-1);
}

/** Every way of running a Python program, in the sandbox and out of it. */
export const WAYS = (["require", "off"] as const).flatMap((sandbox) => [
  { way: `forked, sandbox ${sandbox}`, sandbox },
  { way: `started for each game, sandbox ${sandbox}`, sandbox, fork: false },
  { way: `as a command, sandbox ${sandbox}`, sandbox, run: "python3 {}" },
]);

const TOOLS = {
  Java: findOnPath("java") && findOnPath("javac") ? ok(true) : fail("usage", "There is no JDK."),
  gcc: findOnPath("gcc") && findOnPath("g++") ? ok(true) : fail("usage", "There is no gcc or g++."),
  Python: await findPython(),
  bubblewrap: await openSandbox([], ["/bin/sh", "-c", ":"]),
};

/** Skips a test for want of a program, except where skips are forbidden. */
export function needs({ skip }: TestContext, tool: keyof typeof TOOLS) {
  const found = TOOLS[tool];
  if (found.ok) return;
  if (process.env.PELMAN_NO_SKIPS) throw new Error(found.problem.message);
  skip(found.problem.message);
}

/** The live processes that have `word` in their command line. Linux only. */
export function processesWith(word: string) {
  return readdirSync("/proc").filter((pid) => {
    try {
      return /^\d+$/.test(pid) && readFileSync(`/proc/${pid}/cmdline`, "utf8").includes(word);
    } catch {
      return false;
    }
  });
}

/** The built command's folder, which holds the process that Pyodide runs in. */
export const BUILT = fileURLToPath(new URL("../../../../dist/cli", import.meta.url));
