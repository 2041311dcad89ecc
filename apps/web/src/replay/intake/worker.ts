import { ok, type Result } from "@pelman/core";
import { type Play, progressOf, reviewPlay } from "@pelman/strategy";
import {
  type Listing,
  listingOf,
  type Replay,
  type Verification,
  type VerifyOptions,
} from "@pelman/verifier";
import { expose } from "comlink";
import { openForPage } from "./replays.ts";

/** A recording to judge. A function cannot be sent, so the symbol files come by name. */
export interface Job {
  readonly bytes: Uint8Array;
  readonly maxCards: number;
  readonly options: Omit<VerifyOptions, "findSymbolFile">;
  readonly symbolFiles: ReadonlyMap<string, Uint8Array>;
}

/** A judged recording, as plain data. */
interface Judged {
  readonly reels: readonly Replay["reel"][];
  readonly verification: Verification;
  readonly listing?: Listing;
}

const judge = {
  /** `wanted` has the names of the symbol files that the recording asks for. */
  open({ bytes, maxCards, options, symbolFiles }: Job): {
    judged: Result<Judged>;
    wanted: Set<string>;
  } {
    const wanted = new Set<string>();
    const findSymbolFile = (name: string): Uint8Array | undefined => {
      wanted.add(name);
      return symbolFiles.get(name);
    };
    const opened = openForPage(bytes, maxCards, { ...options, findSymbolFile });
    if (!opened.ok) return { judged: opened, wanted };
    const { replays, verification } = opened.value;
    const reels = replays.map(({ reel }) => reel);
    // A sound transcript says no more than the board does.
    const isTelling = verification.format === "log" || verification.findings.length > 0;
    const listing = isTelling ? listingOf(bytes) : undefined;
    return { judged: ok({ reels, verification, listing }), wanted };
  },

  review(play: Play) {
    const review = reviewPlay(play);
    const slips: number[] = [];
    for (let pick = 0; pick < review.picks.length; pick++) {
      if (review.picks.at(pick)?.label === "slip") slips.push(pick);
    }
    return { review, slips, progress: progressOf(play) };
  },
};

/** The slow work of a replay. */
export type Judge = typeof judge;

expose(judge);
