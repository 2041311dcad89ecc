import type { ReviewedPick } from "./labeller.ts";
import { isGuess } from "./tally.ts";

/** A game is suspicious when the likelihood ratio reaches this. */
export const SUSPICIOUS_RATIO = 10_000;

/** The rival explanations: a player who knows the right card on this share of blind picks. */
const SHARES = [0.05, 0.1, 0.25, 0.5, 0.75, 0.9, 1] as const;

/**
 * How much better "knew some cards" explains a game's blind picks than chance does: the base-10
 * logarithm of the likelihood ratio, at its highest.
 *
 * For an honest player, whatever the strategy, the ratio is a martingale that starts at 1. So the
 * chance that it ever reaches R is at most 1/R (Ville's inequality), and its peak is a fair test.
 */
export function evidenceOf(picks: Iterable<ReviewedPick>, seats: number): number {
  // For each player and share, the ratio's logarithm. The ratios themselves overflow.
  const logsBySeat = Array.from({ length: seats }, () => SHARES.map(() => 0));
  let peak = 0;
  for (const pick of picks) {
    if (!isGuess(pick)) continue;
    const { seat, chance, outcome } = pick;
    const logs = logsBySeat[seat] as number[];
    SHARES.forEach((share, index) => {
      const ratio = 1 - share + (outcome === "miss" ? 0 : share / chance);
      (logs[index] as number) += Math.log10(ratio);
    });
    // Two players are two tries at a high ratio, so each counts for half.
    peak = Math.max(peak, logOfMean(logs) - Math.log10(seats));
  }
  return peak;
}

function logOfMean(logs: readonly number[]): number {
  const highest = Math.max(...logs);
  const sum = logs.reduce((total, log) => total + 10 ** (log - highest), 0);
  return highest + Math.log10(sum / logs.length);
}
