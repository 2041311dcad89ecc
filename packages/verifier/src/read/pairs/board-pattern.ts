import type { Size } from "@pelman/core";
import type { Sight, Sketch } from "../../observation.ts";
import { RowPattern, type RowReading } from "./row-pattern.ts";

/** A board among some lines. */
export interface Placed {
  readonly sight: Sight;
  /** The index of its first row's line, and of the line after its last. */
  readonly start: number;
  readonly end: number;
}

interface Fit extends Placed {
  readonly merit: number;
}

/** What a sentence has, and a card seldom does. */
const PROSE = /\p{Ll}{3}|\p{L}[.!?:,]$/u;

const WIDE = 6;

/** Finds a program's boards in its output, from how it draws a covered one. */
export class BoardPattern implements Size {
  readonly sketch: Sketch;
  readonly rows: number;
  readonly cols: number;
  /** What each card shows while it is covered. A last row may be short. */
  readonly covers: readonly string[];
  readonly #rows: readonly RowPattern[];
  /** Lines from one row to the next. */
  readonly #gap: number;
  /** Characters up to the end of the last card. */
  readonly #width: number;
  /** Characters from one card to the next. */
  readonly #pitch: number;

  constructor(sketch: Sketch) {
    const { lines, spans, cols } = sketch;
    this.sketch = sketch;
    this.#gap = spans.length > 1 ? (lines.length - 3) / (spans.length - 1) : 1;
    this.#rows = spans.map((row, index) => new RowPattern(lines[1 + index * this.#gap] ?? "", row));
    this.covers = this.#rows.flatMap(({ covers }) => covers);
    const [[first = 0] = [], [second = 0] = []] = spans[0] ?? [];
    this.#pitch = lines[1]?.includes("\t") ? WIDE : second - first;
    this.#width = spans[0]?.at(-1)?.[1] ?? 0;
    this.cols = cols;
    this.rows = Math.ceil(this.covers.length / cols);
  }

  /** Whether covered cards show their numbers, which a sentence may have by chance. */
  get #numbered(): boolean {
    return /^\d+$/.test(this.covers[1] ?? "") && this.covers[0] !== this.covers[1];
  }

  /** The boards in some lines. Where they could lie in several ways, the way that fits best. */
  boardsIn(lines: readonly string[]): Placed[] {
    const fits = lines.map((_, start) => this.#fitAt(lines, start));
    const merits = new Array<number>(lines.length + 1).fill(0);
    const taking = (fit: Fit | undefined): number =>
      fit ? fit.merit + (merits[fit.end] as number) : -1;
    for (let start = lines.length - 1; start >= 0; start--) {
      merits[start] = Math.max(taking(fits[start]), merits[start + 1] as number);
    }
    const boards: Placed[] = [];
    for (let start = 0; start < lines.length; start++) {
      const fit = fits[start];
      if (!fit || taking(fit) < (merits[start] as number)) continue;
      // With a blank row at one end, nothing may tell which end that is.
      const slides = fit.sight.includes("") && taking(fit) === merits[start + 1];
      if (!slides) boards.push(fit);
      start = fit.end - 1 + (slides ? this.#gap * (this.#rows.length - 1) : 0);
    }
    return boards;
  }

  /** Whether a line has the covers of one of the rows, so that it is part of some board. */
  isRow(line: string): boolean {
    return this.#rows.some((row) => {
      const { cards = [], exact } = row.read(line) ?? {};
      return exact && cards.filter((card, col) => card && card === row.covers[col]).length > 1;
    });
  }

  /** Whether a board among some lines has one more row above or below it than this pattern knows of. */
  fallsShortIn(lines: readonly string[]): boolean {
    const isRow = (line: string | undefined): boolean =>
      line !== undefined && this.#rows[0]?.read(line)?.exact === true;
    return this.boardsIn(lines).some(
      ({ start, end }) => isRow(lines[start - this.#gap]) || isRow(lines[end - 1 + this.#gap]),
    );
  }

  /** Whether the lines between a board's rows are not the covered board's, as when a card is a picture. */
  changesBetweenRows(lines: readonly string[]): boolean {
    return this.#between(lines).includes(false);
  }

  /** For each line between a board's rows, whether it is as in the covered board. */
  #between(lines: readonly string[]): boolean[] {
    // What stands to the right of the board may be a score.
    const marks = (line = ""): string => line.slice(0, this.#width).replace(/\s/g, "");
    return lines.flatMap((line, index) =>
      index % this.#gap === 0 ? [] : marks(line) === marks(this.sketch.lines[index + 1]),
    );
  }

  #fitAt(lines: readonly string[], start: number): Fit | undefined {
    const end = start + this.#gap * (this.#rows.length - 1) + 1;
    if (end > lines.length) return undefined;
    const readings: RowReading[] = [];
    for (const [index, row] of this.#rows.entries()) {
      const reading = row.read(lines[start + index * this.#gap] as string);
      if (!reading) return undefined;
      readings.push(reading);
    }
    const between = this.#between(lines.slice(start, end));
    if (between.length > 0 && !between.includes(true)) return undefined;
    const cards = readings.flatMap((reading) => reading.cards);
    const sight = cards.map((card, cell) => (card === this.covers[cell] ? null : card));
    const { lines: drawn } = this.sketch;
    const context = [
      [drawn[0], lines[start - 1]],
      [drawn.at(-1), lines[end]],
    ].filter(([due, line]) => due?.trim() && due.trim() === line?.trim()).length;

    const exact = readings.every((reading) => reading.exact);
    const paired = new Set(cards).size <= cards.length - Math.max(1, cards.length / 4);
    const marked = readings.every((reading) => reading.marked);
    if (!(sight.includes(null) || (exact && paired) || marked)) return undefined;
    // A few words may stand where cards would, but only wide cards leave room for words.
    const wordy = readings.some((one) => !one.exact && one.cards.some((card) => PROSE.test(card)));
    if (wordy && this.#pitch < WIDE) return undefined;
    // A typed number would otherwise be a row from which all else has been taken.
    if (!exact && cards.filter(Boolean).length < 2) return undefined;
    const likeRows = readings.map(({ cards: row, exact: whole, marked: framed }, index) => {
      const faces = row.filter((card, col) => card !== this.#rows[index]?.covers[col]);
      if (!framed && isSentence(faces))
        return whole && faces.length < row.length && !this.#numbered ? -1 : -Infinity;
      if (faces.length < row.length) return 3;
      if (row.some((card) => PROSE.test(card))) return whole ? 1 : -1;
      return whole ? 3 : Number(row.some(Boolean));
    });
    const merit = likeRows.reduce<number>(
      (sum, one) => sum + one,
      1 + 2 * context + between.filter(Boolean).length,
    );
    if (merit === -Infinity) return undefined;
    // One whole board must outweigh two halves that have borrowed blank lines.
    return { sight, start, end, merit: Math.max(1, merit) ** 2 };
  }
}

/** The faces of a deck are all of a kind, and the words of a sentence are not. */
function isSentence(faces: readonly string[]): boolean {
  const kinds = faces
    .filter((face) => /[\p{L}\d]/u.test(face))
    .map((face) =>
      face
        .replace(/\p{Ll}+/gu, "a")
        .replace(/\p{Lu}+/gu, "A")
        .replace(/\d+/g, "0"),
    );
  const isMixed = new Set(kinds).size > 1 || kinds.some((kind) => /[.!?:,]$/.test(kind));
  return isMixed && faces.some((face) => PROSE.test(face));
}
