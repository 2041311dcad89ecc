import { type Cell, COVER, type Position } from "@pelman/core";

/** A board as rows of symbols, with `.` for a covered card. */
export type Grid = readonly (readonly string[])[];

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
