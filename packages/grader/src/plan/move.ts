import { type Board, type Cell, Game, symbolOn } from "@pelman/core";

/**
 * A kind of card to pick. `match` and `miss` start a round if none is on, with a symbol that has
 * other copies; `single` is a symbol's only copy; `missed` was covered by the last miss, and
 * `fresh` was not; `open` and `found` are up, and should be refused. `round` goes on matching until the round ends.
 */
export const AIMS = [
  "match",
  "miss",
  "single",
  "missed",
  "fresh",
  "open",
  "found",
  "round",
] as const;

/** A move that makes sense on any board. `choice` picks among the cards that fit. */
export interface Aimed {
  readonly aim: (typeof AIMS)[number];
  readonly choice: number;
}

/** What a pick should do. `won` is the last group being found; `up` and `kept` are refusals. */
export type Effect = "open" | "found" | "won" | "miss" | "up" | "kept";

/** Whether a pick was of a card that is up. */
export function isRefusal(effect: Effect | undefined): boolean {
  return effect === "up" || effect === "kept";
}

/** A game as it should be going, which says where moves land. */
export class Model {
  readonly board: Board;
  readonly game: Game;
  #missed: readonly Cell[] = [];

  constructor(board: Board, picks: readonly Cell[] = []) {
    this.board = board;
    this.game = new Game(board);
    for (const cell of picks) this.pick(cell);
  }

  pick(cell: Cell): Effect {
    const outcome = this.game.pick(cell);
    if (outcome.kind === "miss") this.#missed = outcome.covered;
    if (outcome.kind !== "refused") return this.game.won ? "won" : outcome.kind;
    return this.game.stateAt(cell) === "open" ? "up" : "kept";
  }

  /**
   * The cards that a move means, none if none fits. Each is to be picked before the next is asked
   * for.
   */
  *cardsFor({ aim, choice }: Aimed): Generator<Cell> {
    do {
      const cells = this.#fitting(aim);
      if (cells.length === 0) return;
      yield cells[choice % cells.length] as Cell;
    } while (aim === "round" && this.game.round);
  }

  #fitting(aim: Aimed["aim"]): readonly Cell[] {
    const { board, game } = this;
    const cells = [...board.cards.keys()];
    if (aim === "open" || aim === "found")
      return cells.filter((cell) => game.stateAt(cell) === aim);
    const isCovered = (cell: Cell): boolean => game.stateAt(cell) === "covered";
    if (aim === "missed") return this.#missed.filter(isCovered);

    const covered = cells.filter(isCovered);
    const isSingle = (cell: Cell): boolean =>
      board.cards.filter((card) => card === board.cards[cell]).length === 1;
    if (aim === "single") return covered.filter(isSingle);
    if (aim === "fresh")
      return covered.filter((cell) => !this.#missed.includes(cell) && !isSingle(cell));
    const sought = game.round?.symbol;
    if (sought === undefined)
      return aim === "round" ? covered : covered.filter((cell) => !isSingle(cell));
    return covered.filter((cell) => (symbolOn(board, cell) === sought) === (aim !== "miss"));
  }
}
