import { type Cell, cellAt, type Position, seededRandom } from "@pelman/core";
import type { PyMatch } from "@pelman/verifier";
import { AIMS, type Aimed } from "./move.ts";
import { ABCD, type GameSetup, MANY, PLAIN_FILES, PQ, type SymbolFile } from "./setup.ts";

/** A game to play. */
export interface Plan {
  readonly setup: GameSetup;
  /** The sizes of the groups that the set-up is meant to deal, largest first. */
  readonly groups?: readonly number[];
  /** Cards to pick first, whatever they turn out to be. */
  readonly picks?: readonly Cell[];
  readonly moves?: readonly Aimed[];
  /** Whether to go on and win. */
  readonly finish?: boolean;
  /** Something that is no card, to type in place of the first pick. */
  readonly nonsense?: Position | "letters" | "nothing";
}

type Aim = Aimed["aim"];
type Deal = readonly [rows: number, cols: number, seed: number, file: SymbolFile, groups: number[]];

/** Boards that each have one thing that programs get wrong, or nothing. */
const DEALS = {
  pairs: [2, 2, 3, PQ, [2, 2]],
  four: [2, 2, 15, PQ, [4]],
  singles: [2, 2, 1, ABCD, [2, 1, 1]],
  large: [3, 3, 1, PQ, [5, 4]],
  three: [3, 3, 2, ABCD, [4, 3, 2]],
  wide: [2, 3, 20, ABCD, [2, 2, 2]],
  tall: [3, 2, 20, ABCD, [2, 2, 2]],
  wider: [2, 4, 1, PQ, [5, 3]],
  taller: [4, 2, 1, PQ, [5, 3]],
} as const satisfies Record<string, Deal>;

/**
 * A board and moves; each game is then played to its end. Each adds one circumstance to a game
 * above it, so that a fault can be traced to the one that brings it.
 */
const AIMED: readonly (readonly [Deal, ...Aim[]])[] = [
  [DEALS.pairs],
  [DEALS.large],
  [DEALS.singles, "single"],
  [DEALS.pairs, "match", "miss", "fresh"],
  [DEALS.pairs, "match", "miss", "missed"],
  [DEALS.singles, "single", "match", "miss"],
  [DEALS.three, "round", "match", "match", "miss", "fresh"],
  [DEALS.pairs, "match", "open"],
  [DEALS.pairs, "round", "found"],
  [DEALS.pairs, "round", "match", "found"],
  [DEALS.pairs, "round", "found", "found", "match", "open", "open"],
  [DEALS.large, "match", "match", "open"],
  [DEALS.large, "round", "match", "match", "found"],
  [DEALS.pairs, "match", "open", "miss"],
  [DEALS.wide],
  [DEALS.tall],
  [DEALS.wide, "round", "match", "miss", "fresh"],
  [DEALS.wider, "match", "miss"],
  [DEALS.taller, "match", "miss"],
  [DEALS.four],
];

/** A one-digit position on the same board tells a fault with two digits from one with its size. */
const LARGE: GameSetup = { rows: 10, cols: 10, seed: "1", file: MANY };
const FAR_CARDS = [
  { row: 9, col: 9 },
  { row: 10, col: 1 },
  { row: 1, col: 10 },
];

/** What generated games are strung from. The long ones have exposed faults in real solutions. */
const PHRASES: readonly (readonly Aim[])[] = [
  ...AIMS.map((aim) => [aim]),
  ["match", "miss"],
  ["match", "match", "miss"],
  ["match", "miss", "missed"],
  ["match", "open", "miss"],
  ["round", "match", "found"],
];
const SIDES = [2, 2, 3, 3, 3, 4, 4, 5];
const MOST_CARDS = 12;

/** The assignment's sample run. */
export function samplePlan({ sample }: PyMatch): Plan {
  const { rows, cols, seed, picks } = sample;
  return {
    setup: { rows, cols, seed, file: ABCD },
    picks: picks.map((pick) => cellAt(sample, pick)),
  };
}

/** The games that every program plays, whatever the seed. The short ones come first. */
export function fixedPlans(assignment: PyMatch): Plan[] {
  const aimed = AIMED.map(
    ([[rows, cols, seed, file, groups], ...aims]): Plan => ({
      setup: { rows, cols, seed: String(seed), file },
      groups,
      moves: aims.map((aim) => ({ aim, choice: 0 })),
      finish: true,
    }),
  );
  const far = FAR_CARDS.map((card) => ({ setup: LARGE, picks: [cellAt(LARGE, card)] }));
  return [...aimed, samplePlan(assignment), ...far];
}

/** Games of every shape, with many misses and re-picks. The same seed gives the same games for good. */
export function generatedPlans(seed: number, count: number): Plan[] {
  const random = seededRandom(`games ${seed}`);
  const oneOf = <T>(list: readonly T[]): T => list[random.below(list.length)] as T;
  return Array.from({ length: count }, () => {
    const rows = oneOf(SIDES);
    const cols = oneOf(SIDES.filter((side) => side * rows <= MOST_CARDS || side * rows === 16));
    const setup = { rows, cols, seed: String(random.below(100_000)), file: oneOf(PLAIN_FILES) };
    const moves = Array.from({ length: 2 + random.below(4) }, () => {
      const choice = random.below(100);
      return oneOf(PHRASES).map((aim) => ({ aim, choice }));
    });
    return { setup, moves: moves.flat(), finish: true };
  });
}
