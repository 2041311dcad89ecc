import {
  checkSetup,
  count,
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
/** One size for everyone, so it has to fit the narrowest phone. */
const DAILY_SIZE: Size = { rows: 6, cols: 6 };
const GROUP_NAMES: Readonly<Record<number, string>> = { 2: "pairs", 3: "triples", 4: "fours" };

/** The board that the page opens on. */
export function openingBoard(screen: "phone" | "desktop", preview: boolean): Setup {
  const size = screen === "phone" ? PHONE_SIZE : PUZZLE_SIZE;
  return unwrap(checkSetup({ deal: "pairs", ...size, seed: freshSeed(), preview }));
}

/** The board of a day in the player's own time zone. */
export function dailyBoard(day: Date, preview: boolean): Setup {
  const parts = [day.getFullYear(), day.getMonth() + 1, day.getDate()];
  const seed = `daily-${parts.map((part) => String(part).padStart(2, "0")).join("-")}`;
  return unwrap(checkSetup({ deal: "pairs", ...DAILY_SIZE, seed, preview }));
}

/** Whether this is some day's daily board. */
export function isDaily(setup: Setup): boolean {
  return (
    /^daily-\d{4}-\d\d-\d\d$/.test(setup.seed) &&
    shapeOf(setup) === shapeOf({ ...DAILY_SIZE, deal: "pairs", groupSize: 2 }) &&
    setNameOf(setup.symbols) === "puzzle"
  );
}

/** Whether the setting for a preview applies: only where a person plays the picture puzzle. */
export function takesPreview({ deal, players }: Pick<Setup, "deal" | "players">): boolean {
  return deal === "pairs" && (players.length === 0 || players.some(({ bot }) => !bot));
}

/** The same kind of board, dealt afresh. */
export function redeal(setup: Setup, wantsPreview: boolean): Setup {
  const preview = wantsPreview && takesPreview(setup);
  return unwrap(checkSetup({ ...setup, seed: freshSeed(), preview }));
}

/** The built-in set that a list of symbols is, if it is one. */
export function setNameOf(symbols: readonly string[]): SetName | undefined {
  const isList = (set: readonly string[]): boolean =>
    set.length === symbols.length && set.every((symbol, index) => symbol === symbols[index]);
  return (Object.keys(SYMBOL_SETS) as SetName[]).find((name) => isList(SYMBOL_SETS[name]));
}

/** What the game is called. */
export function titleOf(setup: Setup): string {
  if (setup.deal === "pymatch") return "PyMatch";
  return isDaily(setup) ? "Daily board" : "Picture puzzle";
}

/** All that makes one board harder than another. Personal bests are kept for each. */
export function kindOf(setup: Setup): string {
  const shape = shapeOf(setup);
  const symbols = count(new Set(setup.symbols).size, "symbol");
  const kind = setup.deal === "pymatch" ? `${shape}, ${symbols}` : shape;
  return setup.preview ? `${kind} with preview` : kind;
}

/** `7×10 pairs`, or for PyMatch just `3×3`. */
export function shapeOf(setup: Pick<Setup, "deal" | "rows" | "cols" | "groupSize">): string {
  const { deal, rows, cols, groupSize } = setup;
  const groups = GROUP_NAMES[groupSize] ?? `groups of ${groupSize}`;
  return deal === "pymatch" ? `${rows}×${cols}` : `${rows}×${cols} ${groups}`;
}
