import { existsSync } from "node:fs";
import { ASSIGNMENTS, type Assignment } from "@pelman/verifier";
import type { Command } from "commander";
import { refusal, unwrapFrom } from "../io/failure.ts";
import { readUpTo } from "../io/reading.ts";

/** The flag that says what the programs were meant to do. */
export interface AssignmentOption {
  readonly assignment?: string;
}

/** Adds `--assignment`. */
export function assignmentOption(command: Command): Command {
  return command.option("--assignment <file|name>", "a YAML file, pairs, or pymatch (the default)");
}

/** The assignment of this name, or in this file. The YAML reader is loaded only for a file. */
export async function loadAssignment({
  assignment: given,
}: AssignmentOption): Promise<Assignment | undefined> {
  if (given === undefined) return undefined;
  const named = Object.values(ASSIGNMENTS).find(({ game }) => game === given.toLowerCase());
  if (named) return named;
  if (/^\w*$/.test(given) && !existsSync(given)) {
    const names = Object.keys(ASSIGNMENTS).join(", ");
    throw refusal(`There is no assignment "${given}". Give ${names}, or a YAML file.`);
  }
  const { ASSIGNMENT_BYTES, parseAssignment } = await import("@pelman/gradebook/assignment");
  return unwrapFrom(given, parseAssignment(readUpTo(given, ASSIGNMENT_BYTES)));
}
