import { type Board, boardOf, type Cell, COVER, cellAt, type Size } from "@pelman/core";
import { shownAt, turnedUp } from "../grid.ts";
import type { ShownStep } from "../observation.ts";
import type { Grid } from "../result/finding.ts";

/** Where a card was first shown after being picked. */
export interface Sighting {
  readonly symbol: string;
  readonly frame: number;
  readonly line?: number;
}

/** A board that may have cards that nobody has seen. */
export interface LearntBoard {
  readonly board: Board;
  /** Where some cards are unknown: the symbols whose every copy is known all the same. */
  readonly counted?: ReadonlySet<string>;
}

/** The first sighting of each card that was picked. */
export function sightingsIn(size: Size, steps: readonly ShownStep[]): Map<Cell, Sighting> {
  const sightings = new Map<Cell, Sighting>();
  let picked: Cell[] = [];
  let drawn: Grid | undefined;
  for (const [index, { position, boards }] of steps.entries()) {
    const cell = position ? cellAt(size, position) : -1;
    // A card that something else turned up says nothing of the deal.
    const covered = cell >= 0 && (!drawn || shownAt(drawn, cell) === COVER);
    // A program that draws late shows a card with the next pick.
    if (covered) picked = [...picked.slice(-1), cell];
    drawn = boards.at(-1)?.grid ?? drawn;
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
export function learnBoard(
  size: Size,
  seen: ReadonlyMap<Cell, string>,
  steps: readonly ShownStep[],
): LearntBoard {
  const faces = Array.from({ length: size.rows * size.cols }, (_, at) => seen.get(at) ?? `?${at}`);
  if (seen.size === faces.length) return { board: boardOf(size, faces) };

  const copies = new Map<string, Cell[]>();
  for (const [cell, symbol] of seen) copies.get(symbol)?.push(cell) ?? copies.set(symbol, [cell]);
  const picked = new Set(steps.map(({ position }) => position && cellAt(size, position)));
  // A card that was picked and never shown was a miss, so it is the last resort.
  const spare = [...faces.keys()]
    .filter((cell) => !seen.has(cell))
    .sort((a, b) => Number(picked.has(b)) - Number(picked.has(a)));
  const grids = steps.flatMap(({ boards }) => boards.slice(-1).map(({ grid }) => grid));
  const counted = new Set<string>();
  for (const [symbol, cells] of copies) {
    const allUp = grids.map((grid) => cells.every((cell) => shownAt(grid, cell) !== COVER));
    const since = allUp.indexOf(true);
    if (since < 0) continue;
    if (allUp.includes(false, since)) faces[spare.pop() ?? (cells[0] as Cell)] = symbol;
    else if (turnedUp(grids[since], grids.at(-1) as Grid).length > 0) counted.add(symbol);
  }
  return { board: boardOf(size, faces), counted };
}
