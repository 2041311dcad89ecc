type Eventually<T> = T | Promise<T>;

/**
 * How the invariants drive a memory game. `Game` is whatever `start` returns. Rows and columns count
 * from 0, and any of the functions may be async.
 */
export interface Adapter<Game> {
  /** Starts a game with these cards, all covered. */
  start(cards: string[][]): Eventually<Game>;
  /** Turns a card, and after a miss covers the cards again. It may throw to refuse a pick. */
  pick(game: Game, row: number, col: number): unknown;
  /** What the player sees, in rows or as one list: a symbol, or `null` for a covered card. */
  board(game: Game): Eventually<readonly Seen[] | readonly (readonly Seen[])[]>;
  /** In a round, how many copies of its symbol are still covered. */
  remaining?(game: Game): Eventually<number | undefined>;
  won?(game: Game): Eventually<boolean>;
  /** For an engine that takes only the size from `start` and deals for itself: its cards, face up. */
  cards?(game: Game): Eventually<readonly Seen[] | readonly (readonly Seen[])[]>;
  /** The copies of each symbol: 2 for a game of pairs. By default groups have any size. */
  readonly groupSize?: number;
  /** The boards that the engine takes. By default, those of up to 5 rows and about 24 cards. */
  readonly sizes?: Sizes | readonly Sizes[];
  /** False leaves out picks that are off the board, for an engine that can never get one. */
  readonly offBoard?: boolean;
}

/** One size, or many: each side is a number, or the least and the most. */
export interface Sizes {
  readonly rows: number | readonly [least: number, most: number];
  readonly cols: number | readonly [least: number, most: number];
}

/** A card as an engine reports it. */
export type Seen = string | number | null | undefined;
