import { delimiter, dirname } from "node:path";
import { fail, ok, type Result } from "@pelman/core";
import type { GraderOptions } from "../../contract.ts";
import type { Launcher } from "./child.ts";
import type { Python } from "./python/find.ts";
import { openSandbox } from "./sandbox.ts";
import type { Workspace } from "./workspace.ts";

/** What programs need in order to start. */
interface Needs {
  readonly readable: readonly string[];
  /** A command line that shows whether the sandbox works. */
  readonly trial: readonly string[];
  readonly python?: Python;
}

/** How to start programs: in a sandbox if one is wanted and works, and with few variables. */
export async function contain(
  { sandbox: mode = "auto", onNote }: GraderOptions,
  { readable, trial, python }: Needs,
): Promise<Result<{ readonly launch: Launcher; readonly sandboxed: boolean }>> {
  const opened = mode === "off" ? undefined : await openSandbox(readable, trial);
  if (opened && !opened.ok) {
    const { message } = opened.problem;
    if (mode === "require") return fail("no-sandbox", `A sandbox is required, but ${message}.`);
    const risk = "Programs run with your rights: they can reach your files and the network.";
    onNote?.(`No sandbox, since ${message}. ${risk}`);
  }
  const sandbox = opened?.ok ? opened.value : undefined;
  const sandboxed = sandbox !== undefined;
  const launch: Launcher = (argv, workspace, { env, reaps = false }) => ({
    argv: sandbox?.(argv, workspace, reaps) ?? argv,
    workspace,
    env: { ...environment(workspace, python), ...env },
    sandboxed,
  });
  return ok({ launch, sandboxed });
}

/** All that a program inherits. The user's own variables may hold keys and tokens. */
function environment({ home }: Workspace, python: Python | undefined): Record<string, string> {
  const { PATH, SystemRoot, PATHEXT } = process.env;
  const path = [python && dirname(python.executable), PATH].filter(Boolean).join(delimiter);
  return {
    ...(SystemRoot && {
      SystemRoot,
      PATHEXT: PATHEXT ?? "",
      USERPROFILE: home,
      TEMP: home,
      TMP: home,
    }),
    ...(python && { PYTHONUSERBASE: python.userBase }),
    PATH: path,
    HOME: home,
    TMPDIR: home,
    LANG: process.platform === "darwin" ? "en_US.UTF-8" : "C.UTF-8",
    TERM: "xterm",
    PYTHONUTF8: "1",
    // The order of a set must not differ at a regrade.
    PYTHONHASHSEED: "0",
    // NumPy would otherwise set memory aside for a thread on every core.
    OPENBLAS_NUM_THREADS: "1",
  };
}
