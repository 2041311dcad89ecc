import { type Board, symbolOn } from "./board.ts";
import { type Cell, cellAt, formatPosition } from "./cell.ts";
import { deal, previewOrder } from "./deal/deal.ts";
import { type CardState, Game, type Outcome, type View } from "./game.ts";
import { fail, ok, type Result } from "./result.ts";
import {
  type Header,
  type RecordedPick,
  recordPick,
  type Transcript,
} from "./transcript/transcript.ts";

/** How a card is drawn. `missed` and `previewed` cards are covered to the rule, but on show. */
export type Face =
  | { readonly state: "covered" }
  | { readonly state: Exclude<CardState, "covered"> | Showing["kind"]; readonly symbol: string };

/** Cards on show for a while. The front end calls `advance` after `ms`. */
export interface Showing {
  readonly kind: "missed" | "previewed";
  /** Empty in the rests of a preview. */
  readonly cells: ReadonlySet<Cell>;
  readonly ms: number;
}

const MISS_MS = 1000;
const PREVIEW = { cards: 8, firstRestMs: 1000, openMs: 900, restMs: 250 } as const;

/**
 * A game as people play it: the engine, the cards on show, and the transcript so far.
 * The terminal and the page both draw this, and bring their own timers.
 */
export class Table {
  readonly #header: Header;
  readonly #board: Board;
  readonly #game: Game;
  readonly #picks: RecordedPick[] = [];
  #showing: Showing | undefined;
  #upcoming: Iterator<Showing, undefined> | undefined;

  /** A new game, at the start of its preview if it has one. */
  constructor({ setup, startedAt }: Header) {
    this.#header = { setup, startedAt };
    this.#board = deal(setup);
    this.#game = new Game(this.#board, Math.max(1, setup.players.length));
    if (setup.preview) this.#upcoming = previewOf(previewOrder(setup));
    this.advance();
  }

  /** Carries on from a transcript, unless a pick in it is not what the board gives. */
  static resume(transcript: Transcript): Result<Table> {
    const table = new Table(transcript);
    for (const [index, recorded] of transcript.picks.entries()) {
      table.pick(cellAt(transcript.setup, recorded), recorded.t);
      const played = table.#picks[index];
      const agrees =
        played?.symbol === recorded.symbol &&
        played.outcome === recorded.outcome &&
        played.t === recorded.t &&
        (recorded.remaining ?? played.remaining) === played.remaining;
      if (!agrees) {
        const pick = `Pick ${index + 1} (${formatPosition(recorded)})`;
        return fail("illegal", `${pick} does not follow from the seed and the picks before it.`);
      }
      table.skip();
    }
    return ok(table);
  }

  get view(): View {
    return this.#game;
  }

  get showing(): Showing | undefined {
    return this.#showing;
  }

  /** The game so far. Its `picks` grow as play goes on. */
  get transcript(): Transcript {
    return { ...this.#header, picks: this.#picks };
  }

  /** Milliseconds of play at the last pick. */
  get elapsed(): number {
    return this.#picks.at(-1)?.t ?? 0;
  }

  faceAt(cell: Cell): Face {
    const state = this.#showing?.cells.has(cell) ? this.#showing.kind : this.#game.stateAt(cell);
    return state === "covered" ? { state } : { state, symbol: symbolOn(this.#board, cell) };
  }

  /** Covers whatever is on show, then picks: a player never waits. `t` is milliseconds of play. */
  pick(cell: Cell, t?: number): Outcome {
    this.skip();
    const outcome = this.#game.pick(cell);
    if (outcome.kind === "refused") return outcome;
    const time = t === undefined ? undefined : Math.max(t, this.elapsed);
    this.#picks.push(recordPick(this.#board, outcome, time));
    if (outcome.kind === "miss") {
      this.#showing = { kind: "missed", cells: new Set(outcome.covered), ms: MISS_MS };
    }
    return outcome;
  }

  /** Covers the cards on show, and moves a preview on to its next step. */
  advance(): void {
    this.#showing = this.#upcoming?.next().value;
  }

  /** Covers the cards on show, and drops the rest of a preview. */
  skip(): void {
    this.#upcoming = undefined;
    this.#showing = undefined;
  }
}

function* previewOf(order: readonly Cell[]): Generator<Showing, undefined> {
  for (let start = 0; start < order.length; start += PREVIEW.cards) {
    const restMs = start === 0 ? PREVIEW.firstRestMs : PREVIEW.restMs;
    yield { kind: "previewed", cells: new Set(), ms: restMs };
    const cells = new Set(order.slice(start, start + PREVIEW.cards));
    yield { kind: "previewed", cells, ms: PREVIEW.openMs };
  }
}
