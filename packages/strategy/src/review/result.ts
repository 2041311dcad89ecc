import type { Player } from "@pelman/core";
import type { PackedReview } from "./review.ts";
import type { Tally } from "./tally.ts";

/** How a game came out. `overPar` is in rounds, against par as it is shown: to a tenth. */
export type GameResult =
  | { readonly kind: "unfinished" }
  | { readonly kind: "cleared"; readonly overPar: number }
  | { readonly kind: "decided"; readonly winner: Player & Tally; readonly loser: Player & Tally }
  | { readonly kind: "drawn"; readonly score: number };

/** The facts of a review's first line, to be put in any language. */
export function resultOf({ won, rounds, par, players }: PackedReview): GameResult {
  if (!won) return { kind: "unfinished" };
  const [winner, loser] = players.toSorted((a, b) => b.score - a.score);
  if (!winner || !loser)
    return { kind: "cleared", overPar: rounds - Math.round(par.rounds * 10) / 10 };
  return winner.score === loser.score
    ? { kind: "drawn", score: winner.score }
    : { kind: "decided", winner, loser };
}
