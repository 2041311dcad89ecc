import { COVER, type Size } from "@pelman/core";
import type { Line } from "../../input/terminal.ts";
import { answerIn, asks, isColumnLabels, templateOf } from "../typed-line.ts";
import {
  COMMON_LAYOUTS,
  cellsWith,
  type Layout,
  layoutsOfCoveredRow,
  nestedRows,
} from "./row-layout.ts";

/** How a program draws its boards, and at what size. */
export interface Survey extends Size {
  readonly layout: Layout;
  /** The whole board is one line, a list of lists. */
  readonly nested: boolean;
  /** Its first row is known to share its line with other text. */
  readonly prefixed?: boolean;
  /** The line of column labels. */
  readonly header?: string;
  /** The template of a debug line that follows each row, and looks like a pick. */
  readonly filler?: string;
  /** A covered row as it is drawn. */
  readonly example?: Line;
}

/** Stands among a program's lines where something is known to have been typed. */
export const TYPED: Line = { text: "" };

const MOST_TRIED = 60;
const SURVEYED_TURNS = 4;
/** A ruled line may lie between the labels of the columns and the first row. */
const HEADER_REACH = 2;
const SEPARATOR = /[|│,;:[\]()]/;
const ROW_LABEL = /(?<=^|[:?>!] ?)(?:row|fila|zeile|ligne|linha) ?\d+: *$/i;
const PREFIX = /^(.*[\p{L}\p{N})][:?>!]+) +(?=\S)|^(.*\p{L}{2}[:?>!：？])(?=\S)/u;

/** No cell with its padding is wider than this allows, and a huge line is not worth splitting. */
export function longestRow(cols: number): number {
  return 400 + cols * 64;
}

/** What stands before a line's first number, if it has one. */
export function leadOf(text: string): string | undefined {
  return /^\D*(?=\d)/.exec(text)?.[0].trim();
}

/** What stands before each row's number, such as `Row`, where rows are numbered. */
export function rowLead({ layout: { labels, cover }, example }: Survey): string | undefined {
  const lead = example && labels[0] > 0 && !/\d/.test(cover) ? leadOf(example.text) : undefined;
  return lead?.includes(cover) ? undefined : lead;
}

/** A line as the text that leads it and the rest: piped output has a prompt before a row. */
export function splitPrefix(line: Line): Line[] {
  const worded = /\p{L}{3}/u.test(line.text) && !answerIn(line.text);
  const whole = worded ? PREFIX.exec(line.text.slice(0, 400))?.[0] : undefined;
  const prefix = whole?.replace(ROW_LABEL, "");
  if (!prefix) return [line];
  const [lead, rest] = [prefix.trim(), line.text.slice(prefix.length)];
  // Several prompts may run together.
  return [{ ...line, text: lead, indent: 0 }, ...splitPrefix({ ...line, text: rest, indent: 0 })];
}

/** Learns the layout from a game's first lines: a covered row shows it, whatever the symbols. */
export function survey(
  all: readonly Line[],
  asked: Size,
  symbols: ReadonlySet<string>,
): Survey | undefined {
  const lines = all.filter(
    ({ text }) => text.length <= longestRow(Math.max(asked.rows, asked.cols)),
  );
  const fits = (found?: Survey): boolean => found?.rows === asked.rows && found.cols === asked.cols;
  const plain = surveyRows(lines, asked, symbols);
  const above = lines.slice(0, lines.indexOf(plain?.example as Line));
  const isFirst = !above.some(({ text }) => /\W\.\W*$/.test(text.slice(-20)) && /[:?>]/.test(text));
  const dotted = plain?.layout.cover === COVER && !nestedRows(plain.example?.text ?? "");
  // A list of lists that is cut after its first row passes for a row.
  const isListed =
    plain?.example?.text.startsWith("[[") && above.some(({ text }) => nestedRows(text)?.[1]);
  if (fits(plain) && dotted && isFirst && !isListed) return plain;

  const numbered = lines.map((line, index) =>
    line === TYPED ? line : { text: line.text, indent: line.indent, line: index },
  );
  const unnest = (line: Line): Line[] =>
    nestedRows(line.text)?.map((text) => ({ ...line, text })) ?? [line];
  const nested = lines.some(({ text }) => nestedRows(text))
    ? surveyRows(numbered.flatMap(unnest), asked, symbols)
    : undefined;
  const parted = numbered.flatMap(splitPrefix);
  const prefixed = parted.length > lines.length ? surveyRows(parted, asked, symbols) : undefined;
  const readings = [
    nested && { ...nested, nested: true },
    plain && { ...plain, example: numbered[lines.indexOf(plain.example as Line)] },
    prefixed && { ...prefixed, prefixed: true },
  ];
  // The covered board comes before any debug line that passes for one, such as `[0, 0]`.
  const start = (reading?: Survey): number => reading?.example?.line ?? 0;
  const [first] = readings.filter(fits).sort((a, b) => start(a) - start(b));
  const isPlayedOn = (from: Survey, to: Survey): boolean =>
    lines.slice(start(from), start(to)).some(({ text }) => answerIn(text));
  if (first && readings[0] && isPlayedOn(readings[0], first)) return readings[0];
  return first ?? plain ?? readings[0] ?? guess(lines, asked, symbols);
}

function surveyRows(
  lines: readonly Line[],
  asked: Size,
  symbols: ReadonlySet<string>,
): Survey | undefined {
  let best: Survey | undefined;
  let bestScore = 0;
  let [played, mayBePlayed] = [false, false];
  const tried = new Set<string>();
  for (const [index, example] of lines.entries()) {
    const { text } = example;
    const answer = isColumnLabels(text) || text === "0 0" ? undefined : answerIn(text);
    played ||= example === TYPED;
    played ||= answer !== undefined && (answer.prompt === "" || asks(answer.prompt));
    mayBePlayed ||= answer !== undefined;
    // Later boards have symbols, which could pass for labels.
    if (played && bestScore > 1) break;
    if (tried.has(text) || nestedRows(text)?.[1] || (answerIn(text) && !/^0( +0)+$/.test(text)))
      continue;
    if (tried.add(text).size > MOST_TRIED) break;
    for (const { layout, cols } of layoutsOfCoveredRow(text)) {
      if ((played || (mayBePlayed && best)) && layout.labels.some(Boolean) && !/\d/.test(text))
        continue;
      const { turns, filler } = rowsByTurn(lines, { layout, cols }, asked, symbols);
      // On a board that is dealt face up, a row of one symbol passes for a covered one.
      const faceUp = symbols.has(layout.cover) && turns[0]?.some(({ covered }) => !covered);
      if (faceUp && layout.cover !== COVER) continue;
      const rows =
        cols === asked.cols ? heightOf(turns, asked.rows, lines.length) : oddHeightOf(turns, asked);
      // Two numbers alone are a position that was printed to debug, if in a list or one of a series.
      const isPair = rows === 1 && cols === 2 && /\d/.test(layout.cover);
      if (isPair && (layout.marks || lines.some((line) => line.text === "0 1"))) continue;
      const exact = rows === asked.rows && cols === asked.cols;
      const dotted = layout.cover === COVER;
      const ruled = /[-=─━═]/.test(layout.cover) && !text.includes(` ${layout.cover}`);
      const odd =
        ruled || SEPARATOR.test(layout.cover) || symbols.has(layout.cover) || text === "0 0";
      // A board of another size must be plainly one, and not a banner or an ellipsis.
      const swapped = rows === asked.cols && cols === asked.rows;
      const plainly = dotted
        ? rows > 1 || !layout.fused
        : (swapped || (rows > 1 && cols > 1)) && !odd;
      if (!exact && !(plainly && rows * cols > 1)) continue;
      const score = (odd ? 1 : 2 + (exact ? 4 : 0) + (dotted ? 3 : 0)) - 1 / (rows * cols + 1);
      if (score <= bestScore) continue;
      // Whatever follows each row, such as a debug line, may follow the labels too.
      const trailer = filler ?? templateOf(lines[index + 1]?.text ?? "", symbols);
      const above = lines
        .slice(0, index)
        .filter((line) => isColumnLabels(line.text) || templateOf(line.text, symbols) !== trailer)
        .slice(-HEADER_REACH);
      const header = above.find((line) => isColumnLabels(line.text))?.text;
      best = { layout, rows, cols, nested: false, header, filler, example };
      bestScore = score;
      if (exact && dotted) return best;
    }
  }
  return best;
}

/** A line that reads as a row. */
interface Sighting {
  readonly cells: string;
  readonly index: number;
  readonly covered: boolean;
}

/** The rows of the first few turns, as a layout reads them. */
function rowsByTurn(
  lines: readonly Line[],
  { layout, cols }: { layout: Layout; cols: number },
  asked: Size,
  symbols: ReadonlySet<string>,
): { turns: Sighting[][]; filler?: string } {
  const turns: Sighting[][] = [[]];
  let filler: string | undefined;
  const plausible = (cell: string): boolean => symbols.size === 0 || cell.length <= 2;
  const cellsIn = cellsWith(symbols)(layout);
  for (let index = 0; index < lines.length; index++) {
    const line = lines[index] as Line;
    const { text } = line;
    const turn = turns.at(-1) as Sighting[];
    const cells = cellsIn(text);
    const up = cells.filter((cell) => cell !== COVER);
    const isRow = up.every((cell) => symbols.has(cell) || (up.length < cols && plausible(cell)));
    // With two columns and digits for symbols, a full row cannot be told from a pick.
    if (cells.length === cols && isRow && !(up.length === 2 && answerIn(text))) {
      turn.push({ cells: cells.join(" "), index, covered: up.length === 0 });
      continue;
    }
    const answer = answerIn(text);
    if (!(answer || line === TYPED) || turn.length === 0) continue;
    const opening = turns.length === 1;
    const kind = templateOf(text, symbols);
    const repeated = lines.slice(index + 1, index + 5).some((other) => other.text === text);
    const unasked = answer !== undefined && !asks(answer.prompt);
    if (opening && turn.length === 1 && asked.rows > 1 && repeated && unasked) filler ??= kind;
    if (kind === filler) continue;
    if ((opening && turn.length === asked.rows) || turns.length === SURVEYED_TURNS) break;
    turns.push([]);
  }
  return { turns, filler };
}

/** The height of a board that is as wide as was asked: `rows`, if anything explains the rest. */
function heightOf([first = [], ...later]: Sighting[][], rows: number, lineCount: number): number {
  const repeats = (turn: Sighting[]): boolean =>
    turn.every(({ cells }, row) => cells === turn[row % rows]?.cells);
  const gap = (row: number): number => (first[row]?.index ?? 0) - (first[row - 1]?.index ?? 0);
  const played = later.find((turn) => turn.some(({ covered }) => !covered));
  const drawnTwice =
    (first.length > rows && repeats(first) && gap(rows) > (rows > 1 ? gap(1) : 1)) ||
    (played && played.length % rows === 0 && repeats(played));
  // Where the typed lines are missing, nothing parts the first board from the next.
  const runsOn = first.length > rows && first.some(({ covered }) => !covered);
  const cutShort = first.length < rows && first.at(-1)?.index === lineCount - 1;
  const [rest = []] = later;
  const splitByDebug =
    first.length + rest.length === rows &&
    rest !== played &&
    rest[0]?.index === (first.at(-1)?.index ?? 0) + 2;
  return drawnTwice || runsOn || cutShort || splitByDebug ? rows : first.length;
}

function oddHeightOf([first = []]: Sighting[][], asked: Size): number {
  // A line that is no pick may be answered by the board again.
  const gaps = first.map(({ index }, row) => index - (first[row - 1]?.index ?? index));
  const [between = 0, within = 1] = [gaps[asked.cols], gaps[1]];
  if (asked.cols > 1 && first.length % asked.cols === 0 && between > within) return asked.cols;
  const runOn = first.findIndex(({ covered }) => !covered);
  return first.length > asked.cols && runOn > 0 ? Math.min(runOn, asked.cols) : first.length;
}

/** With no covered row to go by, a common layout will do if it gives boards of the right size. */
function guess(
  lines: readonly Line[],
  asked: Size,
  symbols: ReadonlySet<string>,
): Survey | undefined {
  for (const { rows, cols } of [asked, { rows: asked.cols, cols: asked.rows }]) {
    for (const layout of COMMON_LAYOUTS) {
      const found = lines.filter(({ text }) => {
        const cells = cellsWith(symbols)(layout)(text);
        const known = cells.includes(COVER) || cells.every((cell) => symbols.has(cell));
        return cells.length === cols && known;
      });
      if (found.length >= rows) return { layout, rows, cols, nested: false };
    }
  }
  return undefined;
}
