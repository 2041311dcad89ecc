/// <reference path="../raw.d.ts" />
import { realpathSync } from "node:fs";
import { availableParallelism } from "node:os";
import { delimiter, dirname, join } from "node:path";
import { fail, ok, type Result } from "@pelman/core";
import type { GraderOptions } from "../../contract.ts";
import type { Host } from "../host.ts";
import { layOut } from "../layout.ts";
import game from "../python/game.py?raw";
import type { Runner } from "../session.ts";
import type { Launcher } from "./child.ts";
import {
  builderOf,
  filesForCommands,
  type Installation,
  runnerOf,
} from "./command/installation.ts";
import { compileShim } from "./command/shim.ts";
import { removeAbandoned } from "./folders.ts";
import launcher from "./launcher.py?raw";
import { findPython, type Python } from "./python.ts";
import { pythonRunner } from "./python-runner.ts";
import { openSandbox, type Sandbox, softwareIn } from "./sandbox.ts";
import { supervise } from "./supervisor.ts";
import { Workspace } from "./workspace.ts";

/** Finds Python, unless there is a command to run, and a sandbox if one is wanted. */
export async function openHost(options: GraderOptions): Promise<Result<Host>> {
  const { run, build, sandbox: mode = "auto", graded = [], onNote } = options;
  if (run?.trim() === "") return fail("usage", "The command to run is empty.");
  if (build?.trim() === "") return fail("usage", "The command to build with is empty.");
  const commands = [build ?? [], run ?? []].flat();
  const isBuilt = build !== undefined;
  const compiling = run === undefined ? undefined : compileShim();
  const search = run === undefined || /\bpython3?\b/.test(run) ? findPython() : undefined;
  removeAbandoned();
  const found = await search;
  if (run === undefined && found && !found.ok) return found;
  const python = found?.ok ? found.value : undefined;

  let sandbox: Sandbox | undefined;
  if (mode !== "off") {
    const readable = [
      ...(python ? filesOfPython(python) : []),
      ...filesForCommands(commands, graded, isBuilt),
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

  const shim = await compiling;
  const launch: Launcher = (argv, workspace, { env, reaps = false }) => ({
    argv: sandbox?.(argv, workspace, reaps) ?? argv,
    workspace,
    env: { ...environment(workspace, python), ...env },
    sandboxed: sandbox !== undefined,
  });
  return ok({
    runtime: run ?? `Python ${python?.version}`,
    sandboxed: sandbox !== undefined,
    cores: availableParallelism(),
    install(files, entry) {
      const layout = layOut({ files, entry }, commands);
      const workspace = new Workspace(layout.files, layout.start);
      const installation = { layout, workspace, launch, isBuilt };
      const runner =
        run === undefined
          ? underLauncher(installation, python as Python, options.fork !== false)
          : runnerOf(installation, run, shim);
      return isBuilt ? { ...runner, build: builderOf(installation, build) } : runner;
    },
  });
}

function underLauncher(
  { layout, workspace, launch }: Installation,
  { executable, canFork }: Python,
  mayFork: boolean,
): Runner {
  const script = join(workspace.root, "launcher.py");
  workspace.keep(script, Buffer.from(launcher));
  workspace.keep(join(workspace.root, "game.py"), Buffer.from(game));
  const fork = canFork && mayFork;
  const argv = [executable, script, layout.entry];
  return supervise(pythonRunner(launch(argv, workspace, { reaps: fork }), fork), workspace);
}

function filesOfPython({ executable, prefixes, userSite }: Python): string[] {
  const real = realpathSync(executable);
  const installations = [...prefixes, ...prefixes.map((prefix) => realpathSync(prefix))];
  return [...installations.flatMap(softwareIn), executable, real, userSite];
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
