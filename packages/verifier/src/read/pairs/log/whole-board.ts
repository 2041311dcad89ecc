import type { Sketch, Span } from "../../../observation.ts";
import type { Placed } from "../board-pattern.ts";
import { byFrames, byWords, isEnclosed } from "../fields.ts";
import { cardsIn } from "../sketches.ts";
import type { Stretch } from "./stretch.ts";

/** A row of a sketch, by what stands around its cards. */
interface Row {
  readonly cards: readonly string[];
  readonly between: readonly string[];
  readonly before: readonly string[];
  readonly after: readonly string[];
  /** Where its first card ends. */
  readonly column: number;
}

/** What may be a face or a label, and is no frame. */
const WORD = /[\p{L}\d]|\p{Extended_Pictographic}|^\.$/u;
/** What parts the rows of a list of lists that is printed on one line. */
const NEXT_LIST = /^'?\], \['?$/;
const FIRST_BOARDS = 3;

/**
 * Whether a sketch may be a whole covered board. In mid-game, the cards that are still covered make
 * a sketch too, but one with faces or gaps among them.
 */
export function isRegular(sketch: Sketch): boolean {
  const rows = rowsOf(sketch);
  const [first] = rows as [Row];
  const between = rows.flatMap((row) => row.between).filter((text) => !NEXT_LIST.test(text));
  const widths = between.map(({ length }) => length);
  const labels = rows.flatMap(({ before }) => before.slice(-1));
  const covers = rows.flatMap(({ cards }) => cards);
  const numbers = new Set(covers).size > 1 && covers.every((cover) => /^\d+$/.test(cover));
  return (
    cardsIn(sketch) % 2 === 0 &&
    between.every((text) => wordsIn(text).length === 0) &&
    Math.max(...widths) - Math.min(...widths) <= 1 &&
    rows.every((row) => isLike(row, first)) &&
    (countsUp(labels) || countsUp(labels.toReversed())) &&
    (!numbers || countsUp(covers))
  );
}

/** Whether lines in or beside a game's first boards are rows that the sketch has left out. */
export function leavesRowOut({ lines, boards, pattern }: Stretch): boolean {
  const [cover = ""] = pattern.covers;
  const { lines: drawn, spans } = pattern.sketch;
  const gap = spans.length > 1 ? (drawn.length - 3) / (spans.length - 1) : 0;
  const model = drawn[1] as string;
  const cut = cover === "" ? byFrames(model) : byWords();
  const columns = cut(model).map(({ end }) => end);
  const isRow = (at: number): boolean => {
    const line = lines[at] ?? "";
    const fields = cut(line);
    const covers = fields.filter(
      (field) => field.text === cover && (cover || isEnclosed(line, field)),
    );
    // Found cards may be taken away, and then those that are left stand in their columns.
    const isInLine = fields.every(({ end }) => columns.includes(end));
    return (
      (fields.length === columns.length || isInLine) &&
      covers.length > Number(!cover) &&
      !/\p{Ll}{4}/u.test(line)
    );
  };
  const isDrawn = (at: number): boolean =>
    boards.some(({ start, end }) => start <= at && at < end && (at - start) % (gap || 1) === 0);
  const leavesOut = ({ start, end }: Placed): boolean => {
    const reach = gap || 2;
    const near = Array.from(
      { length: end - start + 2 * reach },
      (_, index) => start - reach + index,
    );
    return near.some((at) => !isDrawn(at) && isRow(at));
  };
  // The last board of a log may be followed by half of another.
  const first = boards.slice(0, Math.max(1, Math.min(FIRST_BOARDS, boards.length - 1)));
  return !/^\d+$/.test(cover) && first.some(leavesOut);
}

function rowsOf({ lines, spans }: Sketch): Row[] {
  const gap = (lines.length - 3) / Math.max(1, spans.length - 1);
  return spans.map((row, index) => {
    const line = lines[1 + index * gap] as string;
    const [start, column] = row[0] as Span;
    return {
      cards: row.map((span) => line.slice(...span)),
      between: row.slice(1).map(([from], col) => line.slice(row[col]?.[1], from)),
      before: wordsIn(line.slice(0, start)),
      after: wordsIn(line.slice(row.at(-1)?.[1])),
      column,
    };
  });
}

/** Beside its cards a row has a label at most, on one side or both, or else words. */
function isLike({ before, after, column }: Row, first: Row): boolean {
  const isCaption = ([word = "", ...rest]: readonly string[]): boolean =>
    rest.length > 0 && /^\p{Lu}\p{Ll}{2}/u.test(word);
  return (
    Math.abs(column - first.column) <= 1 &&
    before.length === first.before.length &&
    (before.length <= 1 || isCaption(before)) &&
    (after.length === 0 || after.join() === before.join() || isCaption(after))
  );
}

/** Whether some labels go up by one from 0, 1 or A. */
function countsUp(labels: readonly string[]): boolean {
  const values = labels.map((label) => {
    const digits = /\d+/.exec(label)?.[0];
    return digits ? Number(digits) : Number.parseInt(label, 36) - 10;
  });
  const [first = 0] = values;
  return first <= 1 && values.every((value, index) => value === first + index);
}

function wordsIn(text: string): string[] {
  return byWords()(text).flatMap((field) => (WORD.test(field.text) ? field.text : []));
}
