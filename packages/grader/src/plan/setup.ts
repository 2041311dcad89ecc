import { type Board, checkSetup, deal, type Size, unwrap } from "@pelman/core";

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

/**
 * Logic is judged on these: capitals on one line with no line end, which every way of reading a
 * file gets right. None has an X or an O, as those also serve to cover a card.
 */
export const PLAIN_FILES = [
  ABCD,
  symbolFile("pq", "P Q"),
  symbolFile("klm", "K L M"),
  symbolFile("efghjk", "E F G H J K"),
] as const;

/**
 * Files that the assignment does not demand. Each has four symbols, and so deals as `ABCD` does.
 */
export const AWKWARD_FILES = {
  "a space at the end of the line": symbolFile("space", "A B C D \n"),
  "several lines": symbolFile("lines", "A B\nC D\n"),
  words: symbolFile("words", "cat frog ox zebra"),
  emoji: symbolFile("emoji", "🍎 🐸 🚀 🎲"),
} as const;

/** The set-up of the course's sample run: `D A A / A A A / A C B`. */
export const SAMPLE: GameSetup = { rows: 3, cols: 3, seed: "1234", file: ABCD };

/** The board that a correct program deals. */
export function boardFor({ rows, cols, seed, file }: GameSetup): Board {
  return deal(unwrap(checkSetup({ deal: "pymatch", rows, cols, seed, symbols: file.symbols })));
}

/** The same text for the same set-up. */
export function keyOf({ rows, cols, seed, file }: GameSetup): string {
  return `${rows} ${cols} ${seed} ${file.name}`;
}

/** For each way that a board of this size divides into groups, the lowest seed that deals it. */
export function variedSetups({ rows, cols }: Size, file: SymbolFile = ABCD): GameSetup[] {
  const byGroups = new Map<string, GameSetup>();
  for (let seed = 1; seed <= 60; seed++) {
    const setup = { rows, cols, seed: String(seed), file };
    const groups = groupsOf(boardFor(setup)).join();
    if (!byGroups.has(groups)) byGroups.set(groups, setup);
  }
  return [...byGroups.values()];
}

/** The first set-up of a size whose groups have these sizes, largest first. */
export function setupWith(size: Size, groups: readonly number[]): GameSetup {
  for (let seed = 1; ; seed++) {
    const setup = { ...size, seed: String(seed), file: ABCD };
    if (groupsOf(boardFor(setup)).join() === groups.join()) return setup;
  }
}

function groupsOf({ symbols, cards }: Board): number[] {
  const sizes = symbols.map((_, symbol) => cards.filter((card) => card === symbol).length);
  return sizes.filter(Boolean).sort((a, b) => b - a);
}
