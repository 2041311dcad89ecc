import { DEFAULT_RUBRIC, parseRubric, RUBRIC_BYTES, type Rubric } from "@pelman/gradebook";
import { type Command, InvalidArgumentError } from "commander";
import { unwrapFrom } from "../failure.ts";
import { readUpTo } from "../files.ts";

/** The flags that decide a mark, which `grade` and `autograder` share. */
export interface MarkingOptions {
  readonly rubric?: string;
  readonly seed?: number;
  readonly run?: string;
  readonly timeout?: number;
}

const LONGEST_TIMEOUT = 3600;

/** Adds the flags of `MarkingOptions`. */
export function markingOptions(command: Command): Command {
  return command
    .option("--rubric <file>", 'points that differ from the default, as in {"deal": 20}')
    .option("--seed <n>", "chooses the games that programs play (default: 0)", integer)
    .option("--run <command>", "starts a program in any language; {} is the student's file", text)
    .option("--timeout <seconds>", "how long a program has for each reply (default: 2)", seconds);
}

/** The rubric in a file, or the default. */
export function loadRubric(path: string | undefined): Rubric {
  if (path === undefined) return DEFAULT_RUBRIC;
  return unwrapFrom(path, parseRubric(readUpTo(path, RUBRIC_BYTES)));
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
  throw new InvalidArgumentError("Give the command that starts the program.");
}
