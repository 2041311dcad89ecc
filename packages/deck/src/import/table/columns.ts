import type { Guess } from "../reading.ts";
import { roleOf } from "./heading.ts";

/** A column, from the top down. */
export interface Cells {
  readonly index: number;
  readonly heading?: string;
  /** One for each row, trimmed. */
  readonly cells: readonly string[];
}

/** A table with more columns than this is no list of groups, and two of them are taken. */
const MOST_CARDS = 4;

const PHONETIC = /[[/][^[\]/]{0,40}[æðŋθ\u0250-\u02d0]/;

/** The columns that are cards, and not row numbers, notes or categories. */
export function guessColumns(all: readonly Cells[], most = MOST_CARDS): Guess<number[]> {
  const roleIs = (role: string | undefined) => (column: Cells) =>
    roleOf(column.heading ?? "") === role;
  const used = all.filter(({ cells }) => cells.some(Boolean));
  const content = without(used, roleIs("index"), 1);
  const cards = [isNumbering, roleIs("aside"), isSparse, isRepetitive].reduce(
    (columns, unwanted) => without(columns, unwanted, 2),
    content,
  );
  const words = without(cards, isPhonetic, 2);
  const taken = cards.length > most ? without(words, roleIs(undefined), 2).slice(0, 2) : words;
  // Beside one other column, 1, 2, 3 may number the rows, or be what the words mean.
  const numbered = content.length === 2 && content.some(isNumbering);
  const unfilled =
    content.length === 1 && all.some((column) => column.heading && !used.includes(column));
  const unsure = content.length > 2 || numbered || unfilled;
  return { value: taken.map(({ index }) => index), unsure };
}

/** Drops unwanted columns, the last first, for as long as enough are left. */
function without(
  columns: readonly Cells[],
  unwanted: (column: Cells) => boolean,
  fewest: number,
): readonly Cells[] {
  const last = columns.findLastIndex(unwanted);
  if (last < 0 || columns.length <= fewest) return columns;
  return without(columns.toSpliced(last, 1), unwanted, fewest);
}

/** Whether the cells count up in ones, but for a gap here and there where a row was taken out. */
function isNumbering({ cells }: Cells): boolean {
  const numbers = cells.filter(Boolean).map((cell) => Number(cell.replace(")", "")));
  const steps = numbers.filter((number, row) => number - 1 === numbers[row - 1]);
  return steps.length * 2 >= numbers.length;
}

function isSparse({ cells }: Cells): boolean {
  return cells.filter(Boolean).length * 3 <= cells.length * 2;
}

function isRepetitive({ cells }: Cells): boolean {
  return new Set(cells).size * 2 <= cells.length;
}

/** Whether the cells say how words sound, as `[kæt]` does. */
function isPhonetic({ cells }: Cells): boolean {
  return cells.filter((cell) => PHONETIC.test(cell)).length * 2 > cells.length;
}
