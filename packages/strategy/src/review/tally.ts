import type { Label, ReviewedPick } from "./labeller.ts";

/** The figures for some picks: a whole game's, or one player's. */
export interface Tally {
  readonly rounds: number;
  /** Groups found. */
  readonly score: number;
  readonly labels: Readonly<Record<Label, number>>;
  /** Of the picks made with a seen copy of the round's symbol covered, those that turned one. */
  readonly recall: { readonly taken: number; readonly chances: number };
  /** Blind picks that could have gone either way, the matches they made, and what chance gives. */
  readonly luck: { readonly guesses: number; readonly matches: number; readonly expected: number };
}

/** The `recall` picks that began a round. They had no copy to go for, so `recall.taken` leaves them out. */
export function reopenings({ labels, recall }: Tally): number {
  return labels.recall - recall.taken;
}

/** The whole percentage of chances to turn a seen copy that were taken, if there was one. */
export function recallRate({ recall }: Tally): number | undefined {
  return recall.chances > 0 ? Math.floor((100 * recall.taken) / recall.chances) : undefined;
}

/** Whether a pick was blind, with neither a match nor a miss certain. */
export function isGuess(pick: ReviewedPick): pick is ReviewedPick & { readonly chance: number } {
  return pick.chance !== undefined && pick.chance > 0 && pick.chance < 1;
}

/** Adds up labelled picks: everyone's, or one player's. */
export function tally(picks: Iterable<ReviewedPick>, seat?: number): Tally {
  const labels = { explore: 0, recall: 0, lucky: 0, slip: 0, tactic: 0 };
  const luck = { guesses: 0, matches: 0, expected: 0 };
  let rounds = 0;
  let score = 0;
  let taken = 0;
  let passed = 0;
  for (const pick of picks) {
    if (seat !== undefined && pick.seat !== seat) continue;
    labels[pick.label]++;
    if (pick.outcome === "found") score++;
    if (pick.sought === undefined) rounds++;
    else if (pick.label === "recall") taken++;
    if (pick.passedOver !== undefined) passed++;
    if (!isGuess(pick)) continue;
    luck.guesses++;
    luck.expected += pick.chance;
    if (pick.outcome !== "miss") luck.matches++;
  }
  return { rounds, score, labels, recall: { taken, chances: taken + passed }, luck };
}
