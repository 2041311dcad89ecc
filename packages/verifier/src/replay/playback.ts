import {
  type Cell,
  COVER,
  type Face,
  formatPosition,
  Game,
  positionOf,
  printable,
  type RecordedPick,
  recordPick,
  type Setup,
  symbolOn,
  type Transcript,
} from "@pelman/core";
import type { Grid } from "../grid.ts";
import type { Finding } from "../result/finding.ts";
import { Course } from "./course.ts";
import { captionOf, type FrameEvent } from "./event.ts";
import { NONSENSE, type Reel, symbolIn } from "./reel.ts";
import { type Frame, linesAt, type Replay } from "./replay.ts";

/** A game to step through. A frame costs no more than its round, wherever it is. */
export class Playback implements Replay {
  readonly rows: number;
  readonly cols: number;
  readonly frames: number;
  readonly timed: boolean;
  readonly setup: Setup | undefined;
  readonly reel: Reel;

  readonly #findings: readonly Finding[];
  readonly #legal: boolean;
  #transcript: Transcript | undefined;
  #plotted: Course | undefined;

  /** `findings` are this game's. */
  constructor(reel: Reel, findings: readonly Finding[]) {
    this.rows = reel.board.rows;
    this.cols = reel.board.cols;
    this.frames = reel.cells.length;
    this.timed = reel.times.length > 1 && reel.times.findLastIndex(Number.isNaN) === 0;
    this.setup = reel.header?.setup;
    this.reel = reel;
    this.#findings = findings;
    this.#legal = findings.every(({ kind }) => kind !== "logic");
  }

  get picks(): number {
    return this.#course.picks.at(-1) as number;
  }

  get play(): Replay["play"] {
    const { setup, reel } = this;
    const known = this.#legal && (setup || this.#course.wonAt < this.frames);
    return known ? { board: reel.board, cells: reel.cells, setup } : undefined;
  }

  get transcript(): Transcript | undefined {
    if (this.#legal) this.#transcript ??= transcriptOf(this.reel);
    return this.#transcript;
  }

  /** A review has no need of it. */
  get #course(): Course {
    this.#plotted ??= new Course(this.reel);
    return this.#plotted;
  }

  frameAt(wanted: number): Frame {
    const index = Math.max(0, Math.min(Math.trunc(wanted), this.frames - 1));
    const { board, cells, lines, lastLine, stated, drawn, ownNotation } = this.reel;
    const course = this.#course;
    const cell = cells[index] as Cell;
    const turned = course.turnedAt(index);
    const up = new Set(turned);
    const event = this.#eventAt(index, turned[0] as Cell);
    const findings = this.#findings.filter(({ at }) => at?.frame === index);
    const grid: Grid | null =
      findings.find(({ boards }) => boards)?.boards?.shown ?? JSON.parse(drawn[index] ?? "null");

    const faceAt = (at: Cell): Face => {
      const found = (course.foundAt[at] as number) <= index;
      const dealt = found || up.has(at) ? symbolOn(board, at) : COVER;
      const recorded =
        at === cell && stated.has(index) ? printable(stated.get(index) as string) : dealt;
      const symbol = grid ? (symbolIn(grid, this, at) ?? COVER) : recorded;
      if (symbol === COVER) return { state: "covered" };
      if (found) return { state: "found", symbol };
      return { state: event.kind === "miss" && up.has(at) ? "missed" : "open", symbol };
    };
    const remaining = course.remaining[index] as number;
    return {
      t: course.times[index] as number,
      picked: cell < 0 ? undefined : cell,
      typed: ownNotation && "typed" in event ? event.typed : undefined,
      refused: index > 0 && course.kindAt(index) === "refused",
      event,
      caption: captionOf(event),
      lines: linesAt(lines, index, lastLine),
      findings,
      faceAt,
      round: remaining > 0 ? { symbol: symbolOn(board, turned[0] as Cell), remaining } : undefined,
      rounds: course.rounds[index] as number,
      picks: course.picks[index] as number,
      won: index >= course.wonAt,
      turn: course.turns[index] as number,
      scores: course.scores.map((score) => score[index] as number),
    };
  }

  #eventAt(index: number, first: Cell): FrameEvent {
    if (index === 0) return { kind: "dealt" };
    const { board, cells } = this.reel;
    const course = this.#course;
    const cell = cells[index] as Cell;
    const typed = this.reel.typed.get(index) ?? formatPosition(positionOf(board, cell));
    if (cell < 0) return { kind: cell === NONSENSE ? "nonsense" : "off-board", typed };
    const symbol = symbolOn(board, cell);
    switch (course.kindAt(index)) {
      case "refused":
        return { kind: "face-up", typed };
      case "open":
        return { kind: "open", typed, symbol, remaining: course.remaining[index] as number };
      case "miss":
        return { kind: "miss", typed, symbol, sought: symbolOn(board, first), first };
      case "found":
        return { kind: index === course.wonAt ? "won" : "found", typed, symbol };
    }
  }
}

function transcriptOf({ board, header, cells, times }: Reel): Transcript | undefined {
  if (!header) return undefined;
  const game = new Game(board);
  const picks: RecordedPick[] = [];
  cells.forEach((cell, frame) => {
    const outcome = game.pick(cell);
    const t = Number.isNaN(times[frame]) ? undefined : times[frame];
    if (outcome.kind !== "refused") picks.push(recordPick(board, outcome, t));
  });
  return { ...header, picks };
}
