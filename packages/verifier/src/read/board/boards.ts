import { COVER, type Size } from "@pelman/core";
import type { Drawing, Line } from "../../observation.ts";
import type { Grid } from "../../result/finding.ts";
import { memo } from "../memo.ts";
import { answerIn, templateOf } from "../typed-line.ts";
import { longestRow, type Survey, splitPrefix } from "./board-layout.ts";
import { cellsIn, nestedRows } from "./row-layout.ts";
import { bestReading, type Row } from "./whole-boards.ts";

/** The text between two boards, and the second of them. */
export interface Gap {
  readonly text: readonly Line[];
  /** The last board before the text. */
  readonly before?: Grid;
  /** Absent at the end, and where a long text is passed on in parts. */
  readonly board?: Drawing;
  /** That board, and those that follow it before anything more could have been typed. */
  readonly upcoming?: readonly Grid[];
  /** A row of a board whose other rows could not be read. */
  readonly garbled?: Line;
}

const LONGEST_TEXT = 2000;
const MOST_UPCOMING = 4;
const LONGEST_PROMPTED = 300;
/** How many lines a turn may have and still wait for the rest of a board. */
const LONGEST_PATIENCE = 60;

/** Tells a program's boards from its text, and learns its symbols on the way. */
export class BoardReader {
  /** The symbols that were given, and those seen on boards so far. */
  readonly symbols: Set<string>;
  /** The first row that does not look like the sample's. */
  unlike: Line | undefined;
  readonly #survey: Survey;
  readonly #given: boolean;
  readonly #cellsIn: (text: string) => readonly string[];
  #before: Grid | undefined;

  constructor(survey: Survey, symbols: Iterable<string>) {
    this.#survey = survey;
    this.symbols = new Set(symbols);
    this.#given = this.symbols.size > 0;
    const longest = longestRow(survey.cols);
    this.#cellsIn = memo((text) =>
      text.length > longest ? [] : cellsIn(text, survey.layout, this.symbols),
    );
  }

  /** Reads a turn at a time, since one pick can bring only one symbol that is new. */
  *read(lines: Iterable<Line>): Generator<Gap> {
    const { rows: height, filler } = this.#survey;
    let turn: Line[] = [];
    let text: Line[] = [];
    let before = this.#before;
    const settle = (last: boolean): Gap[] => {
      const rows = this.#rowsIn(turn);
      const { boards, strays, unfinished } = bestReading(rows, height, this.#before);
      // A debug line between two rows can look like a pick.
      const midBoard =
        unfinished && rows.some(({ strangers, end }) => strangers && end === turn.length);
      if (midBoard && !last && turn.length < LONGEST_PATIENCE) return [];
      const gaps: Gap[] = [];
      const upcoming = boards.slice(0, MOST_UPCOMING).map((rows) => rows.map(({ cells }) => cells));
      let next = 0;
      for (const rows of boards) {
        const [first] = rows as [Row];
        for (; next < first.index; next++) text.push(turn[next] as Line);
        next = (rows.at(-1) as Row).end;
        const board = this.#draw(rows, turn);
        gaps.push({
          text: this.#withoutHeader(text),
          before,
          board,
          upcoming: upcoming.slice(gaps.length),
        });
        text = [];
        before = board.grid;
      }
      for (; next < turn.length; next++) text.push(turn[next] as Line);
      const stray = strays.length >= (boards.length > 0 ? 2 : 1) ? strays[0] : undefined;
      const garbled = stray && strays.length * 2 >= height ? turn[stray.index] : undefined;
      if (last || garbled || text.length > LONGEST_TEXT) {
        gaps.push({ text, before, garbled });
        text = [];
      }
      turn = [];
      return gaps;
    };

    for (const whole of lines) {
      for (const line of this.#parts(whole)) {
        if (filler && filler === templateOf(line.text, this.symbols)) continue;
        const overlong = turn.length > LONGEST_TEXT + height * 8;
        if (overlong || this.#endsTurn(line, turn)) yield* settle(false);
        turn.push(line);
      }
    }
    yield* settle(true);
  }

  get size(): Size {
    return this.#survey;
  }

  #parts(line: Line): Line[] {
    const { nested, prefixed } = this.#survey;
    const rows = nested ? nestedRows(line.text) : undefined;
    if (rows) return rows.map((text) => ({ ...line, text }));
    if (!prefixed || answerIn(line.text)) return [line];
    const isRow = this.#isRow(line.text);
    const start = isRow ? line.text.indexOf("[") : this.#rowStart(line.text);
    if (start <= 0 || (isRow && !this.#survey.layout.quoted))
      return isRow ? [line] : splitPrefix(line);
    return [line.text.slice(0, start), line.text.slice(start)].map((text) => ({
      ...line,
      text: text.trim(),
      indent: 0,
    }));
  }

  #isRow(text: string): boolean {
    const cells = this.#cellsIn(text);
    return cells.length === this.#survey.cols && this.#strangers(cells).length === 0;
  }

  /** Where a row starts in a line that has a prompt before it, or else 0. */
  #rowStart(text: string): number {
    const { cols } = this.#survey;
    if (cols === 1 || text.length > LONGEST_PROMPTED || !/\p{L}{2}|>/u.test(text)) return 0;
    for (let start = text.length - cols; start > 0; start--) {
      const rest = text.slice(start);
      const inSentence =
        /\p{L} ?$/u.test(text.slice(0, start)) && !this.#cellsIn(rest).includes(COVER);
      if (this.#isRow(rest) && !inSentence) return start;
      if (this.#strangers(this.#cellsIn(rest)).length > 1) break;
    }
    return 0;
  }

  /** Whether a line may be a pick. With digits for symbols, a row may look like one. */
  #endsTurn({ text }: Line, turn: readonly Line[]): boolean {
    if (text === this.#survey.header || !answerIn(text)) return false;
    const cells = this.#cellsIn(text);
    if (cells.length !== this.#survey.cols) return true;
    if (cells.length > 2) return !cells.every((cell) => cell === COVER || /^\d+$/.test(cell));
    return !this.#isRow(text) || !this.#isRow(turn.at(-1)?.text ?? "");
  }

  #rowsIn(turn: readonly Line[]): Row[] {
    const { cols, header } = this.#survey;
    const rows: Row[] = [];
    for (let index = 0; index < turn.length; index++) {
      const line = turn[index] as Line;
      let cells = line.text === header ? [] : this.#cellsIn(line.text);
      let end = index + 1;
      const short = cells.length > 0 && cells.length < cols && this.#strangers(cells).length === 0;
      if (short) [cells, end] = this.#mend(turn, index);
      const strangers = cells.length === cols ? this.#strangers(cells) : undefined;
      if (strangers && this.#mayBeRow(cells, strangers)) {
        rows.push({ cells, strangers, index, end });
        index = end - 1;
      } else if (cells.length > 1 && cells.includes(COVER) && this.#strangers(cells).length === 0) {
        rows.push({ cells, index, end });
      }
    }
    return rows;
  }

  #strangers(cells: readonly string[]): string[] {
    const strange = cells.filter((cell) => cell !== COVER && !this.symbols.has(cell));
    return strange.length === 0 ? strange : [...new Set(strange)];
  }

  #mayBeRow(cells: readonly string[], strangers: readonly string[]): boolean {
    const [stranger] = strangers;
    if (stranger === undefined) return true;
    const numeric = strangers.some((cell) => /\d/.test(cell));
    const digitRow = cells.length > 2 && cells.every((cell) => /^\d+$/.test(cell));
    if (numeric && !digitRow && !cells.includes(COVER)) return false;
    if (strangers.length > 1) return strangers.every((cell) => cell.length <= 2);
    const alone = this.#given && this.#survey.rows === 1 && !cells.includes(COVER);
    return !alone && !/..[!:.]$/.test(stranger);
  }

  /** A misread file gives symbols that end in a line break, which splits a row, or are empty. */
  #mend(turn: readonly Line[], index: number): [cells: readonly string[], end: number] {
    const { cols, example } = this.#survey;
    const { text, indent = 0 } = turn[index] as Line;
    const own = this.#cellsIn(text);
    let joined = own;
    for (let end = index + 1; end < turn.length && joined.length < cols; end++) {
      const more = this.#cellsIn((turn[end] as Line).text);
      const broken = joined.at(-1) !== COVER && more.length > 0 && end - index < 30;
      if (!broken || this.#strangers(more).length > 0) break;
      joined = [...joined, ...more];
      if (joined.length === cols) return [joined, end + 1];
    }
    const spacing = /\s+/.exec(example?.text ?? "")?.[0] ?? " ";
    const margin = " ".repeat(Math.max(0, indent - (example?.indent ?? 0)));
    const cells = (margin + text).split(spacing);
    const intact = cells.filter(Boolean).join() === own.join();
    if (!intact || own.length * 2 < cols) return [own, index + 1];
    return [[...cells, ...new Array(Math.max(0, cols - cells.length)).fill("")], index + 1];
  }

  #draw(rows: readonly Row[], turn: readonly Line[]): Drawing {
    for (const { cells, strangers = [], index } of rows) {
      for (const symbol of strangers) this.symbols.add(symbol);
      const line = turn[index] as Line;
      if (!this.unlike && line.text !== cells.join(" ")) this.unlike = line;
    }
    const [first, second] = rows.map(({ index }) => turn[index]) as [Line, Line?];
    // Where every line is followed by a blank one, that is the editor's doing.
    if (second?.afterBlank && turn.some((line) => !line.afterBlank)) this.unlike ??= second;
    this.#before = rows.map(({ cells }) => cells);
    return { grid: this.#before, line: first.line };
  }

  /** With two columns, their labels look like the pick `1 2`. */
  #withoutHeader(text: Line[]): Line[] {
    const { header } = this.#survey;
    const index = text.findLastIndex((line) => line.text === header);
    return index >= 0 && index >= text.length - 2 ? text.toSpliced(index, 1) : text;
  }
}
