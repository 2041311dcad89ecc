import {
  type Cell,
  formatHeader,
  formatPick,
  type Outcome,
  type RecordedPick,
  type Setup,
  Stopwatch,
  Table,
} from "@pelman/core";
import type { DealtDeck } from "../decks/dealt-deck.ts";
import type { GameFile } from "../saved/game-file.ts";

/** A board to play: its set-up, and the deck that lies on it if it has one. */
export interface Dealt {
  readonly setup: Setup;
  readonly deck?: DealtDeck;
}

/** A game being played here: its table, its clock, and the file that each pick goes to. */
export class Session {
  readonly table: Table;
  /** Runs from the first pick to the win, but not in a pause. */
  readonly clock: Stopwatch;
  readonly recorder: GameFile | undefined;
  readonly deck: DealtDeck | undefined;

  /** Carries on at a table whose picks so far are in the recorder's file. */
  constructor(table: Table, recorder: GameFile | undefined, deck?: DealtDeck) {
    this.table = table;
    this.recorder = recorder;
    this.deck = deck;
    this.clock = new Stopwatch(() => Number(process.hrtime.bigint()) / 1e6, table.elapsed);
    if (recorder) deck?.keep();
    // Symbols give away which cards belong together.
    if (table.transcript.setup.deck && !deck) recorder?.note("shown", table.transcript);
  }

  /** Deals a new game, and writes its header. */
  static start({ setup, deck }: Dealt, recorder: GameFile | undefined): Session {
    const header = { setup, startedAt: new Date().toISOString() };
    recorder?.write(formatHeader(header));
    recorder?.note("dealt", header);
    return new Session(new Table(header), recorder, deck);
  }

  /** Picks a card. The pick is in the file before anyone sees what it did. */
  pick(cell: Cell): Outcome {
    const outcome = this.table.pick(cell, this.clock.elapsed);
    if (outcome.kind === "refused") return outcome;
    const { view, transcript } = this.table;
    if (view.won) this.clock.stop();
    else this.clock.start();

    this.recorder?.write(formatPick(transcript.picks.at(-1) as RecordedPick));
    this.recorder?.note("played", transcript);
    if (view.won) this.recorder?.note("won", transcript);
    return outcome;
  }

  /** Covers the cards on show, and moves a preview on to its next step. */
  advance(): void {
    this.table.advance();
    if (this.table.showing?.cells.size) this.recorder?.note("previewed", this.table.transcript);
  }

  /** Runs the clock again, if the game has begun and is not over. */
  carryOn(): void {
    const { picks, won } = this.table.view;
    if (picks > 0 && !won) this.clock.start();
  }
}
