import { isAbsolute, resolve, sep } from "node:path";
import type { Layout } from "../../layout.ts";
import type { Runner } from "../../session.ts";
import type { Launcher } from "../child.ts";
import { type SupervisedRunner, supervise } from "../supervisor.ts";
import type { Workspace } from "../workspace.ts";
import { build } from "./builder.ts";
import { withHeadStart } from "./head-start.ts";
import { jvmVariables } from "./jvm.ts";
import { filesOf, fillIn, inShell, type Vocabulary } from "./line.ts";
import { commandRunner, Habits } from "./runner.ts";
import { furnish } from "./terminal.ts";

/** What makes a Python or Perl program show its prompts at once. */
const UNBUFFERED = { PYTHONUNBUFFERED: "1", PERLIO: ":unix" };

/** A program that is linked so loads no library, and so not the one that shows its prompts. */
const STATIC = /(?<=\s)--?static(?:-pie)?(?=\s|$)/g;

/** A submission in its copy, and the means to start processes there. */
export interface Installation {
  readonly layout: Layout;
  readonly workspace: Workspace;
  readonly launch: Launcher;
  /** Whether it has a build. */
  readonly isBuilt: boolean;
}

/** What a sandbox must show for some commands to run. */
export function filesForCommands(
  commands: readonly string[],
  graded: readonly string[],
  isBuilt: boolean,
): string[] {
  return commands.flatMap((line) => filesOf(line, graded, (path) => isMade(path, isBuilt)));
}

/** What builds an installed submission with a shell command. */
export function builderOf(installation: Installation, command: string): Runner["build"] {
  const { layout, workspace, launch } = installation;
  const argv = inShell(fillIn(command.replace(STATIC, ""), vocabularyOf(installation)));
  const env = jvmVariables(command, layout);
  return () => build(launch(argv, workspace, { env }), layout.sources);
}

/** Plays an installed submission with a shell command. `shim` is `shim.c`, compiled. */
export function runnerOf(installation: Installation, command: string, shim?: Uint8Array): Runner {
  const { layout, workspace, launch } = installation;
  const vocabulary = vocabularyOf(installation);
  const env = { ...UNBUFFERED, ...jvmVariables(command, layout) };
  const habits = new Habits(layout.sources);
  // A JVM is slow to start, and has no use for a game's entropy.
  const isJava = /\bjava(?:\.exe)?["']?\s/.test(command);
  const runnerIn = (copy: Workspace): SupervisedRunner => {
    const inTerminal = furnish(copy, shim);
    const runner = commandRunner(({ args, entropy }) => {
      const argv = inTerminal(fillIn(command, vocabulary, args), isJava ? undefined : entropy);
      return launch(argv, copy, { env });
    }, habits);
    return supervise(runner, copy);
  };
  const first = runnerIn(workspace);
  return isJava ? withHeadStart(first, () => runnerIn(workspace.duplicate())) : first;
}

function vocabularyOf({ layout: { entry, name, sources }, isBuilt }: Installation): Vocabulary {
  const isSource = (word: string): boolean =>
    sources.some(({ path }) => `${resolve(path)}${sep}`.startsWith(resolve(word) + sep));
  return { entry, name, isOwn: (word) => isMade(word, isBuilt) || isSource(word) };
}

/** A file that a build should make or find must never be taken from the teacher's own solution. */
function isMade(path: string, isBuilt: boolean): boolean {
  return isBuilt && !isAbsolute(path);
}
