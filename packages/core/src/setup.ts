import type { Size } from "./cell.ts";
import { LIMITS } from "./limits.ts";
import { ok, type ProblemOf, type Result, refuse } from "./result.ts";
import { SYMBOL_SETS } from "./symbols/sets.ts";
import { checkSymbols, type SymbolProblem } from "./symbols/symbols.ts";
import { count, formatNumber, quote, UNPRINTABLE } from "./text/wording.ts";

/** `pymatch` draws a symbol for each card; `pairs` deals groups of one size. */
export const DEALS = ["pymatch", "pairs"] as const;

/** The name of a way to lay out the cards. */
export type DealName = (typeof DEALS)[number];

/** A seat at the table. `bot` names the computer player that sits there. */
export interface Player {
  readonly name: string;
  readonly bot?: string;
}

/** The deck whose faces a game's cards show. The game is whole without it. */
export interface DeckRef {
  /** A hash of the deck's content. */
  readonly id: string;
  readonly name: string;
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
  /** For a `pairs` deal. It changes nothing in the deal or the rule. */
  readonly deck?: DeckRef;
}

/** Why a set-up cannot be dealt. */
export type SetupProblem =
  | SymbolProblem
  | ProblemOf<{
      deal: { deal: string };
      players: { limit: number };
      size: { side: "rows" | "cols"; value: number };
      "too-many-cards": Size & { limit: number };
      /** It is empty, or has a control character. */
      seed: { seed: string };
      "seed-too-long": { limit: number };
      /** In `pymatch`, any but the default is refused. */
      "group-size": { deal: DealName; groupSize: number; limit: number };
      indivisible: Size & { groupSize: number; nearest: readonly Size[] };
      "too-few-symbols": Size & { needed: number; available: number; nearest: readonly Size[] };
      deck: { deal: DealName };
    }>;

declare const checked: unique symbol;

/** A set-up that can be dealt. Only `checkSetup` makes one, so the engine trusts it. */
export type Setup = Required<Omit<SetupRequest, "deck">> &
  Pick<SetupRequest, "deck"> & { readonly [checked]: true };

/** Checks a request and fills in its defaults. `maxCards` lowers the limit on the board's size. */
export function checkSetup(
  request: SetupRequest,
  maxCards: number = LIMITS.cards,
): Result<Setup, SetupProblem> {
  const { deal, rows, cols, groupSize = 2, preview = false, players = [], deck } = request;
  const symbols = request.symbols ?? SYMBOL_SETS[deal === "pairs" ? "puzzle" : "abcd"];
  const seed = String(request.seed).trim();
  const named = deck && { deck: { id: deck.id, name: deck.name } };
  const setup = { deal, rows, cols, seed, symbols, groupSize, preview, players, ...named } as Setup;

  if (!DEALS.includes(deal)) {
    const message = `There is no deal ${quote(String(deal))}; choose pymatch or pairs.`;
    return refuse("deal", { deal }, message);
  }
  if (players.length > 2) return refuse("players", { limit: 2 }, "A game has at most two players.");
  if (deck && !fitsDeck(deal, deck)) {
    const name = `a printable name of up to ${count(LIMITS.deckNameLength, "character")}`;
    return refuse("deck", { deal }, `A deck needs the pairs deal, an id in hex, and ${name}.`);
  }
  for (const result of [checkSize(setup, maxCards), checkSeed(seed), checkSymbols(symbols)]) {
    if (!result.ok) return result;
  }
  if (deal === "pairs") return checkGroups(setup, maxCards);
  if (groupSize === 2) return ok(setup);
  const message = "A group size goes with the pairs deal; in pymatch the seed decides.";
  return refuse("group-size", { deal, groupSize, limit: maxCards }, message);
}

/** Whether a game of this deal can name this deck. */
export function fitsDeck(deal: DealName, { id, name }: DeckRef): boolean {
  return (
    deal === "pairs" &&
    /^[0-9a-f]{8,64}$/.test(id) &&
    typeof name === "string" &&
    name.length <= LIMITS.deckNameLength &&
    !UNPRINTABLE.test(name)
  );
}

/** Accepts a size of whole numbers that is within the limit on cards. */
export function checkSize(size: Size, maxCards: number = LIMITS.cards): Result<Size, SetupProblem> {
  const { rows, cols } = size;
  for (const side of ["rows", "cols"] as const) {
    const value = size[side];
    if (!(value >= 1 && Math.floor(value) === value)) {
      const name = side === "rows" ? "Rows" : "Columns";
      const message = `${name} must be a whole number from 1 up, not ${value}.`;
      return refuse("size", { side, value }, message);
    }
  }
  if (rows * cols <= maxCards) return ok(size);
  const message = `A ${rows}×${cols} board is past the limit of ${count(maxCards, "card")}.`;
  return refuse("too-many-cards", { rows, cols, limit: maxCards }, message);
}

/** Accepts any printable seed that is within the limit on length. */
export function checkSeed(seed: string): Result<string, SetupProblem> {
  if (seed === "") return refuse("seed", { seed }, "The seed is empty; give a number or a word.");
  const limit = LIMITS.seedLength;
  if (seed.length > limit) {
    const message = `The seed is longer than the limit of ${count(limit, "character")}.`;
    return refuse("seed-too-long", { limit }, message);
  }
  return UNPRINTABLE.test(seed)
    ? refuse("seed", { seed }, `The seed ${quote(seed)} has a control character.`)
    : ok(seed);
}

function checkGroups(setup: Setup, maxCards: number): Result<Setup, SetupProblem> {
  const { deal, rows, cols, groupSize } = setup;
  if (!Number.isInteger(groupSize) || groupSize < 2 || groupSize > maxCards) {
    const range = `from 2 to ${formatNumber(maxCards)}`;
    const message = `The group size must be a whole number ${range}, not ${groupSize}.`;
    return refuse("group-size", { deal, groupSize, limit: maxCards }, message);
  }
  const groups = (rows * cols) / groupSize;
  const available = new Set(setup.symbols).size;
  if (Number.isInteger(groups) && groups <= available) return ok(setup);

  const nearest = nearestSizes(setup, groupSize, Math.min(available * groupSize, maxCards));
  const advice = `try ${nearest.map((size) => `${size.rows}×${size.cols}`).join(" or ")}`;
  const board = `A ${rows}×${cols} board`;
  if (!Number.isInteger(groups)) {
    const kind = groupSize === 2 ? "pairs" : `groups of ${groupSize}`;
    const message = `${board} does not divide into ${kind}; ${advice}.`;
    return refuse("indivisible", { rows, cols, groupSize, nearest }, message);
  }
  const need = `needs ${count(groups, "different symbol")} and has ${formatNumber(available)}`;
  const facts = { rows, cols, needed: groups, available, nearest };
  return refuse("too-few-symbols", facts, `${board} ${need}; ${advice}.`);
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
