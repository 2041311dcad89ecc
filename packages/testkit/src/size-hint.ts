import type { Size } from "@pelman/core";
import fc from "fast-check";
import type { Adapter } from "./adapter.ts";
import { type Breach, breachIn } from "./breach.ts";
import type { Law } from "./laws.ts";
import { cardsIn, formatSize, sizesFor } from "./sizes.ts";
import { agrees, playTrial, trials } from "./trial.ts";

const GAMES = 20;

/** A board with fewer cards lacks the room for most faults, so a law that holds there says little. */
const TELLING_CARDS = 8;

/** The boards that engines of one size most often have. */
const COMMON: Adapter<unknown>["sizes"] = [
  { rows: [2, 6], cols: [4, 6] },
  { rows: 8, cols: 8 },
];

/**
 * Says so if the board's size is why a law was broken. That is found by trying: most whole games of
 * that size break it, and none of some other size does.
 */
export async function sizeHint<Game>(
  adapter: Adapter<Game>,
  law: Law,
  { trial }: Breach,
  seed: number,
): Promise<string | undefined> {
  async function faultsOn(size: Size, enough: number): Promise<number> {
    let faults = 0;
    for (const game of fc.sample(trials([size], adapter.groupSize), { seed, numRuns: GAMES })) {
      const history = await playTrial(adapter, { ...game, toTheEnd: true });
      if (!history.every(agrees) || breachIn(law, game, history)) faults++;
      if (faults === enough) break;
    }
    return faults;
  }
  if ((await faultsOn(trial, GAMES / 2)) < GAMES / 2) return undefined;

  const sound: string[] = [];
  for (const size of rivalsOf(trial, adapter)) {
    if (sound.length < 3 && (await faultsOn(size, 1)) === 0) sound.push(formatSize(size));
  }
  if (sound.length === 0) return undefined;
  return (
    `The size is why: most games on ${formatSize(trial)} go wrong, and none of ${GAMES} on ${sound.join(" or ")}. ` +
    "If the engine is not meant for that size, say which it takes in the adapter's `sizes`."
  );
}

/** The other sizes to try: common ones, or a spread of the adapter's own, from the largest down. */
function rivalsOf(failed: Size, { sizes = COMMON, groupSize = 1 }: Adapter<unknown>): Size[] {
  const enough = Math.min(TELLING_CARDS, cardsIn(failed));
  const all = sizesFor({ sizes }).filter(
    (size) => cardsIn(size) % groupSize === 0 && cardsIn(size) >= enough,
  );
  const step = Math.ceil(all.length / 40);
  return all.filter((_, index) => index % step === 0).reverse();
}
