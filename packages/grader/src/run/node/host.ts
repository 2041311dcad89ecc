/// <reference path="./raw.d.ts" />
import { realpathSync } from "node:fs";
import { availableParallelism } from "node:os";
import { delimiter, dirname, isAbsolute, join, posix, resolve, sep } from "node:path";
import { fail, ok, type Result } from "@pelman/core";
import type { GraderOptions } from "../../contract.ts";
import type { Host } from "../host.ts";
import { mainClassOf, withJavaMended } from "../java.ts";
import { stemOf } from "../sources.ts";
import { build } from "./builder.ts";
import type { Launch } from "./child.ts";
import { filesOf, shellLine, type Vocabulary } from "./command.ts";
import { commandRunner } from "./command-runner.ts";
import { removeAbandoned } from "./folders.ts";
import launcher from "./launcher.py?raw";
import { findPython, type Python } from "./python.ts";
import { pythonRunner } from "./python-runner.ts";
import { openSandbox, type Sandbox, softwareIn } from "./sandbox.ts";
import { type ProcessRunner, supervise } from "./supervisor.ts";
import { Workspace } from "./workspace.ts";

/** Finds Python, unless there is a command to run, and a sandbox if one is wanted. */
export async function openHost(options: GraderOptions): Promise<Result<Host>> {
  const { run, build: recipe, sandbox: mode = "auto", graded = [], onNote } = options;
  if (run?.trim() === "") return fail("usage", "The command to run is empty.");
  if (recipe?.trim() === "") return fail("usage", "The command to build with is empty.");
  // A file that a build should make or find must never be taken from the teacher's own solution.
  const isBuilt = (path: string): boolean => recipe !== undefined && !isAbsolute(path);
  const search = run === undefined || /\bpython3?\b/.test(run) ? findPython() : undefined;
  removeAbandoned();
  const found = await search;
  if (run === undefined && found && !found.ok) return found;
  const python = found?.ok ? found.value : undefined;

  let sandbox: Sandbox | undefined;
  if (mode !== "off") {
    const readable = [
      ...(python ? filesOfPython(python) : []),
      ...[recipe, run].flatMap((command) => (command ? filesOf(command, graded, isBuilt) : [])),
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
    install(submitted, chosen) {
      const { files, entry } = withJavaMended({ files: submitted, entry: chosen });
      const { dir, base } = posix.parse(entry ?? "");
      const workspace = new Workspace(files, dir);
      const launch = (argv: readonly string[], reaps = false): Launch => ({
        argv: sandbox?.(argv, workspace, reaps) ?? argv,
        workspace,
        env: environment(workspace, python, run !== undefined),
        sandboxed: sandbox !== undefined,
      });

      const own = files.map(({ path, bytes }) => ({ path: posix.relative(dir, path), bytes }));
      const main = own.find(({ path }) => path === base);
      const vocabulary: Vocabulary = {
        entry: base,
        name: (main && mainClassOf(main)) ?? stemOf(base),
        isOwn: (word) =>
          isBuilt(word) ||
          own.some(({ path }) => `${resolve(path)}${sep}`.startsWith(resolve(word) + sep)),
      };

      const runner = (): ProcessRunner => {
        if (run !== undefined) {
          return commandRunner((args) => launch(shellLine(run, vocabulary, args)), own);
        }
        const { executable, canFork } = python as Python;
        const script = join(workspace.root, "launcher.py");
        workspace.keep(script, Buffer.from(launcher));
        const fork = canFork && options.fork !== false;
        return pythonRunner(launch([executable, script, base], fork), fork);
      };
      return {
        ...supervise(runner(), workspace),
        ...(recipe && { build: () => build(launch(shellLine(recipe, vocabulary)), own) }),
      };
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
