import { type Board, checkSetup, deal, type Size, unwrap } from "@pelman/core";
import { memoFor } from "@pelman/verifier";

/** A symbol file, and the symbols that it should be read as. */
export interface SymbolFile {
  readonly name: string;
  readonly text: string;
  readonly symbols: readonly string[];
}

/** What a program is told before its first pick. */
export interface GameSetup extends Size {
  readonly seed: string;
  readonly file: SymbolFile;
}

function symbolFile(name: string, text: string): SymbolFile {
  return { name: `${name}.sym`, text, symbols: text.trim().split(/\s+/) };
}

/** The course's own file. */
export const ABCD = symbolFile("abcd", "A B C D");

/** Two symbols make large groups, and seldom leave a card without a like. */
export const PQ = symbolFile("pq", "P Q");

/**
 * Logic is judged on these: capitals on one line with no line end, which every way of reading a
 * file gets right. None has an X or an O, as those also serve to cover a card.
 */
export const PLAIN_FILES = [
  ABCD,
  PQ,
  symbolFile("klm", "K L M"),
  symbolFile("efghjk", "E F G H J K"),
] as const;

/** So many symbols keep the groups of a large board as small as those of any other. */
export const MANY = symbolFile("many", "A B C D E F G H I J K L M N P Q R S T U V W Y Z");

/**
 * Files that the assignment does not demand. Each has four symbols, and so deals as `ABCD` does.
 */
export const AWKWARD_FILES = {
  "a space at the end of the line": symbolFile("space", "A B C D \n"),
  "several lines": symbolFile("lines", "A B\nC D\n"),
  words: symbolFile("words", "cat frog ox zebra"),
  emoji: symbolFile("emoji", "🍎 🐸 🚀 🎲"),
} as const;

/** The board that a correct program deals. */
export const boardFor = memoFor(
  ({ rows, cols, seed, file }: GameSetup): Board =>
    deal(unwrap(checkSetup({ deal: "pymatch", rows, cols, seed, symbols: file.symbols }))),
);

/** The same text for the same set-up. */
export function keyOf({ rows, cols, seed, file }: GameSetup): string {
  return `${rows} ${cols} ${seed} ${file.name}`;
}

/** The set-ups of a size and a file, from the lowest seed up. */
export function setupsOf({ rows, cols }: Size, file: SymbolFile, count: number): GameSetup[] {
  return Array.from({ length: count }, (_, index) => ({
    rows,
    cols,
    seed: String(index + 1),
    file,
  }));
}

/** For each way that a board of this size divides into groups, the lowest seed that deals it. */
export function variedSetups(size: Size): GameSetup[] {
  const byGroups = new Map<string, GameSetup>();
  for (const setup of setupsOf(size, ABCD, 60)) {
    const groups = groupsOf(boardFor(setup)).join();
    if (!byGroups.has(groups)) byGroups.set(groups, setup);
  }
  return [...byGroups.values()];
}

/** The sizes of a board's groups, largest first. */
export function groupsOf({ symbols, cards }: Board): number[] {
  const sizes = symbols.map((_, symbol) => cards.filter((card) => card === symbol).length);
  return sizes.filter(Boolean).sort((a, b) => b - a);
}
