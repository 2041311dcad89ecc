/// <reference path="./raw.d.ts" />
import { realpathSync } from "node:fs";
import { availableParallelism } from "node:os";
import { delimiter, dirname, join, posix } from "node:path";
import { fail, ok, type Result } from "@pelman/core";
import type { GraderOptions } from "../../contract.ts";
import type { Host } from "../host.ts";
import type { Launch } from "./child.ts";
import { filesOf, shellLine } from "./command.ts";
import { commandRunner } from "./command-runner.ts";
import { removeAbandoned } from "./folders.ts";
import launcher from "./launcher.py?raw";
import { findPython, type Python } from "./python.ts";
import { pythonRunner } from "./python-runner.ts";
import { openSandbox, type Sandbox, softwareIn } from "./sandbox.ts";
import { supervise } from "./supervisor.ts";
import { Workspace } from "./workspace.ts";

/** Finds Python, unless there is a command to run, and a sandbox if one is wanted. */
export async function openHost(options: GraderOptions): Promise<Result<Host>> {
  const { run, sandbox: mode = "auto", graded = [], onNote } = options;
  if (run?.trim() === "") return fail("usage", "The command to run is empty.");
  const search = run === undefined || /\bpython3?\b/.test(run) ? findPython() : undefined;
  removeAbandoned();
  const found = await search;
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
    cores: availableParallelism(),
    install(files, entry) {
      const { dir, base } = posix.parse(entry ?? "");
      const workspace = new Workspace(files, dir);
      const launch = (argv: readonly string[], reaps = false): Launch => ({
        argv: sandbox?.(argv, workspace, reaps) ?? argv,
        workspace,
        env: environment(workspace, python, run !== undefined),
        sandboxed: sandbox !== undefined,
      });

      if (run !== undefined) {
        const own = files.map(({ path, bytes }) => ({
          path: posix.relative(dir, path),
          bytes,
        }));
        const line = shellLine(
          run,
          own.map(({ path }) => path),
          base.replace(/^-/, "./-"),
        );
        return supervise(commandRunner(launch(line), own), workspace);
      }
      const { executable, canFork } = python as Python;
      const script = join(workspace.root, "launcher.py");
      workspace.keep(script, Buffer.from(launcher));
      const fork = canFork && options.fork !== false;
      return supervise(pythonRunner(launch([executable, script, base], fork), fork), workspace);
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
