import type { Size } from "./cell.ts";
import { LIMITS } from "./limits.ts";
import { fail, ok, type Result } from "./result.ts";
import { SYMBOL_SETS } from "./symbol-sets.ts";
import { checkSymbols } from "./symbols.ts";
import { count, formatNumber, quote, UNPRINTABLE } from "./wording.ts";

/** `pymatch` draws a symbol for each card; `pairs` deals groups of one size. */
export const DEALS = ["pymatch", "pairs"] as const;

/** The name of a way to lay out the cards. */
export type DealName = (typeof DEALS)[number];

/** A seat at the table. `bot` names the computer player that sits there. */
export interface Player {
  readonly name: string;
  readonly bot?: string;
}

/** A set-up as someone asked for it, not yet checked. */
export interface SetupRequest extends Size {
  readonly deal: DealName;
  readonly seed: string;
  /** By default the puzzle's 35 for `pairs`, and A to D for `pymatch`. */
  readonly symbols?: readonly string[];
  /** Copies of each symbol in a `pairs` deal; 2 by default. */
  readonly groupSize?: number;
  /** Whether the cards are shown before play; false by default. */
  readonly preview?: boolean;
  /** At most two. With none, one unnamed person plays. */
  readonly players?: readonly Player[];
}

declare const checked: unique symbol;

/** A set-up that can be dealt. Only `checkSetup` makes one, so the engine trusts it. */
export type Setup = Required<SetupRequest> & { readonly [checked]: true };

/** Checks a request and fills in its defaults. `maxCards` lowers the limit on the board's size. */
export function checkSetup(request: SetupRequest, maxCards: number = LIMITS.cards): Result<Setup> {
  const { deal, rows, cols, groupSize = 2, preview = false, players = [] } = request;
  const symbols = request.symbols ?? SYMBOL_SETS[deal === "pairs" ? "puzzle" : "abcd"];
  const seed = String(request.seed).trim();
  const setup = { deal, rows, cols, seed, symbols, groupSize, preview, players } as Setup;

  if (!DEALS.includes(deal)) {
    return fail("deal", `There is no deal ${quote(String(deal))}; choose pymatch or pairs.`);
  }
  if (players.length > 2) return fail("players", "A game has at most two players.");
  for (const result of [checkSize(setup, maxCards), checkSeed(seed), checkSymbols(symbols)]) {
    if (!result.ok) return result;
  }
  if (deal === "pairs") return checkGroups(setup, maxCards);
  return groupSize === 2
    ? ok(setup)
    : fail("group-size", "A group size goes with the pairs deal; in pymatch the seed decides.");
}

/** Accepts a size of whole numbers that is within the limit on cards. */
export function checkSize(size: Size, maxCards: number = LIMITS.cards): Result<Size> {
  const { rows, cols } = size;
  for (const [name, value] of Object.entries({ Rows: rows, Columns: cols })) {
    if (!(value >= 1 && Math.floor(value) === value)) {
      return fail("size", `${name} must be a whole number from 1 up, not ${value}.`);
    }
  }
  if (rows * cols <= maxCards) return ok(size);
  const limit = count(maxCards, "card");
  return fail("too-many-cards", `A ${rows}×${cols} board is past the limit of ${limit}.`);
}

/** Accepts any printable seed that is within the limit on length. */
export function checkSeed(seed: string): Result<string> {
  if (seed === "") return fail("seed", "The seed is empty; give a number or a word.");
  if (seed.length > LIMITS.seedLength) {
    const limit = count(LIMITS.seedLength, "character");
    return fail("seed-too-long", `The seed is longer than the limit of ${limit}.`);
  }
  return UNPRINTABLE.test(seed)
    ? fail("seed", `The seed ${quote(seed)} has a control character.`)
    : ok(seed);
}

function checkGroups(setup: Setup, maxCards: number): Result<Setup> {
  const { rows, cols, groupSize } = setup;
  if (!Number.isInteger(groupSize) || groupSize < 2 || groupSize > maxCards) {
    const range = `from 2 to ${formatNumber(maxCards)}`;
    return fail("group-size", `The group size must be a whole number ${range}, not ${groupSize}.`);
  }
  const groups = (rows * cols) / groupSize;
  const available = new Set(setup.symbols).size;
  if (Number.isInteger(groups) && groups <= available) return ok(setup);

  const nearest = nearestSizes(setup, groupSize, Math.min(available * groupSize, maxCards));
  const advice = `try ${nearest.map((size) => `${size.rows}×${size.cols}`).join(" or ")}`;
  const board = `A ${rows}×${cols} board`;
  if (!Number.isInteger(groups)) {
    const kind = groupSize === 2 ? "pairs" : `groups of ${groupSize}`;
    return fail("indivisible", `${board} does not divide into ${kind}; ${advice}.`);
  }
  const need = `needs ${count(groups, "different symbol")} and has ${formatNumber(available)}`;
  return fail("too-few-symbols", `${board} ${need}; ${advice}.`);
}

/** The two sizes nearest to `wanted` that hold whole groups, in at most `maxCards` cards. */
function nearestSizes(wanted: Size, groupSize: number, maxCards: number): Size[] {
  const distance = ({ rows, cols }: Size): number =>
    (rows - wanted.rows) ** 2 + (cols - wanted.cols) ** 2;
  let nearest: Size[] = [];
  for (let rows = 1; rows <= maxCards; rows++) {
    const step = groupSize / greatestCommonDivisor(groupSize, rows);
    const below = Math.floor(Math.min(wanted.cols, maxCards / rows) / step) * step;
    for (const cols of [below, below + step]) {
      const size = { rows, cols };
      const closer = !nearest[1] || distance(size) < distance(nearest[1]);
      if (cols > 0 && rows * cols <= maxCards && closer) {
        nearest = [...nearest, size].sort((a, b) => distance(a) - distance(b)).slice(0, 2);
      }
    }
  }
  return nearest;
}

function greatestCommonDivisor(a: number, b: number): number {
  return b === 0 ? a : greatestCommonDivisor(b, a % b);
}
