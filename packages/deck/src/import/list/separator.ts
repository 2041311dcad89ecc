import { commonest } from "../../deck.ts";
import type { Guess } from "../reading.ts";
import { scriptOf } from "../table/cell.ts";
import { filled, type Line, linesOf, type Row, rowsOf } from "./rows.ts";

/** What spreadsheets write. Only beside these do quotation marks wrap a cell. */
export const CSV_SEPARATORS: readonly string[] = [..."\t;,|"];

/** These are as likely to be part of a card, and are taken only if no other fits. */
const DOUBTFUL: readonly string[] = ["  ", "/", "-"];

/** The separators that are tried. Of two that fit alike, the earlier is taken. */
export const SEPARATORS: readonly string[] = [
  ...CSV_SEPARATORS,
  ..."→=",
  " - ",
  ...":；，،",
  ...DOUBTFUL,
];

/** A separator of one's own, as Quizlet allows: `---`, `::`, `///`. */
const RUN = /(?<=[^\s-])--+|([/:=#~@%$>])\1+/;

/** Enough rows to tell a separator by. */
const SAMPLE = 200;

/** What a cut says for its separator. */
const WEIGHT = { clean: 4, asInProse: 3, asInANumber: 2, besideNothing: 1 };

/** What parts a row's cards: the separator that cuts most rows cleanly, if it cuts half of them. */
export function guessSeparator(lines: readonly Line[], csv: boolean): Guess<string> {
  const sample = lines.slice(0, SAMPLE);
  const runs = sample.flatMap(({ text }) => RUN.exec(text)?.[0] ?? []);
  const tried = SEPARATORS.toSpliced(CSV_SEPARATORS.length, 0, ...new Set(runs.slice(0, 5)));
  const trials = tried.map((separator) => tryOut(separator, sample));
  const fitting = trials.filter(({ share }) => share >= 0.5).sort((a, b) => b.score - a.score);
  // Nobody types a tab in a word, and a spreadsheet's file has no other kind of separator.
  const certain = fitting.filter(({ separator, score }) =>
    csv ? CSV_SEPARATORS.includes(separator) : separator === "\t" && score > sample.length,
  );
  const likely = fitting.filter(({ separator }) => !DOUBTFUL.includes(separator));
  const [best, rival] = [certain, likely].find(({ length }) => length > 0) ?? fitting;
  if (!best) {
    const words = sample.map(({ text }) => text.trim().split(" "));
    if (words.length > 1 && words.every(isTranslation)) return { value: " ", unsure: true };
    const twoWords = commonest(words.map(({ length }) => length)) === 2;
    return { value: "", unsure: twoWords || trials.some(({ share }) => share > 0) };
  }
  // `1,5` and `Yes, please` may each be one card.
  const weak = certain.length === 0 && best.score < WEIGHT.asInProse * sample.length;
  const close = rival !== undefined && rival.score * 2 > best.score;
  return { value: best.separator, unsure: weak || close || DOUBTFUL.includes(best.separator) };
}

/** What parts the rows. It is a line end, unless the list runs on, or is in blocks of lines. */
export function guessBetween(text: string, separator?: string): Guess<string> {
  const lines = linesOf(text, "\n", SAMPLE);
  const cuts = (parts: readonly Line[]): boolean => guessSeparator(parts, false).value !== "";
  if (lines.length > 1) {
    // Quizlet leaves the line ends in a definition, though semicolons part its cards.
    const cards = linesOf(text, ";", SAMPLE);
    const tabbed = cards.every((card) => card.text.split("\t").length === 2);
    if (tabbed && cards.length > lines.length) return { value: ";" };

    const sizes = linesOf(text, "\n\n", SAMPLE).map(
      (block) => block.text.trim().split("\n").length,
    );
    const blocks = sizes.length > 1 && sizes.every((size) => size === 2) && !cuts(lines);
    return { value: blocks ? "\n\n" : "\n", unsure: blocks };
  }
  for (const between of [...";；,，、،\t"].filter((mark) => mark !== separator)) {
    const parts = linesOf(text, between, SAMPLE);
    if (parts.length > 1 && parts.every((part) => cuts([part]))) return { value: between };
    const paired = cuts(parts.slice(0, 1));
    if (parts.length > 2 && (paired || !cuts(parts.slice(1, 2)))) {
      return { value: between, unsure: true };
    }
  }
  return { value: "\n" };
}

/** Whether a separator after a row's first is only text, as in Quizlet's `big,large, huge`. */
export function guessSplit(rows: readonly Row[], csv: boolean): Guess<"every" | "first"> {
  const wide = rows.filter((row) => filled(row).length > 2);
  const spaced = (cell: string, index: number): boolean => cell.startsWith(" ") === index > 1;
  const prose = wide.every(({ cells }) => cells.every(spaced));
  const mostlyTwo = rows.filter(({ cells }) => cells.length === 2).length >= wide.length;
  const first = wide.length > 0 && (prose || (mostlyTwo && !csv));
  return { value: first ? "first" : "every", unsure: first && !prose };
}

/** Whether these are two words in two scripts, as in `house дом`. */
function isTranslation(words: readonly string[]): boolean {
  return words.map(scriptOf).sort().join() === "latin,other";
}

function tryOut(
  separator: string,
  lines: readonly Line[],
): { separator: string; share: number; score: number } {
  const quotes = CSV_SEPARATORS.includes(separator);
  const rows = rowsOf(lines, { separator, quotes, split: "every" });
  const weights = rows.map((row) => weigh(row, separator));
  const score = weights.reduce((sum, weight) => sum + weight, 0);
  return { separator, share: weights.filter(Boolean).length / rows.length, score };
}

function weigh(row: Row, separator: string): number {
  const [first = "", ...rest] = filled(row);
  const csv = CSV_SEPARATORS.includes(separator);
  if (rest.length === 0) return csv && row.cells.length > 1 ? WEIGHT.besideNothing : 0;
  const cuts = rest.map((right, index) => {
    const left = rest[index - 1] ?? first;
    const inNumber = [",", " - "].includes(separator) && /\d$/.test(left) && /^\d/.test(right);
    if (inNumber) return WEIGHT.asInANumber;
    return csv && right.startsWith(" ") ? WEIGHT.asInProse : WEIGHT.clean;
  });
  return cuts.reduce((a, b) => Math.max(a, b));
}
