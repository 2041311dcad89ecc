import { DIALOGUE, type Position, parsePosition, type Size } from "@pelman/core";

/** The things that a program may say. */
export type Topic = "setup" | "file" | "asks" | "seeks" | "found" | "miss" | "retry" | "win";

/** What a course asks for, as data. Readers, the player and the judge consult it. */
export interface Assignment {
  /** The lines that set a game up, with `{rows}`, `{cols}`, `{seed}` and `{symbols}`, a file. */
  readonly setup: readonly string[];
  /** The lines that pick a card, with `{row}` and `{col}`. */
  readonly pick: readonly string[];
  /** The handout's own sentences, with `{symbol}` and `{count}`. Only these are taken at their word. */
  readonly sentences: Readonly<Record<Topic, string>>;
  /** The game that the handout shows. */
  readonly sample: Size & { readonly seed: string; readonly picks: readonly Position[] };
}

const SAMPLE_PICKS = "11 12 13 21 22 23 32 32 31 12 13 21 22 33 33 12 13 21 22 23 31";

/** UMBC's first-year assignment. */
export const PYMATCH: Assignment = {
  setup: ["{rows}, {cols}, {seed}", "{symbols}"],
  pick: ["{row} {col}"],
  sentences: {
    setup: DIALOGUE.setup.trim(),
    file: DIALOGUE.symbolFile.trim(),
    asks: DIALOGUE.firstPick.trim(),
    seeks: "Enter position to guess that matches {symbol}, there are {count} remaining:",
    found: "You have found all of the {symbol}",
    miss: DIALOGUE.miss,
    retry: DIALOGUE.tryAgain,
    win: DIALOGUE.win,
  },
  sample: {
    rows: 3,
    cols: 3,
    seed: "1234",
    picks: SAMPLE_PICKS.split(" ").map(([row, col]) => parsePosition(`${row} ${col}`) as Position),
  },
};
