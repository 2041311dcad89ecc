import type { Board } from "./board.ts";
import type { Cell, Size } from "./cell.ts";
import { deal } from "./deal/deal.ts";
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

const NO_ROUND = -1;
const UP = 1;

/** The rule of the game. It has no clock and no I/O, and a pick costs the same on any board. */
export class Game implements View {
  readonly rows: number;
  readonly cols: number;
  readonly #symbols: readonly string[];
  /**
   * For each cell, its symbol's index times two, plus one while it is up. One narrow array keeps
   * even a million cards in the processor's cache.
   */
  readonly #cells: Uint8Array | Uint32Array;
  /** For each symbol, its copies that are not yet found. */
  readonly #unfound: Uint32Array;
  readonly #scores: number[];
  /** The cards that are up in the round being played, and their symbol. */
  #open: Cell[] = [];
  #sought = NO_ROUND;
  #rounds = 0;
  #picks = 0;
  #foundCards = 0;
  #turn = 0;

  constructor(board: Board, players = 1) {
    this.rows = board.rows;
    this.cols = board.cols;
    this.#symbols = board.symbols;
    this.#scores = new Array<number>(players).fill(0);
    this.#cells = new (board.symbols.length <= 128 ? Uint8Array : Uint32Array)(board.cards.length);
    this.#unfound = new Uint32Array(board.symbols.length);
    for (let cell = 0; cell < board.cards.length; cell++) {
      const card = board.cards[cell] as number;
      this.#cells[cell] = card << 1;
      this.#unfound[card] = (this.#unfound[card] as number) + 1;
    }
  }

  get round(): Round | undefined {
    if (this.#sought === NO_ROUND) return undefined;
    return { symbol: this.#symbol(this.#sought), remaining: this.#remaining() };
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
    return this.#foundCards === this.#cells.length;
  }

  get turn(): number {
    return this.#turn;
  }

  get scores(): readonly number[] {
    return [...this.#scores];
  }

  stateAt(cell: Cell): CardState {
    const state = this.#cells[cell] as number;
    if (!(state & UP)) return "covered";
    return this.#unfound[state >> 1] === 0 ? "found" : "open";
  }

  symbolAt(cell: Cell): string | undefined {
    const state = this.#cells[cell] as number;
    return state & UP ? this.#symbol(state >> 1) : undefined;
  }

  /** Turns a card for the player whose turn it is. */
  pick(cell: Cell): Outcome {
    const state = this.#cells[cell];
    if (state === undefined) return { kind: "refused", reason: "off-board" };
    if (state & UP) return { kind: "refused", reason: "face-up" };

    const card = state >> 1;
    this.#cells[cell] = state | UP;
    this.#picks++;
    if (this.#sought === NO_ROUND) {
      this.#rounds++;
      this.#sought = card;
      this.#open = [cell];
    } else {
      this.#open.push(cell);
    }

    const symbol = this.#symbol(card);
    if (card !== this.#sought) {
      const sought = this.#symbol(this.#sought);
      for (const open of this.#open) this.#cells[open] = (this.#cells[open] as number) & ~UP;
      this.#sought = NO_ROUND;
      this.#turn = (this.#turn + 1) % this.#scores.length;
      return { kind: "miss", cell, symbol, sought, covered: this.#open };
    }
    const remaining = this.#remaining();
    if (remaining > 0) return { kind: "open", cell, symbol, remaining };

    this.#sought = NO_ROUND;
    this.#unfound[card] = 0;
    this.#foundCards += this.#open.length;
    this.#scores[this.#turn] = (this.#scores[this.#turn] as number) + 1;
    return { kind: "found", cell, symbol, group: this.#open };
  }

  #symbol(card: number): string {
    return this.#symbols[card] as string;
  }

  #remaining(): number {
    return (this.#unfound[this.#sought] as number) - this.#open.length;
  }
}

/** Deals a set-up and seats its players. */
export function startGame(setup: Setup): Game {
  return new Game(deal(setup), Math.max(1, setup.players.length));
}
