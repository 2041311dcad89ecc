import { formatMiB, refuse } from "@pelman/core";
import type { DeckProblem, DeckResult } from "../problem.ts";

const ADVICE = {
  anki: 'An Anki package cannot be read; in Anki, export "Notes in Plain Text".',
  spreadsheet:
    "This spreadsheet cannot be read as it is; save it as CSV UTF-8, or paste its cells.",
  document: "A document cannot be read; copy the list from it, and paste that.",
  other: "This is not a list, a picture or a sound that Pelman reads.",
};

/** A kind of file that is not read. */
export type Format = keyof typeof ADVICE;

/** The refusal of a file, with what to give instead. */
export function unreadable(format: Format): DeckResult<never> {
  return refuse("import-format", { format }, ADVICE[format]);
}

/** The refusal of a file, or of all of them together, for its size. */
export function tooLarge(limit: number): DeckResult<never> {
  return refuse(
    "import-too-large",
    { limit },
    `This is more than the limit of ${formatMiB(limit)}.`,
  );
}

/** The problem of a file that has no part in the deck. */
export function unused(file: string): DeckProblem {
  return { code: "file-unused", facts: {}, message: "This file was not used.", file };
}
