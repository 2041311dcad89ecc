import { plural, t } from "@lingui/core/macro";
import type { Setup } from "@pelman/core";
import { dayOf } from "@pelman/strategy";
import { formatSize } from "../language/format.ts";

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
  const { deal, groupSize } = setup;
  const size = formatSize(setup);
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
