import { type Cell, COVER, type Face, printable, quote } from "@pelman/core";
import type { Turn } from "../judge/pairs/course.ts";
import type { PairsStep, Sight } from "../observation.ts";
import type { Finding } from "../result/finding.ts";
import type { KeptPairs } from "./kept-games.ts";
import { EVEN_PACE_MS, type Frame, type Replay } from "./replay.ts";

/** A game of pairs to step through, on the boards that its program drew. */
export class PairsPlayback implements Replay {
  readonly rows: number;
  readonly cols: number;
  readonly frames: number;

  readonly #kept: KeptPairs;
  readonly #findings: readonly Finding[];
  /** For each frame. */
  readonly #sights: Sight[] = [];
  readonly #times: number[] = [];

  /** `findings` are this game's. */
  constructor(kept: KeptPairs, findings: readonly Finding[]) {
    const { board, steps } = kept;
    this.rows = board.rows;
    this.cols = board.cols;
    this.frames = steps.length;
    this.#kept = kept;
    this.#findings = findings;
    const began = steps[0]?.t ?? 0;
    let drawn: Sight = board.covers.map(() => null);
    for (const [index, { boards, cards, t }] of steps.entries()) {
      const sights = index === 0 ? [] : boards.map(({ sight }) => sight);
      drawn = sights.at(-1) ?? drawn;
      this.#sights.push(sights.find((sight) => cards.some((cell) => sight[cell])) ?? drawn);
      const last = this.#times.at(-1) ?? -EVEN_PACE_MS;
      this.#times.push(Math.max(last, t === undefined ? last + EVEN_PACE_MS : t - began));
    }
  }

  frameAt(wanted: number): Frame {
    const index = Math.max(0, Math.min(Math.trunc(wanted), this.frames - 1));
    const { board, steps, turns } = this.#kept;
    const step = steps[index] as PairsStep;
    const sight = this.#sights[index] as Sight;
    const past = turns.filter(({ to }) => to <= index);
    const turn = past.findLast(({ to }) => to === index);
    const found = new Set(past.flatMap(({ outcome, cards }) => (outcome === "match" ? cards : [])));
    const won = found.size === board.covers.length;

    const faceAt = (cell: Cell): Face => {
      const face = sight[cell];
      if (face === null) return { state: "covered" };
      // A dot for a found card would pass for a cover.
      const symbol = face && face !== COVER ? printable(face) : " ";
      if (found.has(cell) || !face) return { state: "found", symbol };
      const missed = turn?.outcome === "miss" && turn.cards.includes(cell);
      return { state: missed ? "missed" : "open", symbol };
    };
    const picked = step.cards.findLast((cell) => cell >= 0);
    return {
      t: this.#times[index] as number,
      picked,
      typed: printable(step.typed),
      caption: index === 0 ? "The cards are dealt." : this.#captionOf(index, turn, found),
      findings: this.#findings.filter(({ at }) => at?.frame === index),
      faceAt,
      round: undefined,
      rounds: turns.filter(({ from, outcome }) => from <= index && outcome !== "refused").length,
      won,
      turn: 0,
      scores: [found.size / 2],
    };
  }

  #captionOf(index: number, turn: Turn | undefined, found: ReadonlySet<Cell>): string {
    const { board, steps } = this.#kept;
    const { typed, cards } = steps[index] as PairsStep;
    if (cards.includes(-1)) return `${quote(typed)} names no card.`;
    const pick = printable(typed);
    const faces = cards.map((cell) => printable(this.#sights[index]?.[cell] ?? ""));
    const card = faces.every(Boolean) ? `${pick} is ${faces.join(" and ")}` : pick;
    if (turn?.outcome === "miss") return `${card}: a miss.`;
    if (turn?.outcome === "match")
      return `${card}: a pair${found.size === board.covers.length ? ", and the game is won" : ""}.`;
    if (cards.some((cell) => found.has(cell))) return `${pick}: already found.`;
    const latest = steps
      .slice(0, index + 1)
      .flatMap((step) => step.cards)
      .slice(-2);
    const opens = this.#kept.turns.some(({ from, to }) => from === index && to > index);
    if (!opens && latest[0] === latest[1]) return `${pick}: the same card again.`;
    return turn ? `${pick}: the turn does not count.` : `${card}: the first card.`;
  }
}
