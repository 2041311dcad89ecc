import { printable } from "@pelman/core";
import stringWidth from "string-width";
import type { Grid } from "../grid.ts";
import type { Finding, Suspect } from "./finding.ts";

/** A larger board is cut down to the part around its first difference. */
const WINDOW = { rows: 12, cols: 12 } as const;

/** A finding as plain text that is safe to print, with no line end after its last line. */
export function formatFinding(finding: Omit<Finding, "code">, file?: string): string {
  const { rule, kind, message, line, boards, cause, follows, inputs, symbols } = finding;
  const { args, story, dialogue, suspects } = finding;
  const place = file === undefined ? line && `line ${line}` : `${file}${line ? `:${line}` : ""}`;
  const remark = follows ? `follows from ${follows}` : kind !== "logic" && kind;
  const name = remark ? `${rule} (${remark})` : rule;
  const details = [
    ...(boards ? sideBySide(boards.expected, boards.shown) : []),
    ...(cause ? [`Likely cause: ${cause}`] : []),
    ...(suspects ? suspectLines(suspects) : []),
    ...(symbols ? [`Symbol file: ${symbols.join(" ")}`] : []),
    ...(args ? [`Arguments: ${args.join(" ")}`] : []),
    ...(inputs ? [`Typed: ${inputs.map((input) => input || "(Enter)").join(" ⏎ ")}`] : []),
    ...(story ? [`To see it: ${story}`] : []),
    ...(dialogue ? ["As it went:", ...dialogue.split("\n").map((shown) => `  │ ${shown}`)] : []),
  ];
  const heading = `${place ? `${place}: ` : ""}${name}: ${message}`;
  return [heading, ...details.map((detail) => `    ${detail}`)].map(printable).join("\n");
}

/** What a list of suspects is introduced with. It claims no more than is known. */
export function suspectsHeading({ length }: readonly Suspect[]): string {
  return length === 1
    ? "Look at or near this line:"
    : "Look at or near these lines, likeliest first:";
}

function suspectLines(suspects: readonly Suspect[]): string[] {
  const placeOf = ({ file, line }: Suspect): string => printable(`${file}:${line}`);
  const width = widest(suspects.map(placeOf));
  const lines = suspects.map((one) => `  ${pad(placeOf(one), width)}  ${one.source}`);
  return [suspectsHeading(suspects), ...lines];
}

function sideBySide(expected: Grid, shown: Grid): string[] {
  const differs = (row: number): number =>
    expected[row]?.findIndex((symbol, col) => symbol !== shown[row]?.[col]) ?? -1;
  const row = expected.findIndex((_, index) => differs(index) >= 0);
  const top = row < WINDOW.rows ? 0 : row - WINDOW.rows / 2;
  const left = differs(row) < WINDOW.cols ? 0 : differs(row) - WINDOW.cols / 2;
  const cut = [expected, shown].some(
    (grid) => grid.length > WINDOW.rows || (grid[0]?.length ?? 0) > WINDOW.cols,
  );
  const parts = [expected, shown].map((grid) =>
    grid
      .slice(top, top + WINDOW.rows)
      .map((cells) => cells.slice(left, left + WINDOW.cols).map(printable)),
  );
  const cellWidth = widest(parts.flat(2));
  const [ours = [], theirs = []] = parts.map((grid, side) => [
    side === 0 ? "expected" : "shown",
    ...grid.map((cells) => cells.map((cell) => pad(cell, cellWidth)).join(" ")),
  ]);
  const width = widest(ours);
  const lines = Array.from({ length: Math.max(ours.length, theirs.length) }, (_, index) =>
    `${pad(ours[index] ?? "", width)}    ${theirs[index] ?? ""}`.trimEnd(),
  );
  return cut ? [...lines, `(part of the board, from row ${top + 1}, column ${left + 1})`] : lines;
}

function widest(texts: readonly string[]): number {
  return Math.max(0, ...texts.map((text) => stringWidth(text)));
}

function pad(text: string, width: number): string {
  return text + " ".repeat(width - stringWidth(text));
}
