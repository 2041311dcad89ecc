import type { Cell, Size } from "@pelman/core";
import type { Effect } from "../plan/move.ts";
import { type GameSetup, keyOf, variedSetups } from "../plan/setup.ts";
import { isStall } from "../run/session.ts";
import type { Dealer } from "../talk/dealer.ts";
import { cutTo, type Sighting, sightingsIn } from "../talk/game.ts";
import { picksOf } from "../talk/player.ts";
import { retell, storyOf } from "./story.ts";

const SIZES: readonly Size[] = [
  [1, 2],
  [2, 1],
  [1, 3],
  [3, 1],
  [2, 2],
  [2, 3],
  [3, 2],
  [3, 3],
].map(([rows = 1, cols = 1]) => ({ rows, cols }));

/** Up to this many picks, every way of leaving some out is tried. */
const FEW_PICKS = 6;

/** Of the games that show a fault soonest, so many are tried as its example. */
const FIRST_FEW = 5;

let smallSetups: readonly (readonly GameSetup[])[] | undefined;

interface Candidate {
  readonly setup: GameSetup;
  readonly picks: readonly Cell[];
}

/**
 * Looks for the same fault in fewer picks, then on fewer cards. Cutting a board changes its deal,
 * so a game is not cut but told again: its story, less some picks, on each small board it fits.
 */
export class Shrinker {
  readonly #dealer: Dealer;
  readonly #avoid: ReadonlySet<Effect>;
  readonly #lastRun: number;
  readonly #isFair: (sighting: Sighting) => boolean;

  /** `tries` is the most runs to spend. A sighting that is not fair may be of another bug. */
  constructor(
    dealer: Dealer,
    avoid: ReadonlySet<Effect>,
    tries: number,
    isFair: (sighting: Sighting) => boolean,
  ) {
    this.#dealer = dealer;
    this.#avoid = avoid;
    this.#lastRun = dealer.driver.stage.spent.runs + tries;
    this.#isFair = isFair;
  }

  /** The smallest game found for what these sightings show. It ends where the fault is plain. */
  async shrink(sightings: readonly Sighting[]): Promise<Sighting> {
    const fair = sightings.filter(this.#isFair);
    const soonest = (fair.length > 0 ? fair : sightings).toSorted(
      (a, b) => a.fault.frame - b.fault.frame || cardsIn(a.game.setup) - cardsIn(b.game.setup),
    );
    const { code } = (soonest[0] as Sighting).fault;
    const starts = soonest.filter(({ fault }) => fault.code === code).slice(0, FIRST_FEW);
    let best = starts.map((one) => this.#trimmed(one)).reduce((a, b) => (isSmaller(b, a) ? b : a));
    const tried = new Set<string>();
    for (let next: Sighting | undefined = best; next; next = await this.#smaller(best, code, tried))
      best = next;
    return best;
  }

  async #smaller(than: Sighting, code: string, tried: Set<string>): Promise<Sighting | undefined> {
    const { spent } = this.#dealer.driver.stage;
    const { stalls } = spent;
    // The picks that make the program stall are the very ones to shrink such a fault with.
    const avoid = isStall(than.game.end) ? undefined : this.#avoid;
    for await (const { setup, picks } of this.#candidates(than)) {
      if (spent.runs >= this.#lastRun || spent.stalls > stalls) break;
      const key = `${keyOf(setup)} ${picks}`;
      if (tried.has(key)) continue;
      tried.add(key);
      const game = await this.#dealer.play({ setup, picks, finish: true }, avoid);
      const same = sightingsIn(game).find((one) => one.fault.code === code && this.#isFair(one));
      const trimmed = same && same.fault.frame <= than.game.turns.length && this.#trimmed(same);
      if (trimmed && isSmaller(trimmed, than)) return trimmed;
    }
    return undefined;
  }

  /** A sighting in the shortest start of its game in which the judge, given no more, sees its rule broken. */
  #trimmed({ fault, game }: Sighting): Sighting {
    for (let turns = fault.frame; turns <= game.turns.length; turns++) {
      const start = cutTo(game, turns, this.#dealer.driver.terms);
      const seen = sightingsIn(start).filter(
        (one) => one.fault.rule === fault.rule && (fault.after || !one.fault.after),
      );
      const same = seen.find((one) => one.fault.code === fault.code) ?? seen[0];
      if (same) return same;
    }
    return { fault, game };
  }

  /** Smallest first, so that the first to fail is seldom far from the best. */
  async *#candidates({ game, fault }: Sighting): AsyncGenerator<Candidate> {
    const dealer = this.#dealer;
    const picks = picksOf(game.turns);
    const board = game.board ?? (await dealer.boardOf(game.setup));
    if (!board || !dealer.repeats || picks.length === 0) return;
    const story = storyOf(board, picks);
    smallSetups ??= SIZES.map(variedSetups);
    for (const kept of selections(picks.length)) {
      const beats = story.filter((_, index) => kept.includes(index));
      for (const setups of kept.length <= FEW_PICKS ? smallSetups : []) {
        for (const setup of setups) {
          if (kept.length === picks.length && cardsIn(setup) >= cardsIn(game.setup)) return;
          // A single row or column of the wrong shape hardly looks like a board at all.
          if (fault.rule === "shape" && Math.min(setup.rows, setup.cols) === 1) break;
          if (dealer.driver.stage.spent.runs >= this.#lastRun) return;
          const small = await dealer.boardOf(setup);
          const told = small && retell(beats, small);
          if (!told) continue;
          yield { setup, picks: told };
          // A fault that needs one pick and no more depends on which card it is.
          if (told.length === 1)
            yield* [...small.cards.keys()].map((cell) => ({ setup, picks: [cell] }));
          else if (!dealer.ownDeal) break;
        }
      }
      yield { setup: game.setup, picks: beats.map(({ card }) => card) };
    }
  }
}

/** Whether one game has fewer picks than another, or as many on fewer cards. */
function isSmaller({ game: a }: Sighting, { game: b }: Sighting): boolean {
  return (a.turns.length - b.turns.length || cardsIn(a.setup) - cardsIn(b.setup)) < 0;
}

function cardsIn({ rows, cols }: Size): number {
  return rows * cols;
}

/**
 * Ways to keep some of `length` picks, always with the last: the fewest first, and all at the end.
 */
function selections(length: number): number[][] {
  const all = Array.from({ length }, (_, index) => index);
  const last = length - 1;
  const ways: number[][] = [];
  if (length <= FEW_PICKS) {
    for (let mask = 0; mask < 2 ** last - 1; mask++) {
      ways.push(all.filter((index) => index === last || mask & (1 << index)));
    }
  } else {
    for (const size of new Set([last, last - 1, last - 2, last - 3, last >> 1, last >> 2, 2, 1])) {
      for (
        let start = 0;
        start + size <= last;
        start += size <= 2 ? 1 : Math.min(size, Math.max(1, last - size))
      ) {
        ways.push(all.filter((index) => index < start || index >= start + size));
      }
    }
  }
  return [...ways.sort((a, b) => a.length - b.length), all];
}
