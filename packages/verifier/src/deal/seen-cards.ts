import { type Board, boardOf, type Cell, COVER, cellAt, mapRows, type Size } from "@pelman/core";
import { cellsWhere, coversMiss, type Grid, shownAt, turnedUp } from "../grid.ts";
import type { Drawing, Step } from "../observation.ts";

/** Where a card was first shown after being picked. */
export interface Sighting {
  readonly symbol: string;
  readonly frame: number;
  readonly drawing: Drawing;
}

/** A board that may have cards that nobody has seen. */
export interface LearntBoard {
  readonly board: Board;
  /** The cards whose symbols are made up. */
  readonly unseen: ReadonlySet<Cell>;
}

/** The first sighting of each card that was picked. */
export function sightingsIn(size: Size, steps: readonly Step[]): Map<Cell, Sighting> {
  const sightings = new Map<Cell, Sighting>();
  let picked: Cell[] = [];
  let drawn: Grid | undefined;
  for (const [index, step] of steps.entries()) {
    const { position } = step;
    const boards = sureBoardsOf(step);
    const cell = position ? cellAt(size, position) : -1;
    // A card that something else turned up says nothing of the deal.
    const covered = cell >= 0 && (!drawn || shownAt(drawn, cell) === COVER);
    // A program that draws late shows a card with the next pick.
    if (covered) picked = [...picked.slice(-1), cell];
    drawn = boards.at(-1)?.grid ?? drawn;
    for (const at of picked) {
      const board = boards.find(({ grid }) => shownAt(grid, at) !== COVER);
      if (!board || sightings.has(at)) continue;
      sightings.set(at, { symbol: shownAt(board.grid, at), frame: index + 1, drawing: board });
    }
  }
  return sightings;
}

/**
 * The board that is kindest to a program, of those with the cards `seen`. Each other card gets a
 * symbol of its own, except that a symbol whose known copies were all up and then covered again must
 * have had one more.
 */
export function learnBoard(
  size: Size,
  seen: ReadonlyMap<Cell, string>,
  steps: readonly Step[],
): LearntBoard {
  const cards = size.rows * size.cols;
  const known = new Map(seen);
  for (const { grid } of seen.size < cards ? steps.flatMap(sureBoardsOf) : []) {
    const news = cellsWhere(grid, (shown, cell) => shown !== COVER && !known.has(cell));
    for (const cell of news) known.set(cell, shownAt(grid, cell));
  }
  const faces = Array.from({ length: cards }, (_, cell) => known.get(cell) ?? `?${cell}`);
  const unseen = [...faces.keys()].filter((cell) => !known.has(cell));
  if (unseen.length === 0) return { board: boardOf(size, faces), unseen: new Set() };

  const copies = new Map<string, Cell[]>();
  for (const [cell, symbol] of known) copies.get(symbol)?.push(cell) ?? copies.set(symbol, [cell]);
  const picked = new Set(steps.map(({ position }) => position && cellAt(size, position)));
  // A card that was picked and never shown was a miss, so it is the last resort.
  const spare = unseen.toSorted((a, b) => Number(picked.has(b)) - Number(picked.has(a)));
  const whole = steps.filter(({ sure, ending }) => sure === "seen" || !ending);
  const states = statesIn(size, whole);
  for (const [symbol, cells] of copies) {
    // A board that may be misread can show the very copy that is missing.
    const telling = states.filter(
      (grids) =>
        cellsWhere(grids.at(-1) as Grid, (shown) => shown === symbol).length <= cells.length,
    );
    if (wasNeverFound(cells, telling)) faces[spare.pop() ?? (cells[0] as Cell)] = symbol;
  }
  return { board: boardOf(size, faces), unseen: new Set(unseen) };
}

/** Whether some cards were all up and then covered, and never outlasted the next card to be turned. */
function wasNeverFound(cells: readonly Cell[], states: readonly (readonly Grid[])[]): boolean {
  const areUp = (grid: Grid): boolean => cells.every((cell) => shownAt(grid, cell) !== COVER);
  const since = new Set<string>();
  let covered = false;
  for (const [index, grids] of states.entries()) {
    const last = grids.at(-1) as Grid;
    const stay = areUp(last);
    if (stay || since.size > 0) for (const grid of grids.filter(areUp)) since.add(String(grid));
    // The miss shows on the next board that differs.
    if (since.size > 2) return false;
    if (stay) continue;
    // The card that was turned last, and goes with another symbol's round, was the wrong card.
    const wasWrong = since.size === 1 && coversMiss(states[index - 1]?.at(-1) as Grid, last);
    covered ||= since.size > 0 && !wasWrong;
    since.clear();
  }
  return covered;
}

/** The boards of each step, and one that was not drawn where a missed card is picked again. */
function statesIn(size: Size, steps: readonly Step[]): Grid[][] {
  const states: Grid[][] = [];
  for (const { boards, position } of steps) {
    const [before, grid] = [states.at(-1)?.at(-1), boards.at(-1)?.grid];
    if (!grid) continue;
    const picked = position ? cellAt(size, position) : -1;
    const wasUp = before && picked >= 0 && shownAt(before, picked) !== COVER;
    if (wasUp && boards.length === 1 && turnedUp(grid, before).length > 0)
      states.push([mapRows(size, (cell) => (cell === picked ? COVER : shownAt(grid, cell)))]);
    states.push(boards.map((board) => board.grid));
  }
  return states;
}

/** Boards that may be misread say nothing of the deal. */
function sureBoardsOf({ boards, sure }: Step): readonly Drawing[] {
  return sure === "seen" ? boards : [];
}
