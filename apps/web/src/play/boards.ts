import {
  checkSetup,
  freshSeed,
  PUZZLE_SIZE,
  type Setup,
  type Size,
  SYMBOL_SETS,
  unwrap,
} from "@pelman/core";

/** The most cards that the page lays out. */
export const MAX_CARDS = 2500;

/** The name of a built-in list of symbols. */
export type SetName = keyof typeof SYMBOL_SETS;

const PHONE_SIZE: Size = { rows: 4, cols: 4 };

/** The board that the page opens on. */
export function openingBoard(screen: "phone" | "desktop", preview: boolean): Setup {
  const size = screen === "phone" ? PHONE_SIZE : PUZZLE_SIZE;
  return unwrap(checkSetup({ deal: "pairs", ...size, seed: freshSeed(), preview }));
}

/** Whether the setting for a preview applies: only where a person plays the picture puzzle. */
export function takesPreview({ deal, players }: Pick<Setup, "deal" | "players">): boolean {
  return deal === "pairs" && (players.length === 0 || players.some(({ bot }) => !bot));
}

/** The same board, with a preview if one is wanted and it takes one. */
export function withPreview(setup: Setup, wanted: boolean): Setup {
  return unwrap(checkSetup({ ...setup, preview: wanted && takesPreview(setup) }));
}

/** The same kind of board, dealt afresh. */
export function redeal(setup: Setup, wantsPreview: boolean): Setup {
  return withPreview({ ...setup, seed: freshSeed() }, wantsPreview);
}

/** The built-in set that a list of symbols is, if it is one. */
export function setNameOf(symbols: readonly string[]): SetName | undefined {
  const isList = (set: readonly string[]): boolean =>
    set.length === symbols.length && set.every((symbol, index) => symbol === symbols[index]);
  return (Object.keys(SYMBOL_SETS) as SetName[]).find((name) => isList(SYMBOL_SETS[name]));
}
