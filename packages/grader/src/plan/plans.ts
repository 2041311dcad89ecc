import { type Cell, cellAt, type Position } from "@pelman/core";
import fc from "fast-check";
import { AIMS, type Aimed } from "./move.ts";
import { type GameSetup, PLAIN_FILES, SAMPLE, setupWith } from "./setup.ts";

/** A game to play. */
export interface Plan {
  readonly setup: GameSetup;
  /** Cards to pick first, whatever they turn out to be. */
  readonly picks?: readonly Cell[];
  readonly moves?: readonly Aimed[];
  /** Whether to go on and win. */
  readonly finish?: boolean;
  /** Something that is no card, to type in place of the first pick. */
  readonly nonsense?: Position | "letters" | "nothing";
}

const SAMPLE_PICKS = "11 12 13 21 22 23 32 32 31 12 13 21 22 33 33 12 13 21 22 23 31";

/** The course's sample run. */
export const SAMPLE_PLAN: Plan = {
  setup: SAMPLE,
  picks: SAMPLE_PICKS.split(" ").map(([row, col]) =>
    cellAt(SAMPLE, { row: Number(row), col: Number(col) }),
  ),
};

/** Rows, columns, the sizes of the groups, and moves; each game is then played to its end. */
const AIMED: readonly (readonly [number, number, number[], ...Aimed["aim"][]])[] = [
  // deal, reveal, count, complete, win
  [2, 2, [3, 1], "single"],
  // cover, redraw; a missed round's first card is used again
  [2, 2, [2, 1, 1], "single", "match", "miss", "missed"],
  // shape, either way round
  [2, 4, [3, 2, 2, 1]],
  [4, 2, [3, 2, 2, 1]],
  // repick: at a round's start, of the round's own card before a miss, of a found one in mid-round
  [2, 2, [2, 1, 1], "single", "found"],
  [2, 2, [3, 1], "match", "open", "miss"],
  [2, 2, [3, 1], "single", "match", "found"],
  // count and cover, when the miss comes late and another symbol's round is next
  [3, 3, [4, 3, 2], "match", "match", "miss", "missed", "open"],
];

/** What generated games are strung from. The long ones have exposed faults in real solutions. */
const PHRASES: readonly (readonly Aimed["aim"][])[] = [
  ...AIMS.map((aim) => [aim]),
  ["match", "miss"],
  ["match", "match", "miss"],
  ["match", "miss", "missed"],
  ["match", "open", "miss"],
  ["round", "match", "found"],
];

/** A short game aimed at each rule. */
export function aimedPlans(): Plan[] {
  return AIMED.map(([rows, cols, groups, ...aims]) => ({
    setup: setupWith({ rows, cols }, groups),
    moves: aims.map((aim) => ({ aim, choice: 0 })),
    finish: true,
  }));
}

/** Games of every shape, with many misses and re-picks. The same seed gives the same games. */
export function generatedPlans(seed: number, count: number): Plan[] {
  const side = fc.constantFrom(2, 2, 3, 3, 4, 4, 5);
  const setup = fc
    .record({
      rows: side,
      cols: side,
      seed: fc.integer({ min: 0, max: 99_999 }).map(String),
      file: fc.constantFrom(...PLAIN_FILES),
    })
    .filter(({ rows, cols }) => rows * cols <= 16);
  const phrase = fc
    .tuple(fc.constantFrom(...PHRASES), fc.nat(99))
    .map(([aims, choice]) => aims.map((aim) => ({ aim, choice })));
  const moves = fc.array(phrase, { minLength: 2, maxLength: 6 }).map((phrases) => phrases.flat());
  const plan = fc.record({ setup, moves, finish: fc.constant(true) });
  return fc.sample(plan, { seed, numRuns: count, unbiased: true });
}
