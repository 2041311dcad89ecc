import Papa from "papaparse";
import type { Choices } from "../reading.ts";

/** A stretch of text that is one row, unless a quoted cell runs on into the next. */
export interface Line {
  readonly line: number;
  readonly text: string;
}

/** A row, cut into cells. */
export interface Row extends Line {
  readonly lastLine: number;
  /** As they stand, with their spaces. */
  readonly cells: readonly string[];
  /** Set if a quotation mark is left open, so that the cells cannot be trusted. */
  readonly unclosed?: boolean;
}

/** How rows are cut. */
export type Dialect = Required<Pick<Choices, "separator" | "quotes" | "split">>;

/** Separators that people write in several ways, or that may be part of a time or a range. */
const PATTERNS: ReadonlyMap<string, RegExp> = new Map([
  ["", /(?!)/],
  [" - ", /\s[-–—]+\s|[–—](?!\d)/],
  ["→", /[→↔]|<?[-=]>/],
  [":", /：|(?<!\d):|:(?!\d)/],
  ["/", /(?<!\d)\/|\/(?!\d)/],
  ["  ", /(?<=\S)(?: {2,}|\u3000)/],
]);

/** A quoted cell may hold line ends, but one stray quotation mark must not swallow the file. */
const MOST_LINES_IN_A_ROW = 20;

/** The stretches of a text between one `between` and the next, without the blank ones. */
export function linesOf(text: string, between: string, most: number): Line[] {
  const lines: Line[] = [];
  let line = 1;
  for (const part of text.split(between)) {
    const start = part.search(/[^\s,;]/);
    const own = line + breaksIn(part.slice(0, start));
    if (start >= 0 && lines.push({ line: own, text: part }) > most) break;
    line += breaksIn(part + between);
  }
  return lines;
}

/** Cuts lines into rows of cells. */
export function rowsOf(lines: readonly Line[], dialect: Dialect): Row[] {
  const rows: Row[] = [];
  for (let index = 0; index < lines.length; index++) {
    const { line, text } = lines[index] as Line;
    const quoting = dialect.quotes && text.includes('"');
    const quoted = quoting && readQuoted(lines.slice(index, index + MOST_LINES_IN_A_ROW), dialect);
    if (quoted) index += quoted.more;
    const cells = quoted ? quoted.cells : cut(text, dialect);
    const unclosed = quoting && !quoted && cells.some((cell) => cell.split('"').length % 2 === 0);
    rows.push({ line, lastLine: (lines[index] as Line).line, text, cells, unclosed });
  }
  return rows;
}

/** The cells that hold something. */
export function filled({ cells }: Row): string[] {
  return cells.filter((cell) => cell.trim() !== "");
}

/** Whether there is a blank line between a row and the one before it. */
export function followsBlank(rows: readonly Row[], index: number): boolean {
  const [before, row] = [rows[index - 1], rows[index]];
  return before !== undefined && row !== undefined && row.line > before.lastLine + 1;
}

function cut(text: string, { separator, split }: Dialect): string[] {
  const pattern = PATTERNS.get(separator) ?? separator;
  const cells = text.split(pattern) as [string, ...string[]];
  if (split === "every" || cells.length === 1) return cells;
  return [cells[0], text.slice(cells[0].length).replace(pattern, "")];
}

/** The CSV record that starts these lines, and how many `more` of them it takes, if it is sound. */
function readQuoted(
  lines: readonly Line[],
  { separator, split }: Dialect,
): { cells: string[]; more: number } | undefined {
  const source = lines
    .map(({ text }) => text.replaceAll("\n", " "))
    .join("\n")
    // CSV allows no space before a quoted cell, but people type one.
    .replace(/("[^"]*")|(?<=^|[,;]) +(?=")/g, "$1");
  const delimiter = separator || Papa.UNIT_SEP;
  const { data, errors, meta } = Papa.parse<string[]>(`${source}\n`, {
    delimiter,
    newline: "\n",
    preview: 1,
  });
  if (errors.length > 0) return undefined;
  const [[first, ...rest]] = data as [[string, ...string[]]];
  const joined = split === "first" && rest.length > 0 ? [rest.join(separator)] : rest;
  return { cells: [first, ...joined], more: breaksIn(source.slice(0, meta.cursor - 1)) };
}

function breaksIn(text: string): number {
  return text.split("\n").length - 1;
}
