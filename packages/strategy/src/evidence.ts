/** A game is suspicious when the likelihood ratio reaches this. */
export const SUSPICIOUS_RATIO = 10_000;

/** The rival explanations: a player who knows the right card on this share of blind picks. */
const SHARES = [0.05, 0.1, 0.25, 0.5, 0.75, 0.9, 1] as const;

/**
 * How much better "knew some cards" explains a player's blind picks than chance does.
 *
 * For an honest player, whatever the strategy, the ratio is a martingale that starts at 1. So the
 * chance that it ever reaches R is at most 1/R (Ville's inequality), and its peak is a fair test.
 */
export class Evidence {
  /** For each share, the base-10 logarithm of its ratio. The ratios themselves overflow. */
  readonly #logs: number[] = SHARES.map(() => 0);
  #peak = 0;

  /** The base-10 logarithm of the highest that the mean of the ratios has been. */
  get peak(): number {
    return this.#peak;
  }

  /** Weighs a blind pick that had this chance of a match, above 0 and below 1. */
  weigh(chance: number, matched: boolean): void {
    const logs = this.#logs;
    SHARES.forEach((share, index) => {
      (logs[index] as number) += Math.log10(1 - share + (matched ? share / chance : 0));
    });
    const highest = Math.max(...logs);
    const sum = logs.reduce((total, log) => total + 10 ** (log - highest), 0);
    this.#peak = Math.max(this.#peak, highest + Math.log10(sum / SHARES.length));
  }
}
