import type { Board, Cell } from "@pelman/core";
import type { PackedReview } from "./review.ts";

/** With fewer groups than this, a board is won without knowing them. */
const FEWEST = 4;

/**
 * A card of each group for a board of the missed ones. Too few are joined by others of the game:
 * first those that slips were made on.
 */
export function practiceCards(
  { missed, forgotten }: Pick<PackedReview, "missed" | "forgotten">,
  { cards }: Board,
): Cell[] {
  const chosen = new Map(missed.map(({ cells: [cell = 0] }) => [cards[cell], cell]));
  for (const cell of [...forgotten.map((card) => card.cell), ...cards.keys()]) {
    if (chosen.size >= FEWEST) break;
    if (!chosen.has(cards[cell])) chosen.set(cards[cell], cell);
  }
  return [...chosen.values()];
}
