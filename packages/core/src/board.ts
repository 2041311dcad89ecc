import type { Cell, Size } from "./cell.ts";

/** Every card, face up: the answer key. Players and bots get a `View` instead. */
export interface Board extends Size {
  /** The different symbols that a card may bear. */
  readonly symbols: readonly string[];
  /** For each cell, an index into `symbols`. */
  readonly cards: Uint32Array;
}

/** The symbol of a card on the board. */
export function symbolOn(board: Board, cell: Cell): string {
  return board.symbols[board.cards[cell] as number] as string;
}

/** The board that has these symbols, a row at a time. */
export function boardOf({ rows, cols }: Size, faces: readonly string[]): Board {
  return { rows, cols, ...indexSymbols(faces) };
}

/** Numbers the different symbols of a list, in the order that they first appear. */
export function indexSymbols(faces: readonly string[]): Pick<Board, "symbols" | "cards"> {
  const symbols = [...new Set(faces)];
  const indexes = new Map(symbols.map((symbol, index) => [symbol, index]));
  return { symbols, cards: Uint32Array.from(faces, (face) => indexes.get(face) as number) };
}
