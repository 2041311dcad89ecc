import { type Board, deal, type Setup, seededRandom, shuffle } from "@pelman/core";
import { type Facts, factsOf } from "./facts.ts";

/** The rounds that perfect memory needs on average, playing alone. */
export interface Par {
  readonly rounds: number;
  /** False where it is an estimate, from reshuffles of the same cards. */
  readonly exact: boolean;
}

/** An integer, for the quicker generator. Marks rest on par, so it never changes. */
const SEED = "2013";

/** About how many cards an estimate turns. Larger boards vary less, and need fewer games. */
const CARDS_TO_TURN = 400_000;
const GAMES = { fewest: 2, most: 10_000 } as const;

/** Par for a set-up. It depends on which cards are dealt, but not on where they lie. */
export function parFor(setup: Setup): Par {
  return parOf(factsOf(setup), groupSizes(deal(setup)));
}

/** Par for a board with groups of these sizes. */
export function parOf(facts: Facts, sizes: readonly number[]): Par {
  if (facts.groupSize === 2) return { rounds: parForPairs(sizes.length), exact: true };
  const { games, rounds } = playReshuffles(facts, sizes);
  return { rounds: rounds / games, exact: false };
}

/** How many copies each symbol on a board has, fewest first. */
export function groupSizes({ symbols, cards }: Board): number[] {
  const copies = new Uint32Array(symbols.length);
  for (const card of cards) (copies[card] as number) += 1;
  return [...copies.sort()].filter((size) => size > 0);
}

/**
 * Exact par for pairs, in linear time (after Velleman and Warrington, 2013).
 *
 * List the cards as they are first turned, and cut the list after each pair's second card. The game
 * takes 3/2 rounds a pair, half a round more for each piece of even length, and one fewer for each
 * of those that ends in a lucky match. Both counts are alternating sums over runs of first cards.
 */
export function parForPairs(pairs: number): number {
  // Twice the even pieces' sum starts at runs of one card; of those, `pairs` are counted twice.
  const evenPieces = 2 * (2 * pairs + 1 - alternatingRuns(pairs)) - pairs;
  const luckyMatches = alternatingRuns(pairs - 1) / (2 * pairs - 1);
  return 1.5 * pairs + evenPieces / 2 - luckyMatches;
}

/** R(0) − R(1) + R(2) − …, where R(m) is the expected number of runs of m first cards. */
function alternatingRuns(pairs: number): number {
  let sum = 0;
  let term = 2 * pairs + 1;
  for (let length = 0; length <= pairs; length++) {
    sum += term / (length + 1);
    term *= (-2 * (pairs - length)) / (2 * pairs - length + 1);
  }
  return sum;
}

/** For each number of rounds from 0, the cards that perfect memory has found on average. */
export function paceOf(facts: Facts, sizes: readonly number[]): Float64Array {
  const { games, foundIn } = playReshuffles(facts, sizes);
  let found = 0;
  return foundIn.map((cards) => {
    found += cards;
    return found / games;
  });
}

interface Reshuffles {
  readonly games: number;
  /** Over all the games. */
  readonly rounds: number;
  /** For each round, the cards found in it over all the games. */
  readonly foundIn: Float64Array;
}

function playReshuffles({ cards, groupSize }: Facts, sizes: readonly number[]): Reshuffles {
  const deck = new Uint32Array(cards);
  let dealt = 0;
  sizes.forEach((size, symbol) => {
    deck.fill(symbol, dealt, dealt + size);
    dealt += size;
  });

  const random = seededRandom(SEED);
  const games = Math.min(Math.max(Math.round(CARDS_TO_TURN / cards), GAMES.fewest), GAMES.most);
  const foundIn = new Float64Array(cards + 1 + sizes.length);
  let rounds = 0;
  for (let game = 0; game < games; game++) {
    rounds += playDeck(shuffle(deck, random), sizes, groupSize !== undefined, foundIn);
  }
  return { games, rounds, foundIn };
}

/**
 * The rounds that the perfect bot takes if it meets new cards in the deck's order. It skips the
 * picks of known copies, which change no count of rounds and grow with the square of a group.
 */
export function playDeck(
  deck: Uint32Array,
  sizes: readonly number[],
  sizesKnown: boolean,
  foundIn: Float64Array,
): number {
  const unseen = sizes.slice();
  const told = sizes.map(() => sizesKnown);
  const found = sizes.map(() => false);
  let rounds = 0;
  const collect = (symbol: number): void => {
    found[symbol] = true;
    (foundIn[++rounds] as number) += sizes[symbol] as number;
  };

  for (let next = 0; next < deck.length; ) {
    const sought = deck[next] as number;
    told[sought] = true;
    for (; deck[next] === sought; next++) (unseen[sought] as number) -= 1;
    if (unseen[sought] === 0) {
      collect(sought);
      continue;
    }
    rounds++;
    const missed = deck[next++] as number;
    (unseen[missed] as number) -= 1;
    if (unseen[missed] === 0 && told[missed]) collect(missed);
  }
  found.forEach((done, symbol) => {
    if (!done) collect(symbol);
  });
  return rounds;
}
