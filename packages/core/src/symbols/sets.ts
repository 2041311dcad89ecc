import { PUZZLE_SYMBOLS } from "./puzzle.ts";

/** The built-in symbols. Seeds deal from these lists, so none may ever change. */
export const SYMBOL_SETS: Readonly<
  Record<"abcd" | "alphabet" | "puzzle" | "fruit" | "animals", readonly string[]>
> = {
  abcd: [..."ABCD"],
  alphabet: [..."ABCDEFGHIJKLMNOPQRSTUVWXYZ"],
  puzzle: PUZZLE_SYMBOLS,
  fruit: [..."🍎🍐🍊🍋🍌🍉🍇🍓🍈🍒🍑🍍🥝🥥🥭🥑🍅🍏"],
  animals: [..."🐶🐱🐭🐹🐰🦊🐻🐼🐨🐯🦁🐮🐷🐸🐵🐔🐧🐦🦆🦉🐺🐴🦄🐝🐛🦋🐌🐞🐢🐍🐙🦀🐠🐬🐳🐘"],
};

const BY_NAME: ReadonlyMap<string, readonly string[]> = new Map([
  ...Object.entries(SYMBOL_SETS),
  // Only the course's own files: a student's "animals.sym" is not our set of that name.
  ["abcd.sym", SYMBOL_SETS.abcd],
  ["alphabet.sym", SYMBOL_SETS.alphabet],
]);

/** A built-in set by its name, or one of the course's two files by its file name. */
export function builtInSymbols(name: string): readonly string[] | undefined {
  return BY_NAME.get(name);
}
