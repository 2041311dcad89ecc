import { plural, t } from "@lingui/core/macro";
import { checkSetup, freshSeed, PUZZLE_SIZE, type Setup, type Size, unwrap } from "@pelman/core";
import { dayOf } from "@pelman/strategy";
import { leftToRight } from "../language/direction.ts";

export { MAX_CARDS, type SetName, setNameOf } from "./packing.ts";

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

/** What the game is called. */
export function titleOf(setup: Setup): string {
  if (setup.deck) return setup.deck.name;
  if (setup.deal === "pymatch") return "PyMatch";
  return dayOf(setup) ? t`Daily board` : t`Picture puzzle`;
}

/** What makes a board harder than another of the same title. */
export function kindOf(setup: Setup): string {
  const shape = shapeOf(setup);
  const symbols = new Set(setup.symbols).size;
  const kind =
    setup.deal === "pymatch"
      ? t`${shape}, ${plural(symbols, { one: "# symbol", other: "# symbols" })}`
      : shape;
  return setup.preview ? t`${kind} with preview` : kind;
}

/** `7×10 pairs`, or for PyMatch just `3×3`. */
export function shapeOf(setup: Pick<Setup, "deal" | "rows" | "cols" | "groupSize">): string {
  const { deal, rows, cols, groupSize } = setup;
  const size = leftToRight(`${rows}×${cols}`);
  if (deal === "pymatch") return size;
  switch (groupSize) {
    case 2:
      return t({ message: `${size} pairs`, comment: "A board, such as 4×4, of pairs" });
    case 3:
      return t`${size} triples`;
    case 4:
      return t`${size} fours`;
    default:
      return t`${size} groups of ${groupSize}`;
  }
}
