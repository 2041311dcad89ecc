import type { Cell, Size } from "@pelman/core";
import type { Pairs } from "../../../assignment.ts";

/** One number or letter of a pick. */
interface Part {
  readonly axis: "row" | "col" | "card";
  readonly lettered: boolean;
}

/** How picks lie on lines, whatever they mean. Forms with one spelling take the same lines. */
export interface Spelling {
  /** For each line of a pick, what it ends in, with a group for each part. */
  readonly tails: readonly RegExp[];
  /** The cards that one pick names. */
  readonly cards: 1 | 2;
}

/** One way of typing picks. */
export interface PickForm extends Spelling {
  readonly parts: readonly Part[];
  readonly base: number;
}

const GAP = String.raw`(?:[ \t,;./x()]{1,6}|(?<=\d)-)`;
const LETTER = String.raw`(?<!\p{L})([A-Za-z])`;
const NUMBER = String.raw`(?<![\d])((?:(?<![\p{L}\d])-)?\d{1,9})`;

const AXES: readonly (readonly Part["axis"][])[] = [["row", "col"], ["col", "row"], ["card"]];

/** The usual ways of typing picks, the commonest first. */
export const USUAL_FORMS: readonly PickForm[] = formsFrom([0, 1]);

/** The forms that agree with what an assignment says of picks. */
export function formsOf({ pick, turn, base }: Pairs): PickForm[] {
  const names: string[] =
    pick
      ?.join("")
      .toLowerCase()
      .match(/(?<=\{)\w+/g) ?? [];
  const together = turn?.some((line) => /\{first\}.*\{second\}/.test(line));
  const apart = (pick?.filter((line) => line.includes("{")).length ?? 0) > 1;
  return formsFrom(base === undefined ? [0, 1] : [base]).filter(
    ({ parts, tails, cards }) =>
      (!turn || together === (cards === 2)) &&
      (!pick ||
        (parts.map(({ axis, lettered }) => (lettered ? "letter" : axis)).join() === names.join() &&
          apart === tails.length > 1)),
  );
}

/**
 * The cards that the parts of a pick name. One that is off the board is -1, unless the program `wraps`
 * a number below the first round to the far side, as a Python list does.
 */
export function cardsNamed(
  { parts, base, cards }: PickForm,
  typed: readonly string[],
  board: Size & { readonly covers: readonly string[] },
  wraps = false,
): Cell[] {
  const sizes = { row: board.rows, col: board.cols, card: board.covers.length };
  return Array.from({ length: cards }, (_, card) => {
    let cell = 0;
    for (const [index, { axis, lettered }] of parts.entries()) {
      const text = typed[card * parts.length + index] ?? "";
      const told = lettered ? Number.parseInt(text, 36) - 10 : Number.parseInt(text, 10) - base;
      const value = wraps && told < 0 ? told + sizes[axis] : told;
      if (!(value >= 0 && value < sizes[axis])) return -1;
      cell += axis === "row" ? value * board.cols : value;
    }
    return cell < sizes.card ? cell : -1;
  });
}

function formsFrom(bases: readonly number[]): PickForm[] {
  const tails = new Map<string, RegExp>();
  const tail = (source: string): RegExp => {
    if (!tails.has(source)) tails.set(source, new RegExp(String.raw`\(?${source}\)?$`, "u"));
    return tails.get(source) as RegExp;
  };
  return AXES.flatMap((axes) =>
    [-1, ...axes.keys()].flatMap((letterAt) => {
      const parts = axes.map((axis, index) => ({ axis, lettered: index === letterAt }));
      const pieces = parts.map(({ lettered }) => (lettered ? LETTER : NUMBER));
      const whole = [pieces.join(letterAt < 0 ? GAP : `${GAP}?`)];
      if (axes.length > 1 && letterAt < 0) whole.push(String.raw`(?<![\d-])(\d)(\d)`);
      const spellings = whole.flatMap((one): Spelling[] => [
        { tails: [tail(one)], cards: 1 },
        { tails: [tail(one + GAP + one)], cards: 2 },
      ]);
      if (axes.length > 1) spellings.push({ tails: pieces.map(tail), cards: 1 });
      return spellings.flatMap((spelling) => bases.map((base) => ({ ...spelling, parts, base })));
    }),
  );
}
