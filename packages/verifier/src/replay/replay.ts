import type { Cell, Face, Size, Transcript, View } from "@pelman/core";
import type { Finding } from "../result/finding.ts";

/** A moment of a recorded game, as the recording shows it, right or wrong. */
export interface Frame extends Pick<View, "round" | "rounds" | "won" | "turn" | "scores"> {
  /** Milliseconds from the start. A recording without times gets an even pace. */
  readonly t: number;
  /** The card just picked. Absent in the first frame, and where the pick was off the board. */
  readonly picked?: Cell;
  /** What was typed, where the game has its own way to name a card. */
  readonly typed?: string;
  /** What the pick did, as a short sentence. */
  readonly caption: string;
  readonly findings: readonly Finding[];
  /** After a miss, the round's cards are `missed` until the next frame. */
  faceAt(cell: Cell): Face;
}

/** The time from one pick to the next, in a recording that has no times. */
export const EVEN_PACE_MS = 900;

/** One game of a recording, to step through. */
export interface Replay extends Size {
  /** Frame 0 is the board before any pick, and each pick adds one. */
  readonly frames: number;
  /** The game as a transcript, if it is legal and its board is known. */
  readonly transcript?: Transcript;
  /** Any frame, in any order. A frame is good until the next call. */
  frameAt(index: number): Frame;
}
