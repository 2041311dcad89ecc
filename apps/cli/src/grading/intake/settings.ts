import { basename } from "node:path";
import { decodeText, formatMiB } from "@pelman/core";
import {
  applyChanges,
  CLASS_LIMITS,
  changeSettings,
  isSource,
  NEW_CLASS,
  parseRubric,
  RUBRIC_BYTES,
  rubricOf,
  type Settings,
  type Terms,
  termsOf,
} from "@pelman/gradebook";
import type { SandboxMode } from "@pelman/grader";
import { PYMATCH } from "@pelman/verifier";
import { type Command, InvalidArgumentError, Option } from "commander";
import { type AssignmentOption, assignmentOption, loadAssignment } from "../../flags/assignment.ts";
import { verifyOptionsFrom } from "../../flags/recording.ts";
import { listed } from "../../flags/values.ts";
import { refusal, unwrapFrom } from "../../io/failure.ts";
import { readUpTo } from "../../io/reading.ts";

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
  readonly suspects?: boolean;
}

/** The flags that a kept class remembers. */
export interface ClassOptions extends MarkingOptions {
  readonly symbols?: string;
  readonly attempts?: Settings["counts"];
  readonly starter?: readonly string[];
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
    .option("--seed <n>", "chooses the games that programs play (default: 0)", integer)
    .option("--suspects", "name suspect lines in the findings on a Python program (the default)")
    .option("--no-suspects", "name none");
}

/** Adds `--sandbox`. */
export function sandboxOption(command: Command): Command {
  return command.addOption(
    new Option("--sandbox <mode>", "whether programs run in bubblewrap")
      .choices(["auto", "require", "off"] satisfies SandboxMode[])
      .default("auto"),
  );
}

/** Adds the flags of `ClassOptions`. */
export function classOptions(command: Command): Command {
  return markingOptions(command)
    .option("--symbols <file|name>", "the symbols that the logs were dealt from")
    .addOption(
      new Option(
        "--attempts <which>",
        "which of a student's attempts counts (default: latest)",
      ).choices(["latest", "best"]),
    )
    .option("--starter <file>", "code that everyone was given; may be repeated", listed);
}

/** The settings that the flags change, with the files that they name read. */
export async function settingsFrom(
  options: ClassOptions,
  now: Settings,
): Promise<Partial<Settings>> {
  const { rubric, build, run, seed, timeout, suspects, attempts: counts, starter } = options;
  const assignment = await loadAssignment(options);
  const own = rubricOf(assignment ?? now.assignment ?? PYMATCH);
  const { symbols, symbolText } = verifyOptionsFrom(options)(".");
  const given = Object.entries({
    rubric:
      rubric === undefined
        ? undefined
        : unwrapFrom(rubric, parseRubric(readUpTo(rubric, RUBRIC_BYTES), own)),
    starter: starter?.map(starterAt),
    build,
    run,
    seed,
    timeout,
    suspects,
    counts,
  });
  return {
    // Commands that were given for another assignment do not stand over this one's.
    ...(assignment && { assignment, build, run }),
    ...(symbols && { symbols, symbolText }),
    ...Object.fromEntries(given.filter(([, value]) => value !== undefined)),
  };
}

function starterAt(path: string): NonNullable<Settings["starter"]>[number] {
  const bytes = readUpTo(path, CLASS_LIMITS.fileBytes);
  if (isSource(path) && bytes.length <= CLASS_LIMITS.fileBytes)
    return { name: basename(path), text: decodeText(bytes) };
  throw refusal(
    `--starter takes a source file of up to ${formatMiB(CLASS_LIMITS.fileBytes)}, and ${path} is none.`,
  );
}

/** What the flags come to for a command that keeps no class. */
export async function loadTerms(
  options: MarkingOptions,
): Promise<Terms & Pick<Settings, "rubric">> {
  const wanted = await settingsFrom(options, NEW_CLASS.settings);
  const { settings } = applyChanges(NEW_CLASS, changeSettings(NEW_CLASS, wanted));
  return { ...termsOf(settings), rubric: settings.rubric };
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
