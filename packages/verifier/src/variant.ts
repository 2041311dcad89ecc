import type { Position, Size } from "@pelman/core";
import { PYMATCH, type PyMatch } from "./assignment.ts";

/** How a course's PyMatch departs from the first, in all that bears on judging a game. */
export interface Variant {
  readonly pick: readonly string[];
  readonly base: number;
  /** The board need not be the one that Python deals from the seed. */
  readonly anyDeal: boolean;
}

/** What a program calls the first row and column, and whether it takes one for the other. */
export interface Axes extends Position {
  readonly swapped: boolean;
}

/** Nothing, for an assignment that is judged as the first PyMatch is. */
export function variantOf({ pick, base = 1, points }: PyMatch): Variant | undefined {
  const anyDeal = points?.deal === 0;
  const usual = base === 1 && !anyDeal && pick.join("\n") === PYMATCH.pick.join("\n");
  return usual ? undefined : { pick, base, anyDeal };
}

/** The axes of a program that does as it was asked. */
export function axesFrom(base = 1): Axes {
  return { row: base, col: base, swapped: false };
}

/** A template's lines, with a value in place of each `{name}` that has one. */
export function fillLines(
  template: readonly string[],
  values: Readonly<Record<string, string | number>>,
): string[] {
  return template.map((line) =>
    line.replace(/\{(\w+)\}/g, (whole, name: string) => String(values[name] ?? whole)),
  );
}

/** The lines that pick the card at a position, which may be off the board. */
export function formatPick(
  pick: readonly string[],
  axes: Axes,
  size: Size,
  position: Position,
): string[] {
  const down = { index: position.row - 1, first: axes.row };
  const across = { index: position.col - 1, first: axes.col };
  const [row, col] = axes.swapped ? [across, down] : [down, across];
  const letter = LETTERS[(lettersRows(pick) ? row : col).index] ?? "?";
  return fillLines(pick, {
    row: row.index + row.first,
    col: col.index + col.first,
    card: row.index * (axes.swapped ? size.rows : size.cols) + col.index + row.first,
    letter,
    LETTER: letter.toUpperCase(),
  });
}

/** The position that a pick's placeholders stand for, given what was typed for each. */
export function parsePick(
  { pick, base }: Variant,
  { cols }: Size,
  { row, col, card, letter = "" }: Readonly<Record<string, string | undefined>>,
): Position {
  if (card !== undefined) {
    const cell = Number(card) - base;
    return { row: Math.floor(cell / cols) + 1, col: (((cell % cols) + cols) % cols) + 1 };
  }
  const lettered = LETTERS.indexOf(letter.toLowerCase()) + 1;
  const numbered = (typed?: string): number => Number(typed) - base + 1;
  if (letter === "") return { row: numbered(row), col: numbered(col) };
  return lettersRows(pick)
    ? { row: lettered, col: numbered(col) }
    : { row: numbered(row), col: lettered };
}

const LETTERS = "abcdefghijklmnopqrstuvwxyz";

function lettersRows(pick: readonly string[]): boolean {
  return pick.some((line) => line.includes("{col}"));
}
