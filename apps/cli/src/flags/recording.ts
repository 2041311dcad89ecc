import { dirname, join } from "node:path";
import { decodeText, formatMiB, LIMITS } from "@pelman/core";
import { symbolFileAt } from "@pelman/gradebook/disk";
import type { VerifyOptions } from "@pelman/verifier";
import type { Command } from "commander";
import { refusal } from "../io/failure.ts";
import { readUpTo } from "../io/reading.ts";
import { type AssignmentOption, assignmentOption } from "./assignment.ts";
import { type DeckOptions, deckOptions } from "./deck.ts";
import { loadSymbols } from "./symbols.ts";

/** The flags of any command that reads a console log. */
export interface RecordingOptions extends AssignmentOption, DeckOptions {
  readonly symbols?: string;
  readonly input?: string;
}

/** Adds the flags that say how a log is read. */
export function recordingOptions(command: Command): Command {
  assignmentOption(command)
    .option("--symbols <file|name>", "a log's symbols (default: the file it names, beside it)")
    .option("--input <file>", "the lines that were typed, for piped output that lacks them");
  return deckOptions(command, "the deck of a game that was not played here");
}

/** Loads the files that the flags name, once, and gives the options for each recording. */
export function verifyOptionsFrom(
  flags: Pick<RecordingOptions, "symbols" | "input">,
): (file: string) => VerifyOptions {
  const symbols = flags.symbols === undefined ? undefined : loadSymbols(flags.symbols);
  const symbolFile = flags.symbols === undefined ? undefined : symbolFileAt(flags.symbols);
  const symbolText = symbolFile && decodeText(symbolFile);
  const input = flags.input === undefined ? undefined : readInput(flags.input);
  return (file) => ({
    symbols,
    symbolText,
    input,
    findSymbolFile: (name) => symbolFileAt(join(dirname(file), name)),
  });
}

function readInput(path: string): string {
  const bytes = readUpTo(path, LIMITS.logBytes);
  if (bytes.length <= LIMITS.logBytes) return decodeText(bytes);
  throw refusal(`${path} is larger than the limit of ${formatMiB(LIMITS.logBytes)}.`);
}
