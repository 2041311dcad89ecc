import type { Board, Cell, Face, Setup, Size, Transcript, View } from "@pelman/core";
import type { Finding } from "../result/finding.ts";
import type { FrameEvent } from "./event.ts";
import type { PairsReel } from "./pairs-reel.ts";
import type { Reel } from "./reel.ts";

/** The first and the last of some lines of a file, counted from 1. */
export interface Lines {
  readonly from: number;
  readonly to: number;
}

/** A moment of a recorded game, as the recording shows it, right or wrong. */
export interface Frame
  extends Pick<View, "round" | "rounds" | "picks" | "won" | "turn" | "scores"> {
  /** Milliseconds from the start. A recording without times gets an even pace. */
  readonly t: number;
  /** The card just picked. Absent in the first frame, and where the pick was off the board. */
  readonly picked?: Cell;
  /** What was typed, where the game has its own way to name a card. */
  readonly typed?: string;
  /** The pick did not count, so `picks` is as it was. */
  readonly refused: boolean;
  readonly event: FrameEvent;
  /** The event, as a short sentence. */
  readonly caption: string;
  /** The pick and what came of it, in the file. Piped output has nothing of a refused pick. */
  readonly lines?: Lines;
  readonly findings: readonly Finding[];
  /** After a miss, the round's cards are `missed` until the next frame. */
  faceAt(cell: Cell): Face;
}

/** One game of a recording, to step through. */
export interface Replay extends Size {
  /** Frame 0 is the board before any pick, and each pick adds one, refused or not. */
  readonly frames: number;
  /** The picks that count, which are those that a review numbers. */
  readonly picks: number;
  /** Whether the recording has its own times. */
  readonly timed: boolean;
  /** Absent unless the board is known to be a seed's. */
  readonly setup?: Setup;
  /** The board and each frame's pick, if the game is legal and its board known: a seed's, or won. */
  readonly play?: {
    readonly board: Board;
    readonly cells: readonly Cell[];
    readonly setup?: Setup;
  };
  /** The game as a transcript, if it is legal and has a set-up. It is built when first asked for. */
  readonly transcript?: Transcript;
  /** All of it as plain data, which a worker can send and `replayOf` opens. */
  readonly reel: Reel | PairsReel;
  /** Any frame, in any order. */
  frameAt(index: number): Frame;
}

/** The lines of a frame, given the line on which each frame begins (0 for none) and the game's last. */
export function linesAt(starts: readonly number[], index: number, last: number): Lines | undefined {
  const from = starts[index];
  if (!from) return undefined;
  let next = index + 1;
  while (starts[next] === 0) next++;
  return { from, to: Math.max(from, (starts[next] ?? last + 1) - 1) };
}
