import {
  type Board,
  type Cell,
  Game,
  type Outcome,
  type Round,
  type Size,
  symbolOn,
} from "@pelman/core";

/**
 * The game as a program is taken to have it. The engine plays it; after a fault it is taken up
 * again from what the program shows, so that the rest can be judged.
 */
export class GameState implements Size {
  readonly rows: number;
  readonly cols: number;
  /** Accepted picks. */
  picks = 0;
  /** Every card that a miss has covered. */
  readonly missed = new Set<Cell>();
  readonly #board: Board;
  #game: Game;
  #open: Cell[] = [];

  constructor(board: Board) {
    this.rows = board.rows;
    this.cols = board.cols;
    this.#board = board;
    this.#game = new Game(board);
  }

  get round(): Round | undefined {
    return this.#game.round;
  }

  /** The cards that are up in the round. A pick that ends the round leaves this list as it is. */
  get open(): readonly Cell[] {
    return this.#open;
  }

  get won(): boolean {
    return this.#game.won;
  }

  get foundCards(): number {
    return this.#game.foundCards;
  }

  /** The symbol of a card, up or not. */
  faceOf(cell: Cell): string {
    return symbolOn(this.#board, cell);
  }

  isUp(cell: Cell): boolean {
    return this.#game.stateAt(cell) !== "covered";
  }

  /** The symbol that a card should show, if it should be up. */
  readonly shows = (cell: Cell): string | undefined =>
    this.isUp(cell) ? this.faceOf(cell) : undefined;

  pick(cell: Cell): Outcome {
    const outcome = this.#game.pick(cell);
    if (outcome.kind === "refused") return outcome;
    this.picks++;
    if (outcome.kind === "open") this.#open.push(cell);
    else this.#open = [];
    if (outcome.kind === "miss") for (const covered of outcome.covered) this.missed.add(covered);
    return outcome;
  }

  /** Goes on with the cards `up`. Those of `open` that are like the last are a round in progress. */
  resume(up: readonly Cell[], open: readonly Cell[] = []): void {
    const { symbols, cards } = this.#board;
    const shown = new Set(up);
    const last = open.findLast((cell) => shown.has(cell)) ?? -1;
    const round = new Set(open.filter((cell) => shown.has(cell) && cards[cell] === cards[last]));
    // The cards that lie up for good become one group, which the engine then finds.
    const kept = up.filter((cell) => !round.has(cell));
    const rest = cards.slice();
    for (const cell of kept) rest[cell] = symbols.length;
    this.#game = new Game({ ...this.#board, symbols: [...symbols, ""], cards: rest });
    for (const cell of [...kept, ...round]) this.#game.pick(cell);
    this.#open = this.#game.round ? [...round] : [];
  }
}
