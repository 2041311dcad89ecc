import { DIALOGUE, type Position, parsePosition, type Size } from "@pelman/core";
import type { Rule } from "./rule.ts";

/** The things that a program may say. */
export type Topic = "setup" | "file" | "asks" | "seeks" | "found" | "miss" | "retry" | "win";

/** What any course says of its programs. A template is lines to type, with `{names}` to fill in. */
interface Course {
  /** Typed before the first pick, with `{rows}`, `{cols}`, `{cards}`, `{pairs}`, `{seed}` and `{symbols}`. */
  readonly setup?: readonly string[];
  /** Command-line arguments, with the same placeholders. */
  readonly args?: readonly string[];
  /** The boards that those placeholders may stand for. */
  readonly sizes?: readonly Size[];
  /**
   * The lines that pick a card, with `{row}` and `{col}`, or `{card}`. `{letter}` is the
   * coordinate that is lacking, or else the card, as a letter; `{LETTER}` is its capital.
   */
  readonly pick?: readonly string[];
  /** The number of the first row, column or card. */
  readonly base?: number;
  /** A shell command that is run once for each student, before any game. */
  readonly build?: string;
  /** A shell command that starts the program, in place of Python. */
  readonly run?: string;
  /** Whether findings name suspect lines. By default they do. */
  readonly suspects?: boolean;
  /** The points that differ from the game's own. */
  readonly points?: Readonly<Partial<Record<Rule, number>>>;
}

/** Groups of any size, dealt from a seed. */
export interface PyMatch extends Course {
  readonly game: "pymatch";
  readonly setup: readonly string[];
  readonly pick: readonly string[];
  /** The handout's own sentences, with `{symbol}` and `{count}`. Only these are taken at their word. */
  readonly sentences: Readonly<Record<Topic, string>>;
  /** The game that the handout shows. */
  readonly sample: Size & { readonly seed: string; readonly picks: readonly Position[] };
}

/** Two cards a turn, on a board that the program shuffles. What is left out is found by trying. */
export interface Pairs extends Course {
  readonly game: "pairs";
  /** The lines of a turn, with `{first}` and `{second}` for its picks. */
  readonly turn?: readonly string[];
}

/** What a course asks for, as data. Readers, the player and the judge consult it. */
export type Assignment = PyMatch | Pairs;

/** Any console game of pairs. */
export const PAIRS: Pairs = { game: "pairs" };

const SAMPLE_PICKS = "11 12 13 21 22 23 32 32 31 12 13 21 22 33 33 12 13 21 22 23 31";

/** UMBC's first-year assignment. */
export const PYMATCH: PyMatch = {
  game: "pymatch",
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

/** The assignments that have a name, and need no file. */
export const ASSIGNMENTS: { readonly pymatch: PyMatch; readonly pairs: Pairs } = {
  pymatch: PYMATCH,
  pairs: PAIRS,
};
