import { COVER } from "@pelman/core";
import { memo, memoFor } from "../../memo.ts";

/** How a program draws a row of its board. */
export interface Layout {
  readonly cover: string;
  /** The marks between and around cells, besides white space. */
  readonly marks: string;
  /** Cells are Python strings. */
  readonly quoted: boolean;
  /** Nothing stands between cells. */
  readonly fused: boolean;
  /** How many words of label come before the cells, and after. */
  readonly labels: readonly [before: number, after: number];
}

/** The layouts to try where no covered row shows the way. */
export const COMMON_LAYOUTS: readonly Layout[] = [
  { cover: COVER, marks: "[]|,", quoted: false, fused: false, labels: [0, 0] },
  { cover: COVER, marks: "", quoted: true, fused: false, labels: [0, 0] },
  { cover: COVER, marks: "", quoted: false, fused: true, labels: [0, 0] },
];

const GLYPH = /\p{RI}{2}|\S(?:\p{M}|\p{EMod}|\u200d\S)*/gu;
const STRING = /'([^']*)'|"([^"]*)"/g;
const EMPTY_BOX = /(?<=\[) ?(?=\])|(?<=\() (?=\))|(?<=\|) +(?=\|)/g;
/** A cell that is marked out, as the one just picked may be. */
const MARKED = /^[[(*<](.+)[\])*>]$/;
const BLANK = "□";
/** A covered row has a cover, a few marks and a label. */
const MOST_GLYPHS = 12;
const LONGEST_FUSED = 16;

/** Each layout in which this line would be a row of covered cards, with its number of columns. */
export const layoutsOfCoveredRow = memo((text): readonly { layout: Layout; cols: number }[] => {
  const strings = text.includes("[") || text.includes("(") ? stringsIn(text) : [];
  const [first] = strings;
  if (first !== undefined && strings.every((cell) => cell === first)) {
    return [{ layout: { ...(COMMON_LAYOUTS[1] as Layout), cover: first }, cols: strings.length }];
  }
  const glyphs = new Set(text.slice(0, 200).replace(EMPTY_BOX, BLANK).match(GLYPH));
  if (glyphs.size > MOST_GLYPHS) return [];

  return [...glyphs].flatMap((glyph) => {
    const others = [...glyphs].filter((other) => other !== glyph && !/[\p{L}\p{N}]/u.test(other));
    const marks = others.join("");
    const words = wordsIn(text, marks);
    const covers = (word: string): boolean => word.replaceAll(glyph, "") === "";
    const before = words.findIndex(covers);
    const cells = words.slice(before, words.findLastIndex(covers) + 1);
    const [cell] = cells;
    if (cell === undefined || cells.some((other) => other !== cell)) return [];
    const after = words.length - before - cells.length;
    const labelled = [words[before - 1], words[before + cells.length]].every(isLabel);
    if (before > 2 || after > 1 || !labelled) return [];

    const fused = cells.length === 1 && cell !== glyph;
    const cover = fused ? glyph : cell;
    const layout = { cover, marks, quoted: false, fused, labels: [before, after] } as const;
    return [{ layout, cols: fused ? cell.length / glyph.length : cells.length }];
  });
});

/** A line's cells, however many, with `.` for the cover. Any line has some, a row or not. */
export function cellsIn(text: string, layout: Layout, symbols: ReadonlySet<string>): string[] {
  const { cover, marks, quoted, fused, labels } = layout;
  if (nestedRows(text)?.[1] || (quoted && !/[[(]/.test(text))) return [];
  const words = quoted ? stringsIn(text) : wordsIn(text, marks);
  const known = (cell: string): boolean => cell === cover || symbols.has(cell);
  // Programs that put a space after a cover often forget it after a symbol.
  const alone = words.length === 1 + labels[0] + labels[1];
  const ruling = !fused && alone && text.replaceAll(cover, "") === "";
  const runTogether = !quoted && !ruling && (alone || (!fused && text.includes(cover)));
  const cells: string[] = [];
  for (const word of words.slice(labels[0], words.length - labels[1])) {
    const inner = known(word) || word.startsWith(cover) ? undefined : MARKED.exec(word)?.[1];
    const whole = inner !== undefined && symbols.has(inner) ? inner : word;
    const pieces = known(whole) || !runTogether ? [whole] : piecesOf(word, cover, symbols, fused);
    for (const cell of pieces) cells.push(cell === cover ? COVER : cell);
  }
  return cells;
}

/** `cellsIn` for symbols that never change, and then a layout. A program's games share most of their rows. */
export const cellsWith = memoFor((symbols: ReadonlySet<string>) =>
  memoFor((layout: Layout) => memo((text): readonly string[] => cellsIn(text, layout, symbols))),
);

/** The rows of a board that is printed on one line, as a list of lists. */
export function nestedRows(text: string): string[] | undefined {
  const start = text.indexOf("[[");
  if (start < 0 || !text.endsWith("]]")) return undefined;
  return text.slice(start + 1, -1).split(/(?<=\]), ?/);
}

function isLabel(word: string | undefined): boolean {
  return word === undefined || word.length <= 2 || /\d/.test(word);
}

function stringsIn(text: string): string[] {
  return Array.from(text.matchAll(STRING), ([, single, double]) =>
    (single ?? (double as string)).replace(/\\n|\\ufeff/g, "").trim(),
  );
}

function wordsIn(text: string, marks: string): string[] {
  let spaced = /[[(|]/.test(text) ? text.replace(EMPTY_BOX, BLANK) : text;
  for (const mark of marks) spaced = spaced.replaceAll(mark, " ");
  return spaced.match(/\S+/g) ?? [];
}

/** A word as known cells run together; else whole, unless `fused`. */
function piecesOf(
  word: string,
  cover: string,
  symbols: ReadonlySet<string>,
  fused: boolean,
): string[] {
  const pieces: string[] = [];
  // A pick brings one new symbol at most, so whatever lies between known cells is that symbol.
  let unknown = "";
  for (let at = 0; at < word.length; ) {
    let piece = word.slice(at, at + LONGEST_FUSED);
    while (piece !== "" && piece !== cover && !symbols.has(piece)) piece = piece.slice(0, -1);
    if (piece === "" && !fused) return [word];
    if (piece === "") unknown += word[at];
    else {
      pieces.push(...(unknown ? [unknown, piece] : [piece]));
      unknown = "";
    }
    at += piece.length || 1;
  }
  return unknown ? [...pieces, unknown] : pieces;
}
