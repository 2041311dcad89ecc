import { parseRubric, RUBRIC_BYTES, type Rubric, rubricOf } from "@pelman/gradebook";
import type { SandboxMode } from "@pelman/grader";
import { type Assignment, PYMATCH } from "@pelman/verifier";
import { type Command, InvalidArgumentError, Option } from "commander";
import { type AssignmentOption, assignmentOption, loadAssignment } from "../assignment-option.ts";
import { unwrapFrom } from "../failure.ts";
import { readUpTo } from "../files.ts";

/** The flags that say how a program is played. */
export interface RunningOptions extends AssignmentOption {
  readonly build?: string;
  readonly run?: string;
  readonly timeout?: number;
}

/** The flags that decide a mark, which `grade` and `autograder` share. */
export interface MarkingOptions extends RunningOptions {
  readonly rubric?: string;
  readonly seed?: number;
}

/** What those flags come to, each on top of the assignment's own key. */
export interface Terms {
  /** Absent unless one was given. */
  readonly assignment?: Assignment;
  readonly rubric: Rubric;
  readonly build?: string;
  readonly run?: string;
}

const LONGEST_TIMEOUT = 3600;

/** Adds the flags of `RunningOptions`. */
export function runningOptions(command: Command): Command {
  return assignmentOption(command)
    .option("--build <command>", "compiles a program, once for each student", text)
    .option("--run <command>", "starts a program in any language; {} is the student's file", text)
    .option("--timeout <seconds>", "how long a program has for each reply (default: 2)", seconds);
}

/** Adds the flags of `MarkingOptions`. */
export function markingOptions(command: Command): Command {
  return runningOptions(command)
    .option("--rubric <file>", 'points that differ from the default, as in {"deal": 20}')
    .option("--seed <n>", "chooses the games that programs play (default: 0)", integer);
}

/** Adds `--sandbox`. */
export function sandboxOption(command: Command): Command {
  return command.addOption(
    new Option("--sandbox <mode>", "whether programs run in bubblewrap")
      .choices(["auto", "require", "off"] satisfies SandboxMode[])
      .default("auto"),
  );
}

/** Reads the files that the flags name. */
export async function loadTerms(options: MarkingOptions): Promise<Terms> {
  const given = await loadAssignment(options);
  const { rubric: path, build = given?.build, run = given?.run } = options;
  const own = rubricOf(given ?? PYMATCH);
  const rubric =
    path === undefined ? own : unwrapFrom(path, parseRubric(readUpTo(path, RUBRIC_BYTES), own));
  // A rubric that gives the deal its points back asks for that deal again.
  const points = given?.points?.deal === 0 ? { ...given.points, deal: rubric.deal } : given?.points;
  return { assignment: given && { ...given, build, run, points }, rubric, build, run };
}

/** The commands that build and start a program, as one text; none for Python. */
export function commandsOf({ build, run }: Terms): string | undefined {
  return run && [build ?? [], run].flat().join(" ");
}

function integer(value: string): number {
  if (/^[+-]?\d{1,15}$/.test(value.trim())) return Number(value);
  throw new InvalidArgumentError("Give a whole number of at most 15 digits.");
}

function seconds(value: string): number {
  if (Number(value) > 0 && Number(value) <= LONGEST_TIMEOUT) return Number(value);
  throw new InvalidArgumentError(`Give a number of seconds above 0, up to ${LONGEST_TIMEOUT}.`);
}

function text(value: string): string {
  if (value.trim() !== "") return value;
  throw new InvalidArgumentError("Give a shell command.");
}
