import type { Position } from "@pelman/core";
import type { PyMatch } from "@pelman/verifier";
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

/** What a program calls the first row and column, and whether it takes the column first. */
export interface Axes extends Position {
  readonly swapped: boolean;
}

/** The usual ways of getting a position wrong. */
export const OTHER_AXES: readonly Axes[] = [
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
  return distinct([pick, ...PICK_FORMS]);
}

/** A set-up as this program can be given it. One that always opens the same file is told that name. */
export function setupIn({ opens = "" }: Dialect, setup: GameSetup): GameSetup {
  return PLAIN_NAME.test(opens) ? { ...setup, file: { ...setup.file, name: opens } } : setup;
}

/** The files that a game needs beside the program. */
export function filesFor({ opens }: Dialect, { file }: GameSetup): ProgramFile[] {
  const paths = new Set([
    file.name,
    ...fill(opens === undefined ? [] : [opens], { symbols: file.name }),
  ]);
  return [...paths].map((path) => ({ path, bytes: new TextEncoder().encode(file.text) }));
}

/** The lines that set a game up. */
export function openingLines(
  { opening }: Pick<Dialect, "opening">,
  { rows, cols, seed, file }: GameSetup,
): string[] {
  return fill(opening, { rows, cols, seed, symbols: file.name });
}

/** The lines that pick the card at a position. */
export function pickLines(
  { pick, axes }: Pick<Dialect, "pick" | "axes">,
  position: Position,
): string[] {
  const [row, col] = [position.row - 1 + (axes?.row ?? 1), position.col - 1 + (axes?.col ?? 1)];
  return fill(pick, axes?.swapped ? { row: col, col: row } : { row, col });
}

/** The first line of a pick, with letters for its numbers. */
export function lettersLine({ pick }: Dialect): string {
  return fill(pick, { row: "a", col: "b" })[0] as string;
}

function fill(form: readonly string[], values: Record<string, string | number>): string[] {
  return form.map((line) =>
    line.replace(/\{(\w+)\}/g, (whole, name: string) => String(values[name] ?? whole)),
  );
}

function distinct(forms: readonly (readonly string[])[]): (readonly string[])[] {
  return [...new Map(forms.map((form) => [form.join("\n"), form])).values()];
}
