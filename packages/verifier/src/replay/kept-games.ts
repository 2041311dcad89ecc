import type { Board, Header } from "@pelman/core";
import type { Output, Step } from "../observation.ts";

/** One game's steps, kept for a replay. */
export interface Reel {
  /** The board that the game was judged on. */
  readonly board: Board;
  /** Absent unless the board is known to be the seed's. */
  readonly header?: Header;
  /** What a program showed before the first pick. */
  readonly opening?: Output;
  readonly steps: Step[];
}

/** A replay holds every step in memory, which `verify` does not. */
export const MOST_REPLAYED = 1_500_000;

/** The games of one recording, kept for replays. */
export class Reels {
  readonly all: Reel[] = [];
  #weight = 0;

  /** Whether the recording is too long to replay. */
  get overflowed(): boolean {
    return this.#weight > MOST_REPLAYED;
  }

  start(game: Omit<Reel, "steps">): void {
    if (this.#weight++ < MOST_REPLAYED) this.all.push({ ...game, steps: [] });
  }

  /** Adds a step to the last game. */
  keep(step: Step): void {
    if (this.#weight++ < MOST_REPLAYED) this.all.at(-1)?.steps.push(step);
  }
}
