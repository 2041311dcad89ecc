import type { Finding } from "../result/finding.ts";
import { PairsPlayback } from "./pairs-playback.ts";
import { Playback } from "./playback.ts";
import type { Replay } from "./replay.ts";

/** A replay holds every step in memory, which `verify` does not. */
export const MOST_REPLAYED = 1_500_000;

/** The games of one recording, kept for replays. */
export class KeptGames {
  readonly reels: Replay["reel"][] = [];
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

/** Opens the reel of a recording's game at this index, given all the recording's findings. */
export function replayOf(reel: Replay["reel"], game: number, findings: readonly Finding[]): Replay {
  const own = findings.filter(({ at }) => (at?.game ?? game) === game);
  return "turns" in reel ? new PairsPlayback(reel, own) : new Playback(reel, own);
}
