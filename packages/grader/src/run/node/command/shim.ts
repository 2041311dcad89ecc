import { execFile } from "node:child_process";
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { promisify } from "node:util";
import { attempt } from "../attempt.ts";
import { beforeExit } from "../cleanup.ts";
import { createTemporary, erase } from "../folders.ts";
import { findOnPath } from "./line.ts";
import source from "./shim.c?raw";

/** With `-Bsymbolic`, a student's own `sleep` or `read` is not taken for the library's. */
const FLAGS = "-shared -fPIC -pipe -w -Wl,-Bsymbolic -o shim.so shim.c -ldl".split(" ");

/** Compiles `shim.c` with the system's compiler. Nothing, if that fails or it cannot be preloaded. */
export async function compileShim(): Promise<Uint8Array | undefined> {
  const compiler = ["cc", "gcc", "clang"].map(findOnPath).find(Boolean);
  const cwd = process.platform === "linux" && compiler && attempt(createTemporary);
  if (!cwd) return undefined;
  const remove = beforeExit(() => attempt(() => erase(cwd)));
  const run = (file: string, args: string[], env: NodeJS.ProcessEnv): Promise<{ stderr: string }> =>
    promisify(execFile)(file, args, { cwd, env, timeout: 60_000 });
  try {
    const library = join(cwd, "shim.so");
    writeFileSync(join(cwd, "shim.c"), source);
    await run(compiler, FLAGS, { PATH: process.env.PATH, TMPDIR: cwd });
    const { stderr } = await run("/bin/sh", ["-c", ":"], { LD_PRELOAD: library });
    return stderr === "" ? readFileSync(library) : undefined;
  } catch {
    return undefined;
  } finally {
    remove();
  }
}
