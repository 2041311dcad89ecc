/** The shape of a board. */
export interface Size {
  readonly rows: number;
  readonly cols: number;
}

/** A card's index on its board, a row at a time from 0. */
export type Cell = number;

/** A card's position as people and transcripts give it, from 1. */
export interface Position {
  readonly row: number;
  readonly col: number;
}

/** The cell at a position. Off the board it is -1, which a game refuses. */
export function cellAt({ rows, cols }: Size, { row, col }: Position): Cell {
  const within = (value: number, most: number): boolean =>
    Number.isInteger(value) && value >= 1 && value <= most;
  return within(row, rows) && within(col, cols) ? (row - 1) * cols + col - 1 : -1;
}

/** The position of a cell. */
export function positionOf({ cols }: Size, cell: Cell): Position {
  return { row: Math.floor(cell / cols) + 1, col: (cell % cols) + 1 };
}

/** A value for each cell, in rows. */
export function mapRows<T>({ rows, cols }: Size, valueAt: (cell: Cell) => T): T[][] {
  return Array.from({ length: rows }, (_, row) =>
    Array.from({ length: cols }, (_, col) => valueAt(row * cols + col)),
  );
}

/** `row column`, as a player types it. */
export function formatPosition({ row, col }: Position): string {
  return `${row} ${col}`;
}

/** Reads `1 2` or `1,2`. The position may be off any board. */
export function parsePosition(text: string): Position | undefined {
  const match = /^([+-]?\d+)(?:\s*,\s*|\s+)([+-]?\d+)$/.exec(text.trim());
  return match ? { row: Number(match[1]), col: Number(match[2]) } : undefined;
}
