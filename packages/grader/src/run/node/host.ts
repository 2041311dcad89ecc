/// <reference path="../raw.d.ts" />
import { realpathSync } from "node:fs";
import { availableParallelism } from "node:os";
import { join } from "node:path";
import { fail, ok, type Result } from "@pelman/core";
import type { GraderOptions } from "../../contract.ts";
import type { Host } from "../host.ts";
import { layOut } from "../layout.ts";
import game from "../python/game.py?raw";
import type { Runner } from "../session.ts";
import {
  builderOf,
  filesForCommands,
  type Installation,
  runnerOf,
} from "./command/installation.ts";
import { compileShim } from "./command/shim.ts";
import { contain } from "./containment.ts";
import { removeAbandoned } from "./folders.ts";
import { findPython, type Python } from "./python/find.ts";
import launcher from "./python/launcher.py?raw";
import { pythonRunner } from "./python/runner.ts";
import { softwareIn } from "./sandbox.ts";
import { supervise } from "./supervisor.ts";
import { Workspace } from "./workspace.ts";

/** Finds Python or takes Pelman's own, unless there is a command to run, and finds a sandbox. */
export async function openHost(options: GraderOptions): Promise<Result<Host>> {
  const { run, build, graded = [] } = options;
  if (run?.trim() === "") return fail("usage", "The command to run is empty.");
  if (build?.trim() === "") return fail("usage", "The command to build with is empty.");
  const commands = [build ?? [], run ?? []].flat();
  const isBuilt = build !== undefined;
  const mayEmbed = run === undefined && !isBuilt;
  const { PELMAN_PYTHON: chosen } = process.env;
  const embedded = async (): Promise<Result<Host>> =>
    (await import("./embedded/host.ts")).openEmbeddedHost(options);
  if (mayEmbed && chosen === "embedded") return embedded();
  const compiling = run === undefined ? undefined : compileShim();
  const search = run === undefined || /\bpython3?\b/.test(run) ? findPython() : undefined;
  removeAbandoned();
  const found = await search;
  if (run === undefined && found && !found.ok) return mayEmbed && !chosen ? embedded() : found;
  const python = found?.ok ? found.value : undefined;

  const readable = [
    ...(python ? filesOfPython(python) : []),
    ...filesForCommands(commands, graded, isBuilt),
  ];
  const trial = python ? [python.executable, "-IS", "-c", ""] : ["/bin/sh", "-c", ":"];
  const contained = await contain(options, { readable, trial, python });
  if (!contained.ok) return contained;
  const { launch, sandboxed } = contained.value;
  const shim = await compiling;
  return ok({
    runtime: run ?? `Python ${python?.version}`,
    sandboxed,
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
