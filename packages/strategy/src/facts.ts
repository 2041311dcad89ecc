import { type Cell, cellAt, type RecordedPick, type Setup, type Size } from "@pelman/core";

/** What everyone at the table knows before a card is turned. It has no seed, and so no board. */
export interface Facts {
  readonly cards: number;
  /** Copies of each symbol, where the deal fixes that. */
  readonly groupSize?: number;
  readonly seats: number;
}

/** What everyone at the table learns from a pick. Any accepted outcome of the engine is one. */
export interface Sighting {
  readonly cell: Cell;
  readonly symbol: string;
  readonly kind: RecordedPick["outcome"];
  /** Copies still covered, which an `open` pick tells. */
  readonly remaining?: number;
}

/** The public part of a set-up. */
export function factsOf({ deal, rows, cols, groupSize, players }: Setup): Facts {
  return {
    cards: rows * cols,
    groupSize: deal === "pairs" ? groupSize : undefined,
    seats: Math.max(1, players.length),
  };
}

/** What a recorded pick showed. */
export function sightingOf(size: Size, pick: RecordedPick): Sighting {
  const { symbol, outcome: kind, remaining } = pick;
  return { cell: cellAt(size, pick), symbol, kind, remaining };
}

/** Whether two players share a game of pairs, for which the best strategy is known. */
export function isDuel({ groupSize, seats }: Facts): boolean {
  return groupSize === 2 && seats === 2;
}
