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

/** Without `site`'s start-up or `json`, which would take longer than Python itself does. */
const PROBE = `
import os, site, sys
assert sys.version_info >= (3, 8)
above = os.path.dirname(os.path.dirname(sys.executable))
prefix = above if os.path.isfile(os.path.join(above, "pyvenv.cfg")) else sys.prefix
facts = [sys.executable, sys.version.split()[0], str(hasattr(os, "fork")), site.getuserbase(),
         site.getusersitepackages(), prefix, sys.base_prefix, sys.base_exec_prefix]
sys.stdout.buffer.write("\\0".join(["", *facts, ""]).encode())`;

/** The first of the usual names that runs. On Windows, one of them may only open the Store. */
export async function findPython(env: NodeJS.ProcessEnv = process.env): Promise<Result<Python>> {
  const usual =
    process.platform === "win32" ? ["py", "python", "python3"] : ["python3", "python", "py"];
  for (const name of env.PELMAN_PYTHON ? [env.PELMAN_PYTHON] : usual) {
    try {
      // Without -I, a student's json.py in the current folder would run, outside the sandbox.
      const options = { env, timeout: 60_000, windowsHide: true };
      const { stdout } = await promisify(execFile)(name, ["-IS", "-c", PROBE], options);
      const [executable, version, forks, userBase = "", userSite = "", ...prefixes] = stdout
        .split("\0")
        .slice(1, -1);
      if (!executable || !version) continue;
      return ok({ executable, version, canFork: forks === "True", prefixes, userBase, userSite });
    } catch {
      // Missing, too old or a stub: the next name may do.
    }
  }
  const tried = env.PELMAN_PYTHON
    ? `PELMAN_PYTHON names ${env.PELMAN_PYTHON}, which is not one`
    : "none of python3, python and py is one. Install it from python.org, or set PELMAN_PYTHON to its path";
  return fail("no-python", `Grading a program takes Python 3.8 or later, and ${tried}.`);
}
