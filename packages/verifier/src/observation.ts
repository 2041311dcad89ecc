import type { Position, RecordedPick } from "@pelman/core";
import type { Grid } from "./result/finding.ts";

/** A line of text as a terminal showed it. */
export interface Line {
  /** Without white space at either end, and never empty. */
  readonly text: string;
  /** Where it is in its file, from 1. A running program's output has none. */
  readonly line?: number;
  /** Milliseconds into the recording, if that has times. */
  readonly t?: number;
  readonly indent?: number;
  readonly afterBlank?: boolean;
}

/** A board that a program drew. */
export interface Drawing {
  readonly grid: Grid;
  readonly line?: number;
}

/** How a dialogue stops. */
export type Ending = { readonly line?: number } /** The program asks for another pick. */ & (
  | { readonly kind: "waiting" }
  /** The program ended, or said that the game is won. */
  | { readonly kind: "exited" }
  /** `how` is a sentence on the crash, hang or flood. */
  | { readonly kind: "failed"; readonly how: string }
  /** The recording just stops, so what its last output lacks is no fault. */
  | { readonly kind: "cut" }
);

/** All that a program printed before it next waited for a pick, its prompt included. */
export interface Output {
  readonly boards: readonly Drawing[];
  readonly text: readonly Line[];
  /** Set on a game's last output only. */
  readonly ending?: Ending;
  /** A line that is part of a board whose other rows could not be read. */
  readonly garbled?: Line;
}

/** A line that was typed at a program, and what came back. */
export interface ShownStep extends Output {
  readonly typed: string;
  /** Absent if the line is not two numbers. */
  readonly position?: Position;
  readonly line?: number;
  readonly t?: number;
  /** The position is in a form that a program may turn down, such as `1,2`. */
  readonly unusual?: boolean;
  /** The text includes some of the next step's, since nothing marks where this one's ends. */
  readonly shared?: boolean;
}

/** A pick whose result a transcript states. */
export interface StatedStep {
  readonly stated: RecordedPick;
  readonly line: number;
}

/** What was picked, and what was then seen. Every reader makes these, and the judge takes them. */
export type Step = ShownStep | StatedStep;
