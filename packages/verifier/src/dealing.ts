import {
  type Board,
  boardOf,
  type Cell,
  COVER,
  cellAt,
  checkSetup,
  count,
  formatPosition,
  mapRows,
  positionOf,
  quote,
  type Setup,
  type Size,
} from "@pelman/core";
import type { Grid } from "./finding.ts";
import { shownAt } from "./grid.ts";
import { inferSymbols } from "./inference.ts";
import type { Charge } from "./ledger.ts";
import { choices, type Misdeal, misdeals, seedsFor } from "./misdeal.ts";
import type { ShownStep } from "./step.ts";
import type { SymbolSource } from "./symbol-source.ts";

/** What a program was asked to deal. */
export interface Order extends Size {
  readonly seed?: string;
  readonly source?: SymbolSource;
  /** Cards seen in an earlier run of the same set-up. */
  readonly learnt?: readonly (string | undefined)[];
}

/** The board that a program plays on, as far as it can be known, and whether it is the seed's. */
export interface Dealing {
  readonly board: Board;
  /** The symbol that each card showed when it was picked. */
  readonly seen: ReadonlyMap<Cell, string>;
  /** Where some cards are unknown: the symbols whose every copy is known all the same. */
  readonly counted?: ReadonlySet<string>;
  /** Set if the board is the seed's, from known symbols. */
  readonly setup?: Setup;
  /** Enough cards are the seed's that chance does not explain it. */
  readonly proven?: boolean;
  readonly charge?: Charge & { readonly frame: number };
  readonly note?: string;
}

/** Settles the board first, so that a wrong deal is one fault and the rest is judged on its own. */
export function settleDeal(order: Order, steps: readonly ShownStep[]): Dealing {
  const { seed, source } = order;
  const sightings = sight(order, steps);
  const seen = new Map<Cell, string>();
  for (const [cell, symbol] of order.learnt?.entries() ?? [])
    if (symbol !== undefined) seen.set(cell, symbol);
  for (const [cell, { symbol }] of sightings) seen.set(cell, symbol);
  const cards = [...seen];
  const fits = (faces: readonly string[]): boolean => cards.every(([at, is]) => faces[at] === is);
  const partial = (): Dealing => ({ ...learn(order, seen, steps), seen });
  if (seed === undefined) {
    return { ...partial(), note: "A game has no seed of its own, so its deal was not checked." };
  }
  const seeds = seedsFor(seed);
  const infer = (): Dealing => {
    const found = seeds.map((one) => inferSymbols(order, one, seen)).find(Boolean);
    const missing = "The symbol file was not found";
    if (!found)
      return { ...partial(), note: `${missing}, so the deal was not checked; use --symbols.` };
    const note = `${missing}; the deal fits a list of ${count(found.length, "symbol")}, which was inferred.`;
    return {
      ...(found.faces ? { board: boardOf(order, found.faces), seen } : partial()),
      proven: true,
      note,
    };
  };
  if (!source) return infer();

  const { symbols } = source;
  const telling =
    seen.size === order.rows * order.cols || new Set(symbols).size ** seen.size > 1000;
  const deals = seeds.map((one) => choices(order, one, symbols));
  const right = deals.find(fits);
  if (right) {
    const setup = checkSetup({
      deal: "pymatch",
      rows: order.rows,
      cols: order.cols,
      seed,
      symbols,
    });
    const ours = setup.ok && right === deals.at(-1);
    return {
      board: boardOf(order, right),
      seen,
      proven: telling,
      setup: ours ? setup.value : undefined,
    };
  }

  let misdeal: Misdeal | undefined;
  for (const candidate of misdeals(order, seeds[0] as string, source)) {
    if (!fits(candidate.faces)) continue;
    misdeal = candidate;
    break;
  }
  const listed = new Set(symbols);
  const foreign = cards.some(([, symbol]) => !listed.has(symbol));
  if (!misdeal && foreign && source.assumed) return infer();

  const expected = deals[0] as string[];
  const wrong = cards.filter(([cell, symbol]) => expected[cell] !== symbol);
  const [cell, symbol] = wrong.find(([at]) => sightings.has(at)) ?? (wrong[0] as [Cell, string]);
  const { frame = 0, line } = sightings.get(cell) ?? {};
  const card = `The card at ${formatPosition(positionOf(order, cell))} is ${quote(symbol)}`;
  const unseeded =
    "random.seed is never called, or the cards are not drawn with one random.choice each.";
  const fewCards = !telling && misdeal?.rule === "deal";
  const charge = {
    rule: misdeal?.rule ?? "deal",
    message: `${card}; the seed ${seed.slice(0, 40)} puts ${quote(expected[cell] as string)} there.`,
    cause: fewCards ? undefined : (misdeal?.cause ?? (foreign ? undefined : unseeded)),
    boards: {
      expected: mapRows(order, (at) => (seen.has(at) ? (expected[at] as string) : COVER)),
      shown: mapRows(order, (at) => seen.get(at) ?? COVER),
    },
    line,
    frame,
  } as const;
  return {
    ...(misdeal && telling ? { board: boardOf(order, misdeal.faces), seen } : partial()),
    charge,
  };
}

/** Where each card was first shown after being picked. */
function sight(
  size: Size,
  steps: readonly ShownStep[],
): Map<Cell, { symbol: string; frame: number; line?: number }> {
  const sightings = new Map<Cell, { symbol: string; frame: number; line?: number }>();
  const picked: Cell[] = [];
  let drawn: Grid | undefined;
  for (const [index, { position, boards }] of steps.entries()) {
    const cell = position ? cellAt(size, position) : -1;
    // A card that something else turned up says nothing of the deal.
    if (cell >= 0 && !(drawn && shownAt(drawn, cell) !== COVER)) picked.push(cell);
    drawn = boards.at(-1)?.grid ?? drawn;
    // A program that draws late shows a card with the next pick.
    if (picked.length > 2) picked.shift();
    for (const at of picked) {
      const board = boards.find(({ grid }) => shownAt(grid, at) !== COVER);
      if (!board || sightings.has(at)) continue;
      sightings.set(at, { symbol: shownAt(board.grid, at), frame: index + 1, line: board.line });
    }
  }
  return sightings;
}

/**
 * A board with the cards `seen`. Each other card gets a symbol of its own, except that a symbol
 * whose known copies were all up and then covered again must have had one more.
 */
function learn(
  size: Size,
  seen: ReadonlyMap<Cell, string>,
  steps: readonly ShownStep[],
): Pick<Dealing, "board" | "counted"> {
  const faces = Array.from({ length: size.rows * size.cols }, (_, at) => seen.get(at) ?? `?${at}`);
  if (seen.size === faces.length) return { board: boardOf(size, faces) };

  const copies = new Map<string, Cell[]>();
  for (const [cell, symbol] of seen) copies.get(symbol)?.push(cell) ?? copies.set(symbol, [cell]);
  const picked = new Set(steps.map(({ position }) => position && cellAt(size, position)));
  const unknown = faces.map((_, cell) => cell).filter((cell) => !seen.has(cell));
  const spare = [
    ...unknown.filter((at) => picked.has(at)),
    ...unknown.filter((at) => !picked.has(at)),
  ];
  const grids = steps.flatMap(({ boards }) => boards.map(({ grid }) => grid));
  const counted = new Set<string>();
  for (const [symbol, cells] of copies) {
    const allUp = grids.map((grid) => cells.every((cell) => shownAt(grid, cell) !== COVER));
    const since = allUp.indexOf(true);
    const moreUp = (grid: (typeof grids)[number]): boolean =>
      grid
        .flat()
        .some((shown, at) => shown !== COVER && shownAt(grids[since] ?? grid, at) === COVER);
    if (since < 0) continue;
    if (allUp.includes(false, since)) faces[spare.pop() ?? (cells[0] as Cell)] = symbol;
    else if (moreUp(grids.at(-1) ?? [])) counted.add(symbol);
  }
  return { board: boardOf(size, faces), counted };
}
