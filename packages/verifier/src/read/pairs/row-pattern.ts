import stringWidth from "string-width";
import { memo } from "../../memo.ts";
import type { Span } from "../../observation.ts";
import { bare, byFrames, byGaps, byGlyphs, byWords, type Cutter, type Field } from "./fields.ts";

/** What a line shows at each card of a row. */
export interface RowReading {
  readonly cards: readonly string[];
  /** Every card had a field of its own. Otherwise gaps were told by where the rest stand. */
  readonly exact: boolean;
  /** It has the row's labels or frames, which no sentence would have by chance. */
  readonly marked: boolean;
}

/** The covered row as one cutter cuts it, and which of its fields are cards. */
interface Model {
  readonly cut: Cutter;
  readonly fields: readonly Field[];
  readonly slots: readonly number[];
}

const FRAMED = /[|│║[(]/;

const widthOf = memo(stringWidth);

/** One row of a board: its labels and frames, and the places between them where cards stand. */
export class RowPattern {
  /** What each card shows while it is covered. */
  readonly covers: readonly string[];
  readonly #line: string;
  readonly #models: Model[] = [];
  readonly #known = new Map<string, RowReading | undefined>();

  /** `spans` are where the cards stand in the covered `line`. */
  constructor(line: string, spans: readonly Span[]) {
    this.#line = line;
    const texts = spans.map(([start, end]) => line.slice(start, end).trim());
    this.covers = texts.map((text) => (/^[[({<'] *[\])}>']$/.test(text) ? "" : text));
    for (const cut of [byFrames(line), byWords(line), byWords(), byGaps])
      this.#addModel(cut, spans);
    if (this.#models.length === 0) this.#addModel(byGlyphs, spans);
  }

  /** The cards of a line, if it is this row. */
  read(line: string): RowReading | undefined {
    if (!this.#known.has(line)) {
      if (this.#known.size > 1000) this.#known.clear();
      this.#known.set(
        line,
        this.#readExactly(line) ?? this.#readWithGaps(line) ?? this.#readRunTogether(line),
      );
    }
    return this.#known.get(line);
  }

  #addModel(cut: Cutter, spans: readonly Span[]): void {
    const fields = cut(this.#line);
    const slots = spans.map(([from, to], card) =>
      fields.findIndex(
        ({ text, start, end }) => start < to && from < end && text === this.covers[card],
      ),
    );
    if (!slots.includes(-1)) this.#models.push({ cut, fields, slots });
  }

  #readExactly(line: string): RowReading | undefined {
    for (const { cut, fields, slots } of this.#models) {
      const found = cut(cut === byGlyphs ? line.padEnd(this.#line.length) : line);
      // What follows the last card may be a score, which changes.
      const checked = (slots.at(-1) as number) + 1;
      const trails = fields.slice(checked).some(({ text }) => text !== "");
      const blankTail = found.slice(checked).every(({ text }) => text === "");
      const fits =
        found.length >= checked &&
        (trails || blankTail) &&
        fields
          .slice(0, checked)
          .every(({ text }, index) => slots.includes(index) || text === found[index]?.text);
      if (!fits) continue;
      const cards = slots.map((slot) => bare((found[slot] as Field).text));
      const exact = cut !== byGlyphs || !cards.includes("");
      return { cards, exact, marked: cut !== byGlyphs && checked > slots.length };
    }
    return undefined;
  }

  /** Faces of one character may be printed with no space after them. Only a label makes that safe to read. */
  #readRunTogether(line: string): RowReading | undefined {
    const [model, found] = [this.#line, line].map((text) =>
      byGlyphs(text).flatMap((glyph) => glyph.text || []),
    ) as [string[], string[]];
    const labels = model.length - this.covers.length;
    const fits =
      found.length === model.length &&
      model.every((text, index) =>
        index < labels ? text === found[index] : text === this.covers[index - labels],
      );
    return labels > 0 && fits
      ? { cards: found.slice(labels), exact: true, marked: false }
      : undefined;
  }

  /** A card that has been taken away leaves a gap, so the others are told by their columns. */
  #readWithGaps(line: string): RowReading | undefined {
    const model = this.#models.find(({ fields }) => fields.every(({ text }) => text !== ""));
    if (!model || model.cut === byGlyphs || model.slots.length < 2) return undefined;
    const { cut, fields, slots } = model;
    const found = cut(line);
    const lostFrames =
      found.length > fields.length - slots.length && FRAMED.test(this.#line) && !FRAMED.test(line);
    if (found.length >= fields.length || lostFrames) return undefined;
    const columns = fields.map((field) => columnOf(this.#line, field));
    const pitch = (columns[slots[1] as number] as number) - (columns[slots[0] as number] as number);
    const texts = fields.map(() => "");
    for (const field of found) {
      const column = columnOf(line, field);
      const index = columns.findIndex((its) => Math.abs(its - column) < pitch / 2);
      if (index < 0 || texts[index] !== "" || widthOf(field.text) > pitch) return undefined;
      const place = fields[index] as Field;
      const edges = [
        field.start - place.start,
        field.end - place.end,
        column - (columns[index] as number),
      ];
      if (field.text.length > 2 && edges.every((offset) => Math.abs(offset) > 0.5))
        return undefined;
      texts[index] = field.text;
    }
    const labelled = fields.every(({ text }, at) => slots.includes(at) || text === texts[at]);
    if (!labelled) return undefined;
    return {
      cards: slots.map((slot) => bare(texts[slot] as string)),
      exact: false,
      marked: fields.length > slots.length,
    };
  }
}

/** The column of the middle of a field, as a terminal shows it. */
function columnOf(line: string, { start, text }: Field): number {
  const [first = "", ...rest] = line.slice(0, start).split("\t");
  const before = rest.reduce(
    (column, piece) => column - (column % 8) + 8 + widthOf(piece),
    widthOf(first),
  );
  return before + widthOf(text) / 2;
}
