import { type Board, symbolOn } from "./board.ts";
import type { Cell, Size } from "./cell.ts";
import { deal } from "./deal.ts";
import type { Setup } from "./setup.ts";

/**
 * What turning a card did. `group` and `covered` list the round's cards in order, this one last;
 * `sought` is the symbol of the round that a miss ended.
 */
export type Accepted = { readonly cell: Cell; readonly symbol: string } & (
  | { readonly kind: "open"; readonly remaining: number }
  | { readonly kind: "found"; readonly group: readonly Cell[] }
  | { readonly kind: "miss"; readonly sought: string; readonly covered: readonly Cell[] }
);

/** A pick that changed nothing. */
export interface Refused {
  readonly kind: "refused";
  readonly reason: "off-board" | "face-up";
}

/** What came of a pick. */
export type Outcome = Accepted | Refused;

/** A card is covered, up in the round being played, or up for good. */
export type CardState = "covered" | "open" | "found";

/** The round being played. */
export interface Round {
  readonly symbol: string;
  /** Copies of the symbol that are still covered. */
  readonly remaining: number;
}

/** All that a player can see. Nothing here tells what a covered card is. */
export interface View extends Size {
  /** Undefined between rounds. */
  readonly round: Round | undefined;
  /** Rounds begun so far. */
  readonly rounds: number;
  /** Picks accepted so far. */
  readonly picks: number;
  readonly foundCards: number;
  readonly won: boolean;
  /** The index of the player to pick. */
  readonly turn: number;
  /** Groups found, for each player. */
  readonly scores: readonly number[];
  stateAt(cell: Cell): CardState;
  /** A card's symbol if it is up. */
  symbolAt(cell: Cell): string | undefined;
}

/** The rule of the game. It has no clock and no I/O, and a pick costs the same on any board. */
export class Game implements View {
  readonly rows: number;
  readonly cols: number;
  readonly #board: Board;
  /** For each symbol, its copies that are not yet found. */
  readonly #unfound: Uint32Array;
  /** For each cell, the round that last turned it. Ending a round thus covers its cards at once. */
  readonly #turnedIn: Uint32Array;
  readonly #scores: number[];
  #open: Cell[] = [];
  #rounds = 0;
  #picks = 0;
  #foundCards = 0;
  #turn = 0;

  constructor(board: Board, players = 1) {
    this.rows = board.rows;
    this.cols = board.cols;
    this.#board = board;
    this.#turnedIn = new Uint32Array(board.cards.length);
    this.#scores = new Array<number>(players).fill(0);
    this.#unfound = new Uint32Array(board.symbols.length);
    for (const card of board.cards) this.#unfound[card] = (this.#unfound[card] as number) + 1;
  }

  get round(): Round | undefined {
    const first = this.#open[0];
    if (first === undefined) return undefined;
    return { symbol: symbolOn(this.#board, first), remaining: this.#remaining(first) };
  }

  get rounds(): number {
    return this.#rounds;
  }

  get picks(): number {
    return this.#picks;
  }

  get foundCards(): number {
    return this.#foundCards;
  }

  get won(): boolean {
    return this.#foundCards === this.#turnedIn.length;
  }

  get turn(): number {
    return this.#turn;
  }

  get scores(): readonly number[] {
    return [...this.#scores];
  }

  stateAt(cell: Cell): CardState {
    if (this.#unfound[this.#board.cards[cell] as number] === 0) return "found";
    return this.#open.length > 0 && this.#turnedIn[cell] === this.#rounds ? "open" : "covered";
  }

  symbolAt(cell: Cell): string | undefined {
    return this.stateAt(cell) === "covered" ? undefined : symbolOn(this.#board, cell);
  }

  /** Turns a card for the player whose turn it is. */
  pick(cell: Cell): Outcome {
    const card = this.#board.cards[cell];
    if (card === undefined) return { kind: "refused", reason: "off-board" };
    if (this.stateAt(cell) !== "covered") return { kind: "refused", reason: "face-up" };

    const cells = this.#open;
    if (cells.length === 0) this.#rounds++;
    cells.push(cell);
    this.#turnedIn[cell] = this.#rounds;
    this.#picks++;

    const symbol = symbolOn(this.#board, cell);
    const first = cells[0] as Cell;
    if (card !== this.#board.cards[first]) {
      this.#open = [];
      this.#turn = (this.#turn + 1) % this.#scores.length;
      return { kind: "miss", cell, symbol, sought: symbolOn(this.#board, first), covered: cells };
    }
    const remaining = this.#remaining(cell);
    if (remaining > 0) return { kind: "open", cell, symbol, remaining };

    this.#open = [];
    this.#unfound[card] = 0;
    this.#foundCards += cells.length;
    this.#scores[this.#turn] = (this.#scores[this.#turn] as number) + 1;
    return { kind: "found", cell, symbol, group: cells };
  }

  #remaining(openCell: Cell): number {
    return (this.#unfound[this.#board.cards[openCell] as number] as number) - this.#open.length;
  }
}

/** Deals a set-up and seats its players. */
export function startGame(setup: Setup): Game {
  return new Game(deal(setup), Math.max(1, setup.players.length));
}
