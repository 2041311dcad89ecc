import { COVER, type Size } from "@pelman/core";
import type { Grid } from "../../grid.ts";
import type { Line } from "../../input/terminal.ts";
import { memo } from "../../memo.ts";
import type { Drawing, Oddity } from "../../observation.ts";
import { answerIn, asks, templateOf } from "../typed-line.ts";
import { leadOf, longestRow, rowLead, type Survey } from "./board-layout.ts";
import { cellsIn, cellsWith, nestedRows } from "./row-layout.ts";
import { bestReading, mayBegin, type Row, rowsLeftOut } from "./whole-boards.ts";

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
  readonly fragment?: Line;
  /** Its turn has rows that are in no board. */
  readonly doubtful?: boolean;
  /** At the end: a row which shows that the last turn's boards may not be whole, or `surely` are not. */
  readonly ragged?: Line & { readonly surely: boolean };
}

const LONGEST_TEXT = 2000;
const HALF_A_CHARACTER = /[\ufffd\p{Cs}]$/u;
/** A word such as `No`, whose first letter may be a symbol. */
const CAPITALISED = /^\p{Lu}\p{Ll}+$/u;
const MOST_UPCOMING = 4;
const LONGEST_PROMPTED = 300;
/** How many lines a turn may have and still wait for the rest of a board. */
const LONGEST_PATIENCE = 60;

/** Tells a program's boards from its text, and learns its symbols on the way. */
export class BoardReader {
  /** The symbols that were given, and those seen on boards so far. */
  readonly symbols: Set<string>;
  /** How its boards first differ from the sample's. */
  oddity: Oddity | undefined;
  readonly #survey: Survey;
  readonly #given: boolean;
  readonly #cellsIn: (text: string) => readonly string[];
  #before: Grid | undefined;
  /** The program has printed a row that is part of no board. */
  #printsRows = false;
  #headerIndent = 0;
  #rowStart = memo((text) => this.#findRowStart(text));

  /** `symbols` must not change afterwards. */
  constructor(survey: Survey, symbols: ReadonlySet<string>) {
    this.#survey = survey;
    this.symbols = new Set(symbols);
    this.#given = this.symbols.size > 0;
    const longest = longestRow(survey.cols);
    const withGiven = cellsWith(symbols)(survey.layout);
    const lead = rowLead(survey);
    this.#cellsIn = memo((text) => {
      if (text.length > longest || (lead !== undefined && leadOf(text) !== lead)) return [];
      const learnt = this.symbols.size > symbols.size;
      return learnt ? cellsIn(text, survey.layout, this.symbols) : withGiven(text);
    });
  }

  /** Reads a turn at a time, since one pick can bring only one new symbol. `whole` lines are not cut. */
  *read(lines: Iterable<Line>, whole = false): Generator<Gap> {
    const { rows: height, filler } = this.#survey;
    let turn: Line[] = [];
    let text: Line[] = [];
    let before = this.#before;
    let [waited, tangled] = [false, false];
    const settle = (last: boolean): Gap[] => {
      const plain = this.#rowsIn(turn);
      const parted = this.#lacksNothing(plain) ? turn : this.#withRowsApart(turn);
      const rows = this.#withoutProse(parted === turn ? plain : this.#rowsIn(parted));
      turn = parted;
      const ragged = last && !whole ? this.#raggedRow(rows, turn) : undefined;
      const reading = bestReading(
        ragged ? this.#withoutLastBoard(rows, turn) : rows,
        height,
        this.#before,
      );
      const { boards, strays, unfinished } = reading;
      // A debug line between two rows can look like a pick.
      const midBoard =
        unfinished &&
        rows.some(({ strangers, end }) => strangers && end === turn.length) &&
        mayBegin(reading, rows, this.#before);
      if (midBoard && !last && turn.length < LONGEST_PATIENCE) {
        waited = true;
        return [];
      }
      const gaps: Gap[] = [];
      // A row that is left over may belong to a board that was misread.
      const unused = rowsLeftOut(rows, boards);
      const spare = unused.filter(({ strangers }) => strangers?.length === 0);
      const cutFrom = ragged ? (boards.at(-1)?.at(-1)?.index ?? 0) : turn.length;
      const misread = spare.some(({ index }) => index < cutFrom);
      // A pick that was taken for part of such a board is missing from all that follows.
      tangled ||= misread && waited;
      waited = false;
      // Spare rows of several boards can add up to another.
      const doubtful = misread || tangled || (this.#printsRows && boards.length > 1);
      this.#printsRows ||= misread;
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
          doubtful,
        });
        text = [];
        before = board.grid;
      }
      for (; next < turn.length; next++) text.push(turn[next] as Line);
      const stray = strays.length >= (boards.length > 0 ? 2 : 1) ? strays[0] : undefined;
      const fragment = stray && strays.length * 2 >= height ? turn[stray.index] : undefined;
      if (last || fragment || text.length > LONGEST_TEXT) {
        gaps.push({
          text: last ? this.#withoutCutHeader(text) : text,
          before,
          fragment,
          doubtful: tangled,
          ragged: ragged && { ...ragged, surely: unused.length > 0 },
        });
        text = [];
      }
      turn = [];
      return gaps;
    };

    for (const written of lines) {
      for (const line of this.#parts(written)) {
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
    const rows = this.#survey.nested ? nestedRows(line.text) : undefined;
    if (!rows) return [line];
    const lead = line.text.slice(0, line.text.indexOf("[[")).trim();
    return [...(lead ? [lead] : []), ...rows].map((text) => ({ ...line, text }));
  }

  /** Whether rows make whole boards. Two boards that each lack one of two rows would seem to. */
  #lacksNothing(rows: readonly Row[]): boolean {
    const { rows: height, header, prefixed } = this.#survey;
    const known = rows.every(({ strangers }) => strangers?.length === 0);
    return known && height > 2 && rows.length % height === 0 && !header && !prefixed;
  }

  /**
   * A prompt in piped output, or a message with no line end, runs into a board's first line. It is
   * parted from it where the lines below are a board that lacks just that.
   */
  #withRowsApart(turn: Line[]): Line[] {
    const { rows: height, cols, header, prefixed } = this.#survey;
    const starts = turn.map(({ text }) => this.#rowStart(text));
    if (!starts.some(Boolean)) return turn;
    const rows = this.#rowsIn(turn).filter(({ index, strangers }) => strangers && !starts[index]);
    return turn.flatMap((line, index) => {
      const start = starts[index] as number;
      if (!start) return line;
      const next = starts.findIndex((other, at) => at > index && other > 0);
      const below = rows.filter((row) => row.index > index && (next < 0 || row.index < next));
      const likely = below.filter(
        ({ strangers, cells }) => !strangers?.length || cells.includes(COVER),
      );
      const known = this.#given ? likely.filter(({ strangers }) => !strangers?.length) : likely;
      const rest = line.text.slice(start);
      const lacks = [below, likely, known].some(({ length }) => length % height === height - 1);
      // On a board of one row, the end of a sentence such as "You found D ." can pass for it.
      const alone = rows.length === 0 || (cols > 1 && !(cols === 2 && rest.endsWith(" .")));
      const apart = /[\s:?>!：？]$/.test(line.text.slice(0, start));
      if (!apart && !prefixed) return line;
      if (rest !== header && !(lacks && (height > 1 || prefixed || alone))) return line;
      return [line.text.slice(0, start), rest].map((text) => ({
        ...line,
        text: text.trim(),
        indent: 0,
      }));
    });
  }

  /** Where the symbols are given and their rows make whole boards, no other line is a row. */
  #withoutProse(rows: Row[]): Row[] {
    const known = rows.filter(({ strangers }) => strangers?.length === 0);
    const { rows: height, layout } = this.#survey;
    const whole = height > 1 && known.length % height === 0;
    // A pick changes one row, so a board in play has others that are known.
    const prose = rows.every(({ strangers = [""], cells }) =>
      known.length === 0
        ? this.#before && !cells.includes(COVER)
        : strangers.every((cell) => /\p{Ll}{2}/u.test(cell)) || CAPITALISED.test(cells.join("")),
    );
    // Such layouts make a row of almost any short line.
    const lax = layout.fused || layout.labels[0] > 0;
    return this.#given && lax && whole && prose ? known : rows;
  }

  /** A recording may stop inside a board, a row or even a symbol. */
  #raggedRow(rows: readonly Row[], turn: readonly Line[]): Line | undefined {
    const last = rows.at(-1);
    // A message that passes for a row can make whole boards seem cut, or a cut one whole.
    const likely = rows.filter(
      ({ strangers }) =>
        strangers && !strangers.some((cell) => this.#given || /\p{Ll}{2}/u.test(cell)),
    );
    // A word that stands beside a cover may as well be a new symbol.
    const worded = rows.filter(
      (row) => row.strangers && !this.#given && !likely.includes(row) && row.cells.includes(COVER),
    );
    const counts = [likely.length || rows.length, likely.length + worded.length];
    const unfinished = counts.some((count) => count % this.#survey.rows > 0);
    const garbled = last?.strangers?.length && (this.#given || last.end === turn.length);
    const leads = (line: Line, index: number): boolean =>
      this.#rowStart(line.text) > 0 &&
      rows.some((row) => row.index > index && row.index <= index + 2);
    // The end of a line that is cut may have been parted from its start, and taken for a row.
    const parted = last && turn[last.index - 1]?.unended && !this.#survey.nested;
    const unended = last && turn[last.index]?.unended && (last.cells.includes(COVER) || parted);
    const cut =
      last && (unfinished || garbled || unended || this.#isHalf(last, turn) || this.#isWord(rows));
    return cut ? turn[last.index] : turn.find(leads);
  }

  /** On a board of one row, the start of a word such as `DEBUG` passes for several new cards. */
  #isWord(rows: readonly Row[]): boolean {
    const { cells } = rows.at(-1) as Row;
    const before = rows.at(-2)?.cells ?? this.#before?.[0];
    const { rows: height, layout } = this.#survey;
    if (height > 1 || !before || !layout.fused || cells.includes(COVER)) return false;
    return cells.filter((cell, col) => cell !== before[col]).length > 1;
  }

  /** Whether a row lacks cells, or ends in what may be the start of a symbol. */
  #isHalf({ cells, index, end }: Row, turn: readonly Line[]): boolean {
    const last = cells.at(-1) as string;
    if (HALF_A_CHARACTER.test(last) && !this.symbols.has(last)) return true;
    const begins = [...this.symbols].some((symbol) => symbol !== last && symbol.startsWith(last));
    const { text } = turn[index] as Line;
    const { cols, example, layout } = this.#survey;
    const squeezed = !layout.fused && cols > 1 && text === cells.join("") && text !== example?.text;
    const short = squeezed || this.#cellsIn(text).length < cols;
    return (
      (begins && (end === turn.length || !this.symbols.has(last))) || (short && end === index + 1)
    );
  }

  /** The rows of a last turn, less those of a board that is cut. They must not join the one before. */
  #withoutLastBoard(rows: readonly Row[], turn: readonly Line[]): readonly Row[] {
    const last = rows.at(-1);
    const whole = last && this.#isHalf(last, turn) ? rows.slice(0, -1) : rows;
    const isPlain = whole.every(
      ({ strangers, cells }) => !strangers?.length || cells.includes(COVER),
    );
    return isPlain ? whole.slice(0, whole.length - (whole.length % this.#survey.rows)) : whole;
  }

  #isRow(text: string): boolean {
    const cells = this.#cellsIn(text);
    return cells.length === this.#survey.cols && this.#strangers(cells).length === 0;
  }

  /** Where a row or the column labels would start, in a line that has other text first; else 0. */
  #findRowStart(text: string): number {
    const { cols, header, layout } = this.#survey;
    if (text.length > LONGEST_PROMPTED || !/\p{L}{2}|[>：]/u.test(text)) return 0;
    if (this.#isRow(text) && !layout.labels[0])
      return layout.quoted ? Math.max(0, text.indexOf("[")) : 0;
    if (header && text !== header && text.endsWith(`  ${header}`))
      return text.length - header.length;
    if (answerIn(text)) return 0;
    const lead = this.#survey.example?.text.match(/^[^\s\p{L}\p{N}]/u)?.[0];
    const opens = (rest: string): boolean =>
      !lead || lead === layout.cover[0] || rest.startsWith(lead);
    // A pick brings one new symbol at most.
    let withNewcomer = 0;
    for (let start = text.length - cols; start > 0; start--) {
      const rest = text.slice(start);
      if (/\p{L}{2}/u.test(text.slice(start - 1, start + 1)) && !/^[^ -~]/.test(rest)) continue;
      const cells = this.#cellsIn(rest);
      const strangers = this.#strangers(cells).length;
      if (strangers > 2) break;
      if (cells.length !== cols || !opens(rest)) continue;
      if (strangers === 0) return start;
      const lead = cells.includes(COVER) ? /[:?>!.：？ ]$/ : /[:?>!.：？] ?$/;
      const apart = lead.test(text.slice(0, start)) && /^\S/.test(rest);
      const mayBeNew = !this.#given && cols > 1 && !/\p{Ll}{2}\.$/u.test(rest);
      if (strangers === 1 && apart && mayBeNew) withNewcomer ||= start;
    }
    return withNewcomer;
  }

  /** Whether a line may be a pick. With digits for symbols, a row may look like one. */
  #endsTurn({ text, indent = 0 }: Line, turn: readonly Line[]): boolean {
    // Piped output has no picks, but symbols that must be learnt still come one to a prompt.
    if (this.#survey.prefixed && !this.#given && /\p{L}{2}/u.test(text)) {
      const start = this.#rowStart(text);
      if (asks(start > 0 ? text.slice(0, start).trimEnd() : text)) return true;
    }
    if (text === this.#survey.header) return indent < this.#headerIndent && !!answerIn(text);
    if (!answerIn(text) || this.#rowStart(text)) return false;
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
    if (strangers.length > 1) return strangers.every((cell) => cell.length <= 2 && !asks(cell));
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
      if (strangers.length > 0) this.#rowStart = memo((text) => this.#findRowStart(text));
      const line = turn[index] as Line;
      if (line.text === cells.join(" ")) continue;
      const kind = line.text === cells.join("\t") ? "tabs" : "row";
      this.oddity ??= { kind, quote: line.text, line: line.line };
    }
    const [first, second] = rows.map(({ index }) => turn[index]) as [Line, Line?];
    // Where every line is followed by a blank one, that is the editor's doing.
    if (second?.afterBlank && turn.some((line) => !line.afterBlank)) {
      this.oddity ??= { kind: "blank-lines", quote: second.text, line: second.line };
    }
    this.#before = rows.map(({ cells }) => cells);
    return { grid: this.#before, line: first.line };
  }

  /** With two columns, their labels look like the pick `1 2`. They are set in, or within `reach` of the text's end. */
  #withoutHeader(text: Line[], reach = 2): Line[] {
    const index = text.findLastIndex((line) => line.text === this.#survey.header);
    this.#headerIndent = Math.max(this.#headerIndent, text[index]?.indent ?? 0);
    const isHeader = index >= 0 && (index >= text.length - reach || this.#isSetIn(text, index));
    return isHeader ? text.toSpliced(index, 1) : text;
  }

  /** Whether a line starts further in than a row, as labels do and picks do not. */
  #isSetIn(text: readonly Line[], index: number): boolean {
    const { indent = 0, line } = text[index] as Line;
    const parted = line !== undefined && line === text[index - 1]?.line;
    return parted || indent > (this.#survey.example?.indent ?? 0);
  }

  /** A last text, less the labels of a board that is cut, even in its labels. */
  #withoutCutHeader(text: Line[]): Line[] {
    const { header, rows, example } = this.#survey;
    // Notes may follow the cut, and then only their indent tells labels from a pick.
    const isBegun = (line: Line): boolean =>
      !!header?.startsWith(line.text) &&
      (line === text.at(-1) && line.text !== header
        ? line.unended || (line.indent ?? 0) >= this.#headerIndent
        : (line.indent ?? 0) > (example?.indent ?? 0));
    const reach = this.#headerIndent > (example?.indent ?? 0) ? 0 : 4 * rows;
    const index = text.findLastIndex((line) => line.text === header);
    // Below the labels, a bare number is the start of a row.
    const isRowBegun = (line: Line, at: number): boolean =>
      index >= 0 && at > index && this.#isSetIn(text, index) && /^\d+$/.test(line.text);
    const whole = text.filter((line, at) => !isRowBegun(line, at));
    return this.#withoutHeader(whole, reach).filter((line) => !isBegun(line));
  }
}
