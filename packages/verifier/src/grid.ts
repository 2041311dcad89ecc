import { type Cell, COVER, mapRows, type Position, type View } from "@pelman/core";
import type { Drawing } from "./observation.ts";
import type { Finding, Grid } from "./result/finding.ts";

/** The symbol that each card should show, if it should be up. */
export type Expectation = (cell: Cell) => string | undefined;

/** What a grid shows at a cell. */
export function shownAt(grid: Grid, cell: Cell): string {
  const cols = (grid[0] as readonly string[]).length;
  return grid[Math.floor(cell / cols)]?.[cell % cols] ?? COVER;
}

/** Whether a grid shows a symbol at a position. Off the grid it does not. */
export function isUp(grid: Grid | undefined, { row, col }: Position): boolean {
  return (grid?.[row - 1]?.[col - 1] ?? COVER) !== COVER;
}

/** The cells at which `test` holds of what a grid shows. */
export function cellsWhere(grid: Grid, test: (shown: string, cell: Cell) => boolean): Cell[] {
  const cells: Cell[] = [];
  let cell = 0;
  for (const row of grid) {
    for (const shown of row) {
      if (test(shown, cell)) cells.push(cell);
      cell++;
    }
  }
  return cells;
}

/** The cards that a grid shows otherwise than expected. */
export function differences(grid: Grid, expected: Expectation): Cell[] {
  return cellsWhere(grid, (shown, cell) => shown !== (expected(cell) ?? COVER));
}

/** A finding's line and boards: the one drawn, beside the game's unless another is `expected`. */
export function compared(
  game: View,
  { grid, line }: Drawing,
  expected: Expectation = (cell) => game.symbolAt(cell),
): Pick<Finding, "line" | "boards"> {
  return {
    line,
    boards: { expected: mapRows(game, (cell) => expected(cell) ?? COVER), shown: grid },
  };
}

/** The cards that are up in `after` and were not in `before`. */
export function turnedUp(before: Grid | undefined, after: Grid): Cell[] {
  return cellsWhere(
    after,
    (shown, cell) => shown !== COVER && (!before || shownAt(before, cell) === COVER),
  );
}

/** Whether no card is covered. */
export function isFaceUp(grid: Grid): boolean {
  return grid.every((row) => !row.includes(COVER));
}

/** Whether every card is covered. */
export function isCovered(grid: Grid): boolean {
  return grid.every((row) => row.every((shown) => shown === COVER));
}

/** Whether going from one board to the next covers two different symbols, as a miss does. */
export function coversMiss(before: Grid, after: Grid): boolean {
  return new Set(turnedUp(after, before).map((cell) => shownAt(before, cell))).size > 1;
}
