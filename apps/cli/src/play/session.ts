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
import { rememberGame } from "../saved/data-folder.ts";
import type { Recorder } from "../saved/recorder.ts";

/** A game being played here: its table, its clock, and the file that each pick goes to. */
export class Session {
  readonly table: Table;
  /** Runs from the first pick to the win. */
  readonly clock: Stopwatch;
  readonly recorder: Recorder | undefined;
  #remembered = false;

  /** Carries on at a table whose picks so far are in the recorder's file. */
  constructor(table: Table, recorder: Recorder | undefined) {
    this.table = table;
    this.recorder = recorder;
    this.clock = new Stopwatch(() => Number(process.hrtime.bigint()) / 1e6, table.elapsed);
  }

  /** Deals a new game, and writes its header. */
  static start(setup: Setup, recorder: Recorder | undefined): Session {
    const header = { setup, startedAt: new Date().toISOString() };
    recorder?.write(formatHeader(header));
    return new Session(new Table(header), recorder);
  }

  /** Picks a card. The pick is in the file before anyone sees what it did. */
  pick(cell: Cell): Outcome {
    const outcome = this.table.pick(cell, this.clock.elapsed);
    if (outcome.kind === "refused") return outcome;
    if (this.table.view.won) this.clock.stop();
    else this.clock.start();

    if (!this.recorder) return outcome;
    this.recorder.write(formatPick(this.table.transcript.picks.at(-1) as RecordedPick));
    if (!this.#remembered) rememberGame(this.recorder.path);
    this.#remembered = true;
    return outcome;
  }
}
