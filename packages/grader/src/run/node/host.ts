/// <reference path="./raw.d.ts" />
import { realpathSync, writeFileSync } from "node:fs";
import { delimiter, dirname, join, posix } from "node:path";
import { fail, ok, type Result } from "@pelman/core";
import type { GraderOptions, ProgramFile } from "../../contract.ts";
import type { Runner } from "../session.ts";
import type { Launch } from "./child.ts";
import { filesOf, shellLine } from "./command.ts";
import { commandRunner } from "./command-runner.ts";
import launcher from "./launcher.py?raw";
import { findPython, type Python } from "./python.ts";
import { pythonRunner } from "./python-runner.ts";
import { openSandbox, type Sandbox, softwareIn } from "./sandbox.ts";
import { createWorkspace, type Workspace } from "./workspace.ts";

/** What this machine runs programs with. */
export interface Host {
  readonly runtime: string;
  readonly sandboxed: boolean;
  /** Copies a submission, with `beside` next to its entry file. Closing the runner removes it. */
  install(
    files: readonly ProgramFile[],
    entry: string | undefined,
    beside: readonly ProgramFile[],
  ): Runner;
}

/** Finds Python, unless there is a command to run, and a sandbox if one is wanted. */
export async function openHost(options: GraderOptions): Promise<Result<Host>> {
  const { run, sandbox: mode = "auto", graded = [], onNote } = options;
  if (run?.trim() === "") return fail("usage", "The command to run is empty.");
  const found = run === undefined || /\bpython3?\b/.test(run) ? await findPython() : undefined;
  if (run === undefined && found && !found.ok) return found;
  const python = found?.ok ? found.value : undefined;

  let sandbox: Sandbox | undefined;
  if (mode !== "off") {
    const readable = [
      ...(python ? filesOfPython(python) : []),
      ...(run ? filesOf(run, graded) : []),
    ];
    const trial = python ? [python.executable, "-IS", "-c", ""] : ["/bin/sh", "-c", ":"];
    const opened = await openSandbox(readable, trial);
    if (opened.ok) sandbox = opened.value;
    else if (mode === "require") {
      return fail("no-sandbox", `A sandbox is required, but ${opened.problem.message}.`);
    } else {
      const risk = "Programs run with your rights: they can reach your files and the network.";
      onNote?.(`No sandbox, since ${opened.problem.message}. ${risk}`);
    }
  }

  return ok({
    runtime: run ?? `Python ${python?.version}`,
    sandboxed: sandbox !== undefined,
    install(files, entry, beside) {
      const { dir, base } = posix.parse(entry ?? "");
      const extras = beside.map(({ path, bytes }) => ({ path: posix.join(dir, path), bytes }));
      const workspace = createWorkspace([...files, ...extras], dir);
      const launch = (argv: readonly string[]): Launch => ({
        argv: sandbox?.(argv, workspace) ?? argv,
        workspace,
        env: environment(workspace, python, run !== undefined),
        sandboxed: sandbox !== undefined,
      });

      let runner: Runner;
      if (run === undefined) {
        const { executable, canFork } = python as Python;
        const script = join(workspace.root, "launcher.py");
        writeFileSync(script, launcher);
        runner = pythonRunner(
          launch([executable, script, base]),
          canFork && options.fork !== false,
        );
      } else {
        const own = [...files, ...extras].map(({ path }) => posix.relative(dir, path));
        runner = commandRunner(launch(shellLine(run, own, base.replace(/^-/, "./-"))));
      }
      return { ...runner, close: () => runner.close().finally(workspace.remove) };
    },
  });
}

function filesOfPython({ executable, prefixes, userSite }: Python): string[] {
  const real = realpathSync(executable);
  const installations = [...prefixes, ...prefixes.map((prefix) => realpathSync(prefix))];
  return [...installations.flatMap(softwareIn), executable, real, userSite];
}

/** All that a program inherits. The user's own variables may hold keys and tokens. */
function environment(
  { home }: Workspace,
  python: Python | undefined,
  isCommand: boolean,
): Record<string, string> {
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
    ...(isCommand && { PYTHONUNBUFFERED: "1", PERLIO: ":unix" }),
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
