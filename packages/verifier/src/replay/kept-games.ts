import type { Board, Header, RecordedPick } from "@pelman/core";
import type { Turn } from "../judge/pairs/course.ts";
import type { PairsGame, Step } from "../observation.ts";
import type { Variant } from "../variant.ts";

/** One game's steps, kept for a replay. */
export interface KeptGame {
  /** The board that the game was judged on. */
  readonly board: Board;
  /** Absent unless the board is known to be the seed's. */
  readonly header?: Header;
  /** Set if its picks are not typed as a row and a column from 1. */
  readonly variant?: Variant;
  /** What a program showed before the first pick. */
  readonly opening?: Step;
  readonly steps: (Step | RecordedPick)[];
}

/** A game of pairs, with the turns that the judge took it to have. */
export interface KeptPairs extends Pick<PairsGame, "board" | "steps"> {
  readonly turns: readonly Turn[];
}

/** A replay holds every step in memory, which `verify` does not. */
export const MOST_REPLAYED = 1_500_000;

/** The games of one recording, kept for replays. */
export class KeptGames {
  readonly games: (KeptGame | KeptPairs)[] = [];
  #weight = 0;

  /** Whether the recording is too long to replay. */
  get overflowed(): boolean {
    return this.#weight > MOST_REPLAYED;
  }

  /** Whether there is room for one more game or step, which is then counted. */
  admits(): boolean {
    return this.#weight++ < MOST_REPLAYED;
  }
}
