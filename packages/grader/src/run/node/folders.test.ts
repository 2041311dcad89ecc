import { spawnSync } from "node:child_process";
import { chownSync, existsSync, mkdirSync, symlinkSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { afterEach, expect, test, vi } from "vitest";
import { scratch } from "../../testing/programs.ts";
import { createTemporary } from "./folders.ts";
import { openHost } from "./host.ts";

afterEach(() => void vi.unstubAllEnvs());

test.runIf(process.platform !== "win32")("a run removes only its user's dead runs", async () => {
  const precious = scratch();
  vi.stubEnv("TMPDIR", scratch());
  const live = createTemporary();
  const { pid } = spawnSync("true");
  const named = (end: string) => live.replace(/\d+-\w{6}$/, `${pid}-${end}`);
  const [dead, link, foreign] = [named("aaaaaa"), named("bbbbbb"), named("cccccc")];
  const elsewhere = dead.replace(/pelman-\w{8}(?=-\d)/, "pelman-00000000");
  for (const folder of [dead, foreign, elsewhere]) mkdirSync(folder);
  writeFileSync(join(precious, "file"), "");
  for (const path of [link, join(dead, "link")]) symlinkSync(precious, path);
  // Only root can make a folder of someone else's.
  const isRoot = process.getuid?.() === 0;
  if (isRoot) chownSync(foreign, 12345, 12345);

  await openHost({ run: "true", sandbox: "off" });
  const left = [dead, live, elsewhere, join(link, "file"), foreign].map(existsSync);
  expect(left).toEqual([false, true, true, true, isRoot]);
});
