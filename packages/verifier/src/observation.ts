import type { Cell, Position, Size } from "@pelman/core";
import type { Topic } from "./assignment.ts";
import type { Grid } from "./grid.ts";
import type { Variant } from "./variant.ts";

/**
 * How a reader knows something: it is `seen` if the text can be read no other way, and `inferred`
 * if this is only the likeliest reading. What is absent is left out.
 */
export type Sureness = "seen" | "inferred";

/** A board that a program drew. */
export interface Drawing {
  readonly grid: Grid;
  /** Where it is in its file, from 1. A running program's output has no lines. */
  readonly line?: number;
}

/** What a line asserts. It is `seen` in the assignment's own sentence, and `inferred` from keywords. */
export interface Claim {
  readonly topic: Topic;
  readonly sure: Sureness;
  readonly symbol?: string;
  readonly count?: number;
}

/** A line of prose, as data. */
export interface Remark {
  /** A key that is the same for lines which differ only in their numbers and symbols. */
  readonly phrase: string;
  readonly numbers: readonly number[];
  /** The index of the number that stands by a word such as "left". */
  readonly labelled?: number;
  readonly claims: readonly Claim[];
  /** It has words besides the assignment's sentences. */
  readonly reworded: boolean;
  /** For a finding to quote, and for nothing else. */
  readonly quote: string;
  readonly line?: number;
}

/** An error that a program did not catch. */
export interface Crash {
  /** The error's type, or `Killed`. */
  readonly error: string;
  readonly message: string;
  /** The last line of the student's own code that it passed through. */
  readonly place?: { readonly file: string; readonly line: number; readonly source: string };
  /** The file that could not be opened. */
  readonly missing?: string;
}

/** Why a program asks for nothing more. A `limit` is the seconds or bytes that it went past. */
export type Halt =
  | { readonly kind: "exited"; readonly status: number }
  | { readonly kind: "crashed"; readonly crash: Crash; readonly limit?: number }
  | { readonly kind: "hung" | "flooded"; readonly limit?: number };

/**
 * How a game stops: with a halt, `waiting` for another pick, or `cut`, where the recording just
 * stops and what its last output lacks is no fault. It is seen unless it says otherwise.
 */
export type Ending = (Halt | { readonly kind: "waiting" } | { readonly kind: "cut" }) & {
  readonly line?: number;
  readonly sure?: Sureness;
};

/** A line that was typed at a program, and all that came back before it next waited. */
export interface Step {
  /** Empty for a game's first step, which is all that comes before the first pick. */
  readonly typed: string;
  /** Absent if the line is not two numbers. */
  readonly position?: Position;
  /** Whether this line was typed, and the output is its own and no other's. */
  readonly sure: Sureness;
  readonly boards: readonly Drawing[];
  readonly remarks: readonly Remark[];
  /** Set on a game's last step only. */
  readonly ending?: Ending;
  readonly line?: number;
  /** Milliseconds into the recording, if that has times. */
  readonly t?: number;
  /** The position is in a form that a program may turn down, such as `1,2`. */
  readonly unusual?: boolean;
  /** No prompt asked for the line, so none need follow if it is refused. */
  readonly unasked?: boolean;
  /** The remarks include some of the steps' before and after, as nothing marks where they part. */
  readonly shared?: boolean;
  /** The lines among the remarks that may have been picks, though nothing bears that out. */
  readonly overlooked?: readonly (Position & { readonly line?: number })[];
  /** A line that is only part of a board, or of a line. */
  readonly fragment?: Pick<Remark, "quote" | "line">;
}

/** The symbols that a program was given. */
export interface SymbolSource {
  readonly symbols: readonly string[];
  /** The file as the program read it. */
  readonly text?: string;
  /** Only the name says that these are the symbols, so a board with others is no fault. */
  readonly assumed?: boolean;
}

/** How a program's boards first differ from rows of cards with a space between them. */
export interface Oddity extends Pick<Remark, "quote" | "line"> {
  readonly kind: "row" | "tabs" | "blank-lines";
}

/** One game of a program, from a log or live. Every reader makes these, and the judge takes them. */
export interface ObservedGame extends Size {
  readonly seed?: string;
  /** The name that was typed for the symbol file. */
  readonly file?: string;
  readonly source?: SymbolSource;
  /** The lines on which the set-up was asked for. */
  readonly questions: readonly Remark[];
  /** The size of its boards, if it draws any. */
  readonly drawn?: Size;
  /** Rows may have been missed or made up, so that a fault in play may be the reader's. */
  readonly frail?: boolean;
  /** The opening, and then a step for each line typed. They can be read once. */
  readonly steps: Iterable<Step>;
  /** To be asked once the steps are read. */
  oddity(): Oddity | undefined;
  readonly experiments?: Experiments;
  readonly variant?: Variant;
}

/** What other games with the same program have shown. A log has only itself to go by. */
export interface Experiments {
  /** The program does not deal the seed's board. These are its cards, as far as they are known. */
  readonly cards?: readonly (string | null)[];
  /** The program deals the seed's board: each card is the seed's when it is picked first. */
  readonly seeded?: boolean;
  /** The game goes right without its re-picks (`repick`), or on a square board (`shape`). */
  readonly culprit?: "repick" | "shape";
}

/** Where a card stands in a line: the index of its first character, and of the one after its last. */
export type Span = readonly [number, number];

/** How a pairs program draws its covered board. */
export interface Sketch {
  /** The board's lines, with the one above and the one below. Its rows stand evenly apart. */
  readonly lines: readonly string[];
  /** For each row as it is drawn, where its cards stand. */
  readonly spans: readonly (readonly Span[])[];
  readonly cols: number;
}

/** What a pairs board shows at each cell: `null` for a cover, and `""` where a card has been taken away. */
export type Sight = readonly (string | null)[];

/** A line of a pairs program's prose, as data. */
export type Saying = Pick<Remark, "phrase" | "numbers" | "quote">;

/** A pick in a pairs game, or two on one line, and all that came until the next. */
export interface PairsStep {
  readonly typed: string;
  /** None for a game's first step, which is all that comes before a pick. Nonsense is -1. */
  readonly cards: readonly Cell[];
  readonly line?: number;
  /** Milliseconds into the recording, if that has times. */
  readonly t?: number;
  readonly boards: readonly { readonly sight: Sight; readonly line?: number }[];
  /** The last one is the question that the next pick answers. */
  readonly sayings: readonly Saying[];
  /** Its cards have more to them than was read, colours or more lines, so two that read alike may differ. */
  readonly partial: boolean;
  /** A line whose keywords speak of a lost game. */
  readonly losing?: string;
  /** The phrases of the lines whose keywords speak of a won one. */
  readonly winning: readonly string[];
  /** All that it says, cut into words, numbers and signs. */
  readonly words: readonly string[];
  /** The lines outside the boards in which a face stands. */
  linesWith(face: string): readonly string[];
}

/** What each board of some steps shows, in order. */
export function sightsIn(steps: readonly PairsStep[]): Sight[] {
  return steps.flatMap(({ boards }) => boards.map(({ sight }) => sight));
}

/** A number in a program's prose that goes up or down by `step` with each pair found. */
export interface Gauge {
  readonly key: string;
  readonly start: number;
  readonly step: number;
  /** It is told only when so many pairs have been found, as a final score is. */
  readonly at?: number;
}

/** What is known of a pairs game besides its steps. */
export interface PairsTerms {
  /** The size that the set-up asked for, if it did. With `loosely`, only the number of cards. */
  readonly asked?: Size & { readonly loosely?: boolean };
  /** The codes of faults that one game can only suggest, and that other games have borne out. */
  readonly confirmed?: readonly string[];
  /** The scores that other games have shown. */
  readonly gauges?: readonly Gauge[];
}

/** How a pairs game stops. With `over`, the program asks on, but not for a pick. */
export type PairsEnding =
  Ending | { readonly kind: "over"; readonly line?: number; readonly sure?: Sureness };

/** One game of pairs, as a log can be read. */
export interface PairsGame {
  /** Its size, and what each card shows while it is covered. */
  readonly board: Size & { readonly covers: readonly string[] };
  readonly steps: readonly PairsStep[];
  readonly ending: PairsEnding;
  /** The first step at which a typed line or a board may have been missed, as when a card turns up unpicked. */
  readonly astray: number;
  /** That card is the one which a number below the first names, counted from the far side. */
  readonly wraps: boolean;
}
