import { execFile } from "node:child_process";
import { promisify } from "node:util";
import { fail, ok, type Result } from "@pelman/core";

/** A Python that has been seen to run. */
export interface Python {
  /** The interpreter itself, since a shim on the PATH may take longer than all the games. */
  readonly executable: string;
  readonly version: string;
  readonly canFork: boolean;
  /** Where it is installed: a virtual environment, and the installation that it was made from. */
  readonly prefixes: readonly string[];
  /** Where `pip install --user` puts packages. */
  readonly userBase: string;
  readonly userSite: string;
}

const PROBE = `
import json, os, site, sys
assert sys.version_info >= (3, 8)
print(json.dumps({
    "executable": sys.executable,
    "version": sys.version.split()[0],
    "canFork": hasattr(os, "fork"),
    "prefixes": [sys.prefix, sys.base_prefix, sys.base_exec_prefix],
    "userBase": site.getuserbase(),
    "userSite": site.getusersitepackages(),
}))`;

/** The first of the usual names that runs. On Windows, one of them may only open the Store. */
export async function findPython(env: NodeJS.ProcessEnv = process.env): Promise<Result<Python>> {
  const usual =
    process.platform === "win32" ? ["py", "python", "python3"] : ["python3", "python", "py"];
  for (const name of env.PELMAN_PYTHON ? [env.PELMAN_PYTHON] : usual) {
    try {
      // Without -I, a student's json.py in the current folder would run, outside the sandbox.
      const options = { env, timeout: 60_000, windowsHide: true };
      const { stdout } = await promisify(execFile)(name, ["-I", "-c", PROBE], options);
      return ok(JSON.parse(stdout.trim().split("\n").at(-1) as string));
    } catch {
      // Missing, too old or a stub: the next name may do.
    }
  }
  const tried = env.PELMAN_PYTHON
    ? `PELMAN_PYTHON names ${env.PELMAN_PYTHON}, which is not one`
    : "none of python3, python and py is one. Install it from python.org, or set PELMAN_PYTHON to its path";
  return fail("no-python", `Grading a program takes Python 3.8 or later, and ${tried}.`);
}
