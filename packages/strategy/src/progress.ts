import { deal, type Transcript } from "@pelman/core";
import { factsOf } from "./facts.ts";
import { groupSizes, paceOf } from "./par.ts";

/** The cards found after some rounds: in a game, and by perfect memory on average. */
export interface ProgressPoint {
  readonly round: number;
  /** Undefined past the game's last round. */
  readonly found: number | undefined;
  readonly par: number;
}

/** Points for a chart, from round 0 until both lines end. A long game is thinned to about `most`. */
export function progressOf({ setup, picks }: Transcript, most = 200): ProgressPoint[] {
  const facts = factsOf(setup);
  const pace = paceOf(facts, groupSizes(deal(setup)));
  const found = [0];
  let total = 0;
  let up = 0;
  for (const { outcome } of picks) {
    up++;
    if (outcome === "open") continue;
    if (outcome === "found") total += up;
    found.push(total);
    up = 0;
  }

  const played = found.length - 1;
  const last = Math.max(played, pace.indexOf(facts.cards));
  const step = Math.ceil(last / most);
  const rounds = Array.from({ length: Math.ceil(last / step) }, (_, index) => index * step);
  return [...new Set([...rounds, played, last])]
    .sort((a, b) => a - b)
    .map((round) => ({ round, found: found[round], par: pace[round] ?? facts.cards }));
}
