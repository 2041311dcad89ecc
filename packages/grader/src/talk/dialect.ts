import type { Position, Size } from "@pelman/core";
import { type Axes, axesFrom, fillLines, formatPick, type PyMatch } from "@pelman/verifier";
import type { ProgramFile } from "../contract.ts";
import type { GameSetup } from "../plan/setup.ts";

/** How a program wants its answers. A form is the lines to type, with `{names}` to fill in. */
export interface Dialect {
  readonly opening: readonly string[];
  readonly pick: readonly string[];
  /** Prompts that only wait for Enter. */
  readonly pauses: ReadonlySet<string>;
  /** How it takes a position, where that is a fault to be played around. */
  readonly axes?: Axes;
  /** The file that it opens for its symbols, where that is not `{symbols}`, the one named. */
  readonly opens?: string;
}

/** The usual ways of getting a position wrong, where the assignment counts from 1. */
const OTHER_AXES: readonly Axes[] = [
  { row: 0, col: 0, swapped: false },
  { row: 1, col: 1, swapped: true },
  { row: 0, col: 1, swapped: false },
  { row: 1, col: 0, swapped: false },
  { row: 0, col: 0, swapped: true },
];

const SIZE_FORMS = [
  ["{rows}, {cols}, {seed}"],
  ["{rows},{cols},{seed}"],
  ["{rows} {cols} {seed}"],
  ["{rows}", "{cols}", "{seed}"],
  ["{rows}, {cols}", "{seed}"],
  ["{rows} {cols}", "{seed}"],
];

/** What may come first: nothing, a title screen, a question to agree to, a menu. */
const PRELUDES = [[], [""], ["y"], ["1"]];

const PICK_FORMS = [["{row} {col}"], ["{row},{col}"], ["{row}, {col}"], ["{row}", "{col}"]];

/** A name that can be typed as it is, and saved beside an example. */
const PLAIN_NAME = /^(?!game\.txt$)\w[\w.-]*$/;

/** The usual ways of getting this assignment's positions wrong. */
export function otherAxesFor({ base = 1 }: PyMatch): Axes[] {
  const from = (first: number): number => (first === 1 ? base : 1 - base);
  return OTHER_AXES.map(({ row, col, swapped }) => ({ row: from(row), col: from(col), swapped }));
}

/** Every opening to try, the assignment's first. */
export function openingsFor({ setup }: PyMatch): (readonly string[])[] {
  const usual = PRELUDES.flatMap((prelude) => [
    ...SIZE_FORMS.map((form) => [...prelude, ...form, "{symbols}"]),
    ...SIZE_FORMS.map((form) => [...prelude, "{symbols}", ...form]),
  ]);
  return distinct([setup, ...usual, ...SIZE_FORMS]);
}

/** Every way of giving a position to try, the assignment's first. */
export function pickFormsFor({ pick }: PyMatch): (readonly string[])[] {
  const order: Record<string, string> = /\{col\}.*\{row\}/s.test(pick.join())
    ? { row: "{col}", col: "{row}" }
    : {};
  return distinct([pick, ...PICK_FORMS.map((form) => fillLines(form, order))]);
}

/** A set-up as this program can be given it. One that always opens the same file is told that name. */
export function setupIn({ opens = "" }: Dialect, setup: GameSetup): GameSetup {
  return PLAIN_NAME.test(opens) ? { ...setup, file: { ...setup.file, name: opens } } : setup;
}

/** The files that a game needs beside the program. */
export function filesFor({ opens }: Dialect, { file }: GameSetup): ProgramFile[] {
  const paths = new Set([
    file.name,
    ...fillLines(opens === undefined ? [] : [opens], { symbols: file.name }),
  ]);
  return [...paths].map((path) => ({ path, bytes: new TextEncoder().encode(file.text) }));
}

/** The command-line arguments for a game, if the assignment has any. */
export function argsFor({ args = [] }: PyMatch, setup: GameSetup): string[] | undefined {
  return args.length > 0 ? openingLines({ opening: args }, setup) : undefined;
}

/** The lines that set a game up. */
export function openingLines(
  { opening }: Pick<Dialect, "opening">,
  { rows, cols, seed, file }: GameSetup,
): string[] {
  return fillLines(opening, { rows, cols, cards: rows * cols, seed, symbols: file.name });
}

/** The lines that pick the card at a position, for a program that was asked to count from `base`. */
export function pickLines(
  { pick, axes }: Pick<Dialect, "pick" | "axes">,
  base: number | undefined,
  size: Size,
  position: Position,
): string[] {
  return formatPick(pick, axes ?? axesFrom(base), size, position);
}

/** The lines of a pick, with letters for its numbers, and no letter where one belongs. */
export function lettersLines({ pick }: Dialect): string[] {
  return fillLines(pick, { row: "a", col: "b", card: "a", letter: "?", LETTER: "?" });
}

function distinct(forms: readonly (readonly string[])[]): (readonly string[])[] {
  return [...new Map(forms.map((form) => [form.join("\n"), form])).values()];
}
