import { COVER, type Size } from "@pelman/core";
import { answerIn, isColumnLabels } from "./answer.ts";
import { COMMON_LAYOUTS, cellsIn, type Layout, layoutsOfCoveredRow, nestedRows } from "./layout.ts";
import type { Line } from "./step.ts";

/** How a program draws its boards, and at what size. */
export interface Survey extends Size {
  readonly layout: Layout;
  /** The whole board is one line, a list of lists. */
  readonly nested: boolean;
  /** The first row shares its line with other text. */
  readonly prefixed: boolean;
  /** The line of column labels. */
  readonly header?: string;
  /** A covered row as it is drawn. */
  readonly example?: Line;
}

const RULING = /^[-=+~─━═┌-╬|*# ]+$/;
const SEPARATOR = /[|│,;]/;
const PREFIX = /^(.*[\p{L}\p{N})][:?>!]+) +(?=\S)|^(.*\p{L}{2}[:?>!]+)(?=[^\s:?>!])/u;

/** A line as the text that leads it and the rest: piped output has a prompt before a row. */
export function splitPrefix(line: Line): Line[] {
  const match = /\p{L}{3}/u.test(line.text) ? PREFIX.exec(line.text.slice(0, 400)) : null;
  if (!match) return [line];
  const rest = line.text.slice(match[0].length);
  return [match[0].trim(), rest].map((text) => ({ ...line, text, indent: 0 }));
}

/** Learns the layout from a game's first lines: a covered row shows it, whatever the symbols. */
export function survey(
  lines: readonly Line[],
  asked: Size,
  symbols: ReadonlySet<string>,
): Survey | undefined {
  const fits = (found?: Survey): boolean => found?.rows === asked.rows && found.cols === asked.cols;
  const plain = surveyRows(lines, asked, symbols);
  if (fits(plain) && !nestedRows(plain?.example?.text ?? "")) return plain;

  const prefixed = surveyRows(lines.flatMap(splitPrefix), asked, symbols);
  const unnest = (line: Line): Line[] =>
    nestedRows(line.text)?.map((text) => ({ ...line, text })) ?? [line];
  const nested = surveyRows(lines.flatMap(unnest), asked, symbols);
  const readings = [
    nested && lines.some(({ text }) => nestedRows(text)) ? { ...nested, nested: true } : undefined,
    prefixed && { ...prefixed, prefixed: true },
  ];
  return readings.find(fits) ?? plain ?? readings[0] ?? guess(lines, asked, symbols);
}

function surveyRows(
  lines: readonly Line[],
  asked: Size,
  symbols: ReadonlySet<string>,
): Survey | undefined {
  let best: Survey | undefined;
  let bestScore = 0;
  const tried = new Set<string>();
  for (const [index, example] of lines.entries()) {
    if (tried.has(example.text) || tried.size > 60 || nestedRows(example.text)?.[1]) continue;
    tried.add(example.text);
    for (const { layout, cols } of layoutsOfCoveredRow(example.text)) {
      const rows = countRows(lines, { layout, cols }, asked, symbols);
      const exact = rows === asked.rows && cols === asked.cols;
      const dotted = layout.cover === COVER;
      const ruled = RULING.test(example.text) && /[-=─━═]/.test(layout.cover);
      const odd = ruled || SEPARATOR.test(layout.cover) || symbols.has(layout.cover);
      // A board of another size must be plainly one, and not a banner or an ellipsis.
      const plainly = dotted ? rows > 1 || !layout.fused : rows > 1 && cols > 1 && !odd;
      if (!exact && !(plainly && rows * cols > 1)) continue;
      const score =
        2 + (exact ? 4 : 0) + (dotted ? 3 : 0) - (odd ? 1.5 : 0) - 1 / (rows * cols + 1);
      if (score <= bestScore) continue;
      const header = lines.slice(Math.max(0, index - 2), index).find((l) => isColumnLabels(l.text));
      best = { layout, rows, cols, nested: false, prefixed: false, header: header?.text, example };
      bestScore = score;
      if (exact && dotted) return best;
    }
  }
  return best;
}

/** How many rows the first board has. One that is drawn twice is not twice as tall. */
function countRows(
  lines: readonly Line[],
  { layout, cols }: { layout: Layout; cols: number },
  asked: Size,
  symbols: ReadonlySet<string>,
): number {
  const turns: { text: string; index: number; covered: boolean }[][] = [[]];
  for (const [index, { text }] of lines.entries()) {
    const turn = turns.at(-1) as (typeof turns)[number];
    const cells = cellsIn(text, layout, symbols);
    const up = cells.filter((cell) => cell !== COVER);
    const known = up.length < cols || turns.length > 1;
    if (cells.length === cols && known && up.every((cell) => isSymbol(cell, symbols))) {
      if (up.length < cols || up.every((cell) => symbols.has(cell))) {
        turn.push({ text: cells.join(" "), index, covered: up.length === 0 });
      }
    } else if (answerIn(text) && turn.length > 0) {
      const settled = turns.length === 1 && turn.length === asked.rows;
      if (settled || turns.length === 4) break;
      turns.push([]);
    }
  }
  const [first = [], ...later] = turns;
  // Where the typed lines are missing, nothing parts the first board from the next.
  const runOn = first.length > asked.rows ? first.findIndex(({ covered }) => !covered) : -1;
  if (cols !== asked.cols) return runOn > 0 ? Math.min(runOn, asked.cols) : first.length;
  if (first.length === asked.rows || runOn >= 0) return asked.rows;

  const { rows } = asked;
  const repeats = (turn: typeof first): boolean =>
    turn.length % rows === 0 && turn.every(({ text }, row) => text === turn[row % rows]?.text);
  const gap = (row: number): number => (first[row]?.index ?? 0) - (first[row - 1]?.index ?? 0);
  const apart = repeats(first) && gap(rows) > (rows > 1 ? gap(1) : 1);
  const played = later.find((turn) => turn.some(({ covered }) => !covered));
  const cutShort = first.length < rows && first.at(-1)?.index === lines.length - 1;
  const split = first.length + (later[0]?.length ?? 0) === rows;
  const noOpening = first.length === rows - 1 && cols === 1;
  return apart || cutShort || split || noOpening || (played && repeats(played))
    ? rows
    : first.length;
}

function isSymbol(cell: string, symbols: ReadonlySet<string>): boolean {
  return symbols.size === 0 || symbols.has(cell) || cell.length <= 2;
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
        const cells = cellsIn(text, layout, symbols);
        const known = cells.includes(COVER) || cells.every((cell) => symbols.has(cell));
        return cells.length === cols && known;
      });
      if (found.length >= rows) return { layout, rows, cols, nested: false, prefixed: false };
    }
  }
  return undefined;
}
