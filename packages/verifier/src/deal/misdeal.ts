import { sha512 } from "@noble/hashes/sha2.js";
import { concatBytes, rngFor, type Size, SYMBOL_SETS, seededRandom } from "@pelman/core";
import type { SymbolSource } from "./symbol-source.ts";

/** A board that a common mistake would deal, a row at a time. */
export interface Misdeal {
  /** A misread file is advice; any other mistake breaks `deal`. */
  readonly rule: "deal" | "symbols";
  readonly cause: string;
  readonly faces: readonly string[];
}

/** What `random.choice` gives for each card. */
export function choices<T>({ rows, cols }: Size, seed: string, list: readonly T[]): T[] {
  const random = seededRandom(seed);
  return Array.from({ length: rows * cols }, () => list[random.below(list.length)] as T);
}

/** The integer that Python makes of a seed that is a string. */
export function hashedSeed(text: string): string {
  const bytes = new TextEncoder().encode(text);
  const hex = Array.from(concatBytes([bytes, sha512(bytes)]), (byte) =>
    byte.toString(16).padStart(2, "0"),
  );
  return BigInt(`0x${hex.join("")}`).toString();
}

/** The seeds that a correct program may deal from. A word means one thing to Python, another here. */
export function seedsFor(typed: string): string[] {
  return rngFor(typed) === "cpython"
    ? [typed]
    : [hashedSeed(typed), hashedSeed(` ${typed}`), typed];
}

/** The most forgivable of the usual mistakes whose board `fits`. */
export function findMisdeal(
  size: Size,
  seed: string,
  source: SymbolSource,
  fits: (faces: readonly string[]) => boolean,
): Misdeal | undefined {
  for (const misdeal of misdeals(size, seed, source)) if (fits(misdeal.faces)) return misdeal;
  return undefined;
}

function* misdeals(size: Size, seed: string, source: SymbolSource): Generator<Misdeal> {
  for (const [cause, list] of misreadings(source)) {
    const symbols = list.map((symbol) => symbol.trim());
    if (symbols.length > 0) yield { rule: "symbols", cause, faces: choices(size, seed, symbols) };
  }
  const { rows, cols } = size;
  const { symbols } = source;
  const misdeal = (cause: string, faces: string[]): Misdeal => ({ rule: "deal", cause, faces });
  const right = choices(size, seed, symbols);
  const rearranged = (from: (row: number, col: number) => number): string[] =>
    right.map((_, cell) => right[from(Math.floor(cell / cols), cell % cols)] as string);

  yield misdeal(
    "the board is filled by columns, or rows and columns are swapped; fill it a row at a time.",
    rearranged((row, col) => col * rows + row),
  );
  for (const text of [` ${seed}`, seed]) {
    const cause = "the seed is still a string when random.seed gets it; cast it to int.";
    yield misdeal(cause, choices(size, hashedSeed(text), symbols));
  }
  yield misdeal(
    "random.seed is called again for each card; call it once.",
    rearranged(() => 0),
  );
  yield misdeal(
    "every row is the same: random.seed is called for each, or they are all one list.",
    rearranged((_, col) => col),
  );
  yield misdeal(
    "every row is the same list, as after [[…] * cols] * rows.",
    rearranged((_, col) => (rows - 1) * cols + col),
  );
  if (symbols.length > 1) {
    const cause = "the last symbol is never drawn; use random.choice on the whole list.";
    yield misdeal(cause, choices(size, seed, symbols.slice(0, -1)));
  }
}

function* misreadings({ symbols, text }: SymbolSource): Generator<[string, readonly string[]]> {
  // The course's alphabet.sym ends in a space.
  const course = symbols.join() === SYMBOL_SETS.alphabet.join() ? " " : "";
  const file = (text ?? symbols.join(" ") + course).replace(/\r\n?/g, "\n");
  const lines = file.split(/(?<=\n)/);
  const words = (part = ""): string[] => part.match(/\S+/g) ?? [];
  const spaces = 'split(" ") makes an empty symbol of a trailing space; use split().';

  yield ["commas are read as part of the symbols.", words(file)];
  yield ["only the file's first line is read; use read().split().", words(lines[0])];
  yield ["only the file's last line is kept; use read().split().", words(lines.at(-1))];
  yield [spaces, file.split(" ")];
  yield [spaces, lines.flatMap((line) => line.split(" "))];
  yield [spaces, (lines[0] as string).split(" ")];
  yield ["each line is taken as one symbol; use read().split().", lines];
  yield ["the file is split into characters; use split().", [...words(file).join("")]];

  yield ["repeated symbols are dropped; keep the list as it is.", [...new Set(symbols)]];
}
