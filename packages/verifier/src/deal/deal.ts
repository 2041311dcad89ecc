import {
  boardOf,
  type Cell,
  COVER,
  checkSetup,
  count,
  formatPosition,
  mapRows,
  positionOf,
  quote,
  type Setup,
  type Size,
} from "@pelman/core";
import type { ShownStep } from "../observation.ts";
import { CAUSES } from "../result/causes.ts";
import type { Charge } from "../result/ledger.ts";
import { inferSymbols } from "./inference.ts";
import { choices, findMisdeal, seedsFor } from "./misdeal.ts";
import { type LearntBoard, learnBoard, type Sighting, sightingsIn } from "./seen-cards.ts";
import type { SymbolSource } from "./symbol-source.ts";

/** What a program was asked to deal. */
export interface Order extends Size {
  readonly seed?: string;
  readonly source?: SymbolSource;
  /** Cards seen in an earlier run of the same set-up. */
  readonly learnt?: readonly (string | undefined)[];
}

/** The board that a program plays on, as far as it can be known, and whether it is the seed's. */
export interface Dealing extends LearntBoard {
  /** The symbol that each card showed when it was picked. */
  readonly seen: ReadonlyMap<Cell, string>;
  /** Set if the board is the one that Pelman deals. */
  readonly setup?: Setup;
  /** Enough cards are the seed's that chance does not explain it. */
  readonly proven?: boolean;
  readonly charge?: Charge & { readonly frame?: number };
  readonly note?: string;
}

/** A fit is evidence once a board dealt at random would fit less often than one time in this. */
const LONG_ODDS = 1000;
const NO_FILE = "The symbol file was not found";

/** Settles the board first, so that a wrong deal is one fault and the rest is judged on its own. */
export function settleDeal(order: Order, steps: readonly ShownStep[]): Dealing {
  const { rows, cols, seed, source, learnt = [] } = order;
  const sightings = sightingsIn(order, steps);
  const seen = new Map<Cell, string>();
  for (const [cell, symbol] of learnt.entries()) if (symbol !== undefined) seen.set(cell, symbol);
  for (const [cell, { symbol }] of sightings) seen.set(cell, symbol);
  const on = (faces?: readonly string[]): Dealing =>
    faces ? { board: boardOf(order, faces), seen } : { ...learnBoard(order, seen, steps), seen };
  if (seed === undefined)
    return { ...on(), note: "A game shows no seed, so its deal was not checked." };

  const seeds = seedsFor(seed);
  const infer = (): Dealing => {
    const found = seeds.map((one) => inferSymbols(order, one, seen, LONG_ODDS)).find(Boolean);
    if (!found) return { ...on(), note: `${NO_FILE}, so the deal was not checked; use --symbols.` };
    const note = `${NO_FILE}; the deal fits a list of ${count(found.length, "symbol")}, which was inferred.`;
    return { ...on(found.faces), proven: true, note };
  };
  if (!source) return infer();

  const { symbols } = source;
  const listed = new Set(symbols);
  const cards = [...seen];
  const fits = (faces: readonly string[]): boolean => cards.every(([at, is]) => faces[at] === is);
  const telling = seen.size === rows * cols || listed.size ** seen.size > LONG_ODDS;
  const deals = seeds.map((one) => choices(order, one, symbols));
  const right = deals.find(fits);
  if (right) {
    const checked = checkSetup({ deal: "pymatch", rows, cols, seed, symbols });
    const setup = checked.ok && right === deals.at(-1) ? checked.value : undefined;
    return { ...on(right), proven: telling, setup };
  }

  const misdeal = findMisdeal(order, seeds[0] as string, source, fits);
  const foreign = cards.some(([, symbol]) => !listed.has(symbol));
  if (!misdeal && foreign && source.assumed) return infer();
  const rule = misdeal?.rule ?? "deal";
  const likely = misdeal?.cause ?? (foreign ? CAUSES.otherFile : CAUSES.unseeded);
  const cause = telling || rule === "symbols" ? likely : undefined;
  const charge = { rule, cause, ...firstWrongCard(order, deals[0] as string[], seen, sightings) };
  return { ...on(telling ? misdeal?.faces : undefined), charge };
}

function firstWrongCard(
  size: Size,
  expected: readonly string[],
  seen: ReadonlyMap<Cell, string>,
  sightings: ReadonlyMap<Cell, Sighting>,
): Omit<Charge, "rule"> & { frame?: number } {
  const cell = [...sightings.keys(), ...seen.keys()].find(
    (at) => seen.get(at) !== expected[at],
  ) as Cell;
  const [shown, due] = [seen.get(cell), expected[cell]].map((symbol) => quote(symbol as string));
  const { frame, line } = sightings.get(cell) ?? {};
  return {
    message: `The card at ${formatPosition(positionOf(size, cell))} is ${shown}; the seed puts ${due} there.`,
    boards: {
      expected: mapRows(size, (at) => (seen.has(at) ? (expected[at] as string) : COVER)),
      shown: mapRows(size, (at) => seen.get(at) ?? COVER),
    },
    line,
    frame,
  };
}
