import type { Cell, Face, Size } from "@pelman/core";
import { batch, createSignal } from "solid-js";

/** How a card is drawn. One that is `closing` is still on show while its cover slides back. */
export type Look = Face | { readonly state: "closing"; readonly symbol: string };

/** How each card of a board is drawn, with a signal for each, so that a change redraws no other. */
export interface Looks extends Size {
  at(cell: Cell): Look;
  /** Reads these cards again; by default, all of them. */
  refresh(cells?: Iterable<Cell>): void;
}

/** Follows a board whose cards `lookAt` describes. */
export function createLooks({ rows, cols }: Size, lookAt: (cell: Cell) => Look): Looks {
  const signals = Array.from({ length: rows * cols }, (_, cell) =>
    createSignal(lookAt(cell), { equals: alike }),
  );
  return {
    rows,
    cols,
    at: (cell) => signals[cell]?.[0]() as Look,
    refresh: (cells = signals.keys()) =>
      batch(() => {
        for (const cell of cells) signals[cell]?.[1](lookAt(cell));
      }),
  };
}

/** The symbol that a card shows, if it shows one. */
export function symbolOf(look: Look): string | undefined {
  return look.state === "covered" ? undefined : look.symbol;
}

function alike(a: Look, b: Look): boolean {
  return a.state === b.state && symbolOf(a) === symbolOf(b);
}
