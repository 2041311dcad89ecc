import type { Position } from "@pelman/core";
import type { GameSetup } from "../plan/setup.ts";

/** How a program wants its answers. A form is the lines to type, with `{names}` to fill in. */
export interface Dialect {
  readonly opening: readonly string[];
  readonly pick: readonly string[];
  /** Prompts that only wait for Enter. */
  readonly pauses: ReadonlySet<string>;
}

const SETUP_FORMS = [
  ["{rows}, {cols}, {seed}"],
  ["{rows},{cols},{seed}"],
  ["{rows} {cols} {seed}"],
  ["{rows}", "{cols}", "{seed}"],
  ["{rows}, {cols}", "{seed}"],
  ["{rows} {cols}", "{seed}"],
];

/** What may come first: nothing, a title screen, a question to agree to, a menu. */
const PRELUDES = [[], [""], ["y"], ["1"]];

/** Every opening to try, the sample's first. */
export const OPENINGS: readonly (readonly string[])[] = PRELUDES.flatMap((prelude) => [
  ...SETUP_FORMS.map((form) => [...prelude, ...form, "{file}"]),
  ...SETUP_FORMS.map((form) => [...prelude, "{file}", ...form]),
]);

/** Every way of giving a position to try, the sample's first. */
export const PICK_FORMS = [
  ["{row} {col}"],
  ["{row},{col}"],
  ["{row}, {col}"],
  ["{row}", "{col}"],
] as const;

/** The lines that set a game up. */
export function openingLines(
  { opening }: Dialect,
  { rows, cols, seed, file }: GameSetup,
): string[] {
  return fill(opening, { rows, cols, seed, file: file.name });
}

/** The lines that make a pick. */
export function pickLines(
  { pick }: Dialect,
  { row, col }: Record<keyof Position, number | string>,
): string[] {
  return fill(pick, { row, col });
}

function fill(form: readonly string[], values: Record<string, string | number>): string[] {
  return form.map((line) => line.replace(/\{(\w+)\}/g, (_, name: string) => String(values[name])));
}
