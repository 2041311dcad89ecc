import type { Sketch, Span } from "../../observation.ts";
import { byFrames, byGlyphs, byWords, type Field, isEnclosed } from "./fields.ts";

/** Fields of one line that may be a row of covered cards. */
interface Row {
  readonly line: number;
  /** The same for rows of one board. */
  readonly kind: string;
  readonly fields: readonly Field[];
}

/** The most cards of a pairs board that is read. */
export const MOST_PAIRS_CARDS = 400;
/** Rows of a board are at most so many lines apart. */
const FURTHEST = 6;
const LONGEST_LINE = 1000;
const MOST_LINES = 2000;
/** The gaps between boxes have a width of their own, but wide cards need not all be alike. */
const WIDE_BLANK = 3;
const NAMED = "named";

/**
 * Everything in some lines that may be a covered board, the largest first. Only what changes when a
 * card is picked tells which of them is one.
 */
export function sketchesIn(all: readonly string[], most = MOST_PAIRS_CARDS): Sketch[] {
  const lines = all.slice(0, MOST_LINES);
  const rows = lines.flatMap((text, line) =>
    text.length > LONGEST_LINE ? [] : rowsIn(text, line),
  );
  const kinds = new Map<string, Row[]>();
  for (const row of rows) kinds.set(row.kind, [...(kinds.get(row.kind) ?? []), row]);
  const sketches = [...kinds.values()]
    .flatMap((alike) =>
      blocksOf(
        alike.map((row) => withoutLabel(row, alike)),
        lines,
      ),
    )
    .map((block) => sketchOf(block, lines))
    .filter((sketch) => cardsIn(sketch) >= 4 && cardsIn(sketch) <= most);
  const distinct = new Map<string, Sketch>();
  for (const sketch of sketches) {
    const key = JSON.stringify(sketch.spans) + sketch.lines.slice(1, -1);
    if (!distinct.has(key)) distinct.set(key, sketch);
  }
  return [...distinct.values()].sort((a, b) => cardsIn(b) - cardsIn(a));
}

/** How many cards a sketch has. */
export function cardsIn({ spans }: Sketch): number {
  return spans.reduce((sum, row) => sum + row.length, 0);
}

function rowsIn(text: string, line: number): Row[] {
  const words = byWords(text)(text);
  const framed = byFrames(text)(text);
  // Bars may stand only between the cards, as in noughts and crosses.
  const isOpen = framed.every(
    ({ text: card, start, end }) => !card && end - start === framed[0]?.end,
  );
  const blanks = framed.filter((field) => !field.text && isEnclosed(text, field));
  // The first or last cell may be a little wider than the rest.
  const isEven =
    new Set(blanks.slice(1, -1).map(({ start, end }) => end - start)).size === 1 &&
    blanks.length > 3;
  const [named = []] = [namesIn(framed), namesIn(words)].sort((a, b) => b.length - a.length);
  const rows = [
    ...groups(
      words.filter((word) => word.text.length <= 12),
      (word) => `word ${word.text}`,
    ),
    ...(words.some((word) => !word.text)
      ? []
      : groups(blanks, ({ start, end }) => `blank ${Math.min(end - start, WIDE_BLANK)}`)),
    { kind: "blanks", fields: isEven ? blanks : [] },
    { kind: "open", fields: isOpen && framed.length > 1 ? framed : [] },
    ...words.flatMap((word) => gaplessRow(word, words)),
    { kind: NAMED, fields: named },
  ];
  return rows.filter(({ fields }) => fields.length > 0).map((row) => ({ ...row, line }));
}

function groups(fields: readonly Field[], kindOf: (field: Field) => string): Omit<Row, "line">[] {
  const kinds = new Map<string, Field[]>();
  for (const field of fields)
    kinds.set(kindOf(field), [...(kinds.get(kindOf(field)) ?? []), field]);
  return [...kinds].map(([kind, alike]) => ({ kind, fields: alike }));
}

/** A word that is one character over and over may be a whole row, unless the line has more such. */
function gaplessRow(word: Field, words: readonly Field[]): Omit<Row, "line">[] {
  const glyphs = byGlyphs(word.text);
  const cover = glyphs.at(-1)?.text;
  const covers = glyphs.filter(({ text }) => text === cover);
  if (covers.length < 2 || 2 * covers.length <= glyphs.length) return [];
  if (covers.length < glyphs.length && /\p{Ll}/u.test(cover ?? "")) return [];
  if (words.some((other) => other !== word && other.text === word.text)) return [];
  const fields = covers.map(({ text, start, end }) => ({
    text,
    start: word.start + start,
    end: word.start + end,
  }));
  return [{ kind: `glyph ${cover}`, fields }];
}

/** The longest run of fields that count up: cards that show their own names. */
function namesIn(fields: readonly Field[]): Field[] {
  const names = fields.filter(({ text }) => /[\p{L}\d]/u.test(text));
  let [longest, run]: [Field[], Field[]] = [[], []];
  let stride: number | undefined;
  for (const field of names) {
    const last = run.at(-1);
    const step = last && stepBetween(last.text, field.text);
    if (last && step) run = step === (stride ?? step) ? [...run, field] : [last, field];
    else run = [field];
    stride = step;
    if (run.length > 1 && run.length >= longest.length) longest = run;
  }
  return longest;
}

/** How far one name is from the next, if they differ in just one number or letter, which goes up. */
function stepBetween(name: string, next: string): number | undefined {
  const [from = [], to = []] = [name, next].map(
    (text): string[] => text.replace(/(\W)\1+/g, "$1").match(/\d+|\p{L}+|\S/gu) ?? [],
  );
  const [at, ...others] = [...from.keys()].filter((index) => from[index] !== to[index]);
  if (at === undefined || others.length > 0 || from.length !== to.length || from.length > 5)
    return undefined;
  const [a = "", b = ""] = [from[at], to[at]];
  if (/^\d+$/.test(a + b)) return Number(b) > Number(a) ? Number(b) - Number(a) : undefined;
  // An alphabet may leave a letter out, which still counts as one step.
  const letters = b.charCodeAt(0) - a.charCodeAt(0);
  return /^\p{L}\p{L}$/u.test(a + b) && letters > 0 && letters <= 2 ? 1 : undefined;
}

/** A row's label may look like its cards, as 0 does on a board of zeros. */
function withoutLabel(row: Row, alike: readonly Row[]): Row {
  const near = alike.filter(
    (other) => other !== row && Math.abs(other.line - row.line) <= FURTHEST,
  );
  const second = row.fields[1];
  const isLabel =
    row.kind !== NAMED &&
    /^[\p{L}\d]$/u.test(row.fields[0]?.text ?? "") &&
    near.some(
      ({ fields }) =>
        fields.length === row.fields.length - 1 &&
        fields.length > 1 &&
        fields[0]?.end === second?.end,
    );
  return isLabel ? { ...row, fields: row.fields.slice(1) } : row;
}

/** Runs of rows that have as many cards each, and stand evenly apart. */
function blocksOf(rows: readonly Row[], lines: readonly string[]): Row[][] {
  const byLine = new Map(rows.map((row) => [row.line, row]));
  const blocks: Row[][] = [];
  for (const first of rows.filter(({ fields }) => fields.length > 1)) {
    const alike = (line: number): Row | undefined => {
      const row = byLine.get(line);
      const repeats =
        first.kind === NAMED && lines[line] === lines[first.line] && line !== first.line;
      return row?.fields.length === first.fields.length && !repeats ? row : undefined;
    };
    const before = blocks.length;
    let lone = true;
    for (let gap = 1; gap <= FURTHEST; gap++) {
      const block = [first];
      for (let row = alike(first.line + gap); row; row = alike(row.line + gap)) block.push(row);
      const tail = byLine.get((block.at(-1) as Row).line + gap);
      if (tail && isShortRow(tail, block.at(-1) as Row, lines)) block.push(tail);
      const continues = alike(first.line - gap) !== undefined;
      lone &&= !continues || gap > 2;
      // A row of column numbers above named cards would otherwise be taken for their first row.
      const mayStart = !continues || (first.kind === NAMED && !alike(first.line - 2 * gap));
      if (block.length > 1 && mayStart && !isEveryOther(block, alike)) blocks.push(block);
    }
    const isApart = blocks.slice(before).every((block) => (block[1] as Row).line > first.line + 2);
    if (lone && isApart) blocks.push([first]);
  }
  return blocks;
}

/** Whether a block has only every second or third row of a larger one. */
function isEveryOther(block: readonly Row[], alike: (line: number) => Row | undefined): boolean {
  const [{ line: top }, { line: next }] = block as [Row, Row];
  return [1, 2, 3].some((gap) => {
    if (gap >= next - top || (next - top) % gap !== 0) return false;
    for (let line = top; line < next; line += gap) if (!alike(line)) return false;
    return true;
  });
}

/** The last row of a board may have fewer cards, which stand below the first ones above. */
function isShortRow(tail: Row, above: Row, lines: readonly string[]): boolean {
  const rest = (lines[tail.line] as string).slice(tail.fields.at(-1)?.end);
  return (
    tail.fields.length < above.fields.length &&
    tail.fields.every(
      ({ end }, index) => Math.abs(end - (above.fields[index] as Field).end) <= 1,
    ) &&
    !/[\p{L}\d]/u.test(rest)
  );
}

function sketchOf(block: readonly Row[], lines: readonly string[]): Sketch {
  const { line: top, fields } = block[0] as Row;
  const bottom = (block.at(-1) as Row).line;
  const spans = block.map((row) => row.fields.map(({ start, end }): Span => [start, end]));
  // A list of lists, printed as it is, has all its rows on one line.
  const lists = block.length > 1 ? 1 : (lines[top] as string).split(/\],? ?\[/).length;
  const nested = /\[\[/.test(lines[top] as string) && fields.length % lists === 0;
  return {
    lines: [lines[top - 1] ?? "", ...lines.slice(top, bottom + 1), lines[bottom + 1] ?? ""].map(
      (line) => line.slice(0, LONGEST_LINE),
    ),
    spans,
    cols: nested ? fields.length / lists : fields.length,
  };
}
