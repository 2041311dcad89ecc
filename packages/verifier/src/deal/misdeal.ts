import { sha512 } from "@noble/hashes/sha2.js";
import { concatBytes, rngFor, type Size, SYMBOL_SETS, seededRandom } from "@pelman/core";
import { memo } from "../memo.ts";
import type { SymbolSource } from "../observation.ts";

/** Ways to misread a symbol file. They are advice, as the assignment's own files hide them. */
type Misreading =
  | "commas-kept"
  | "first-line"
  | "last-line"
  | "empty-symbol"
  | "whole-lines"
  | "characters"
  | "first-letters"
  | "repeats-dropped";

/** A misreading, and the list that it makes of a file. */
type Reading = [Misreading, readonly string[]];

/** Ways to deal another board from the right symbols. */
type Mistake =
  "by-columns" | "seed-as-text" | "seeded-each-card" | "same-rows" | "shared-row" | "last-symbol";

/** A board that a common mistake would deal, a row at a time. */
export interface Misdeal {
  readonly cause: Misreading | Mistake;
  readonly misreading: boolean;
  readonly faces: readonly string[];
}

const FIRST_DRAWS = 25;

/** What `random.choice` gives for each card. */
export function choices<T>({ rows, cols }: Size, seed: string, list: readonly T[]): T[] {
  const cards = rows * cols;
  const indexes =
    cards > FIRST_DRAWS ? draws(cards, list.length, seed) : firstDraws(`${list.length} ${seed}`);
  return indexes.slice(0, cards).map((index) => list[index] as T);
}

/** Seeding takes far longer than dealing a small board, and a program's games share their seeds. */
const firstDraws = memo((key) => {
  const bound = key.slice(0, key.indexOf(" "));
  return draws(FIRST_DRAWS, Number(bound), key.slice(bound.length + 1));
});

function draws(length: number, bound: number, seed: string): number[] {
  const random = seededRandom(seed);
  return Array.from({ length }, () => random.below(bound));
}

/** The integer that Python makes of a seed that is a string. */
export const hashedSeed = memo((text) => {
  const bytes = new TextEncoder().encode(text);
  const hex = Array.from(concatBytes([bytes, sha512(bytes)]), (byte) =>
    byte.toString(16).padStart(2, "0"),
  );
  return BigInt(`0x${hex.join("")}`).toString();
});

/** The seeds that a correct program may deal from. A word means one thing to Python, another here. */
export function seedsFor(typed: string): string[] {
  return rngFor(typed) === "cpython"
    ? [typed]
    : [hashedSeed(typed), hashedSeed(` ${typed}`), typed];
}

/** The boards of the usual mistakes, the most forgivable first. */
export function misdeals(size: Size, seed: string, source: SymbolSource): Misdeal[] {
  const { rows, cols } = size;
  const { symbols } = source;
  const right = choices(size, seed, symbols);
  const rearranged = (from: (row: number, col: number) => number): string[] =>
    right.map((_, cell) => right[from(Math.floor(cell / cols), cell % cols)] as string);
  const mistakes: [Mistake, string[]][] = [
    ["by-columns", rearranged((row, col) => col * rows + row)],
    ["seed-as-text", choices(size, hashedSeed(` ${seed}`), symbols)],
    ["seed-as-text", choices(size, hashedSeed(seed), symbols)],
    ["seeded-each-card", rearranged(() => 0)],
    ["same-rows", rearranged((_, col) => col)],
    ["shared-row", rearranged((_, col) => (rows - 1) * cols + col)],
    ["last-symbol", choices(size, seed, symbols.slice(0, Math.max(1, symbols.length - 1)))],
  ];
  return [
    ...misreadings(source)
      .map(([cause, list]) => ({ cause, list: list.map((symbol) => symbol.trim()) }))
      .filter(({ list }) => list.length > 0 && list.join("\n") !== symbols.join("\n"))
      .map(({ cause, list }) => ({ cause, misreading: true, faces: choices(size, seed, list) })),
    ...mistakes.map(([cause, faces]) => ({ cause, misreading: false, faces })),
  ];
}

function misreadings({ symbols, text }: SymbolSource): Reading[] {
  // The course's alphabet.sym ends in a space.
  const course = symbols.join() === SYMBOL_SETS.alphabet.join() ? " " : "";
  const file = (text ?? symbols.join(" ") + course).replace(/\r\n?/g, "\n");
  const lines = file.split(/(?<=\n)/);
  const words = (part = ""): string[] => part.match(/\S+/g) ?? [];
  const [first = "", last] = [lines[0], lines.at(-1)];
  // Without an empty symbol, splitting at each space is no rival to the plainer mistakes.
  const atSpaces = [file.split(" "), lines.flatMap((line) => line.split(" ")), first.split(" ")]
    .filter((list) => list.some((symbol) => !/^\s*\S+\s*$/.test(symbol)))
    .map((list): Reading => ["empty-symbol", list]);
  const oneLine: Reading[] = [
    ["first-line", words(first)],
    ["last-line", words(last)],
  ];
  return [
    ["commas-kept", words(file)],
    ...(lines.length > 1 ? oneLine : []),
    ...atSpaces,
    ["whole-lines", lines],
    ["characters", [...words(file).join("")]],
    ["first-letters", symbols.map(([letter = ""]) => letter)],
    ["repeats-dropped", [...new Set(symbols)]],
  ];
}
