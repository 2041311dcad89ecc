import { type Cell, COVER, type Face, printable } from "@pelman/core";
import type { Turn } from "../judge/pairs/course.ts";
import type { Finding } from "../result/finding.ts";
import { captionOf, type FrameEvent } from "./event.ts";
import type { PairsReel, Shot } from "./pairs-reel.ts";
import { type Frame, linesAt, type Replay } from "./replay.ts";

/** A game of pairs to step through, on the boards that its program drew. */
export class PairsPlayback implements Replay {
  readonly rows: number;
  readonly cols: number;
  readonly frames: number;
  /** Whether a pick counted is for the program to say, so each typed line is one. */
  readonly picks: number;
  readonly timed: boolean;
  readonly reel: PairsReel;

  readonly #findings: readonly Finding[];

  /** `findings` are this game's. */
  constructor(reel: PairsReel, findings: readonly Finding[]) {
    this.rows = reel.rows;
    this.cols = reel.cols;
    this.frames = reel.shots.length;
    this.picks = this.frames - 1;
    this.timed = reel.timed;
    this.reel = reel;
    this.#findings = findings;
  }

  frameAt(wanted: number): Frame {
    const index = Math.max(0, Math.min(Math.trunc(wanted), this.frames - 1));
    const { shots, turns, lines, lastLine } = this.reel;
    const { typed, cards, sight, t } = shots[index] as Shot;
    const past = turns.filter(({ to }) => to <= index);
    const turn = past.findLast(({ to }) => to === index);
    const found = new Set(past.flatMap(({ outcome, cards }) => (outcome === "match" ? cards : [])));

    const faceAt = (cell: Cell): Face => {
      const face = sight[cell];
      if (face === null) return { state: "covered" };
      // A dot for a found card would pass for a cover.
      const symbol = face && face !== COVER ? printable(face) : " ";
      if (found.has(cell) || !face) return { state: "found", symbol };
      const missed = turn?.outcome === "miss" && turn.cards.includes(cell);
      return { state: missed ? "missed" : "open", symbol };
    };
    const event = this.#eventAt(index, turn, found);
    return {
      t,
      picked: cards.findLast((cell) => cell >= 0),
      typed: printable(typed),
      refused: false,
      event,
      caption: captionOf(event),
      lines: linesAt(lines, index, lastLine),
      findings: this.#findings.filter(({ at }) => at?.frame === index),
      faceAt,
      round: undefined,
      rounds: turns.filter(({ from, outcome }) => from <= index && outcome !== "refused").length,
      picks: index,
      won: found.size === this.rows * this.cols,
      turn: 0,
      scores: [found.size / 2],
    };
  }

  #eventAt(index: number, turn: Turn | undefined, found: ReadonlySet<Cell>): FrameEvent {
    if (index === 0) return { kind: "dealt" };
    const { shots, turns } = this.reel;
    const { typed, cards, sight } = shots[index] as Shot;
    if (cards.includes(-1)) return { kind: "no-card", typed };
    const shown = cards.map((cell) => printable(sight[cell] ?? ""));
    const faces = shown.every(Boolean) ? shown : [];
    if (turn?.outcome === "miss") return { kind: "no-pair", typed, faces };
    if (turn?.outcome === "match") {
      return { kind: found.size === this.rows * this.cols ? "last-pair" : "pair", typed, faces };
    }
    if (cards.some((cell) => found.has(cell))) return { kind: "found-before", typed };
    const latest = shots.slice(0, index + 1).flatMap((shot) => shot.cards);
    const opens = turns.some(({ from, to }) => from === index && to > index);
    if (!opens && latest.at(-1) === latest.at(-2)) return { kind: "same-card", typed };
    return turn ? { kind: "void", typed } : { kind: "first", typed, faces };
  }
}
