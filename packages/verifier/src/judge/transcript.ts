import { count, formatPosition, type Outcome, quote, type RecordedPick } from "@pelman/core";
import type { Charge } from "../result/ledger.ts";

/** `1 copy of A is still covered`. */
export function stillCovered(remaining: number, symbol: string): string {
  const copies = count(remaining, "copy", "copies");
  return `${copies} of ${symbol} ${remaining === 1 ? "is" : "are"} still covered`;
}

/** How a transcript's pick differs from what the rule makes of it. `won` is the game after it. */
export function misstatement(
  stated: RecordedPick,
  outcome: Outcome,
  won: boolean,
): Charge | undefined {
  if (outcome.kind === "refused") {
    const pick = `The pick ${formatPosition(stated)}`;
    if (won) return { rule: "win", message: `${pick} comes after the game was won.` };
    return outcome.reason === "face-up"
      ? { rule: "repick", message: `${pick} is of a card that is already up.` }
      : { rule: "transcript", message: `${pick} is off the board.` };
  }
  if (stated.symbol !== outcome.symbol) {
    const card = `The card at ${formatPosition(stated)} is recorded as ${quote(stated.symbol)}`;
    return { rule: "deal", message: `${card}; the seed puts ${quote(outcome.symbol)} there.` };
  }
  const remaining = outcome.kind === "open" ? outcome.remaining : 0;
  const truth = (): string =>
    outcome.kind === "miss"
      ? `it is a miss, since the round is for ${outcome.sought}`
      : stillCovered(remaining, outcome.symbol);
  if (stated.outcome !== outcome.kind) {
    const claim = `The pick ${formatPosition(stated)} is recorded as "${stated.outcome}"`;
    return { rule: "complete", message: `${claim}; ${truth()}.` };
  }
  if (stated.remaining === undefined) return undefined;
  if (stated.remaining === remaining && outcome.kind !== "miss") return undefined;
  const claim = `After ${formatPosition(stated)} the transcript says ${stated.remaining} remaining`;
  return { rule: "count", message: `${claim}; ${truth()}.` };
}
