import type { Cell, Size } from "@pelman/core";
import type { PackedReview, Play } from "@pelman/strategy";

/** With fewer groups than this, a board is won without knowing them. */
const FEWEST = 4;

/**
 * A card of each group for a board of the missed ones. Too few are joined by others of the game:
 * first those that slips were made on.
 */
export function practiceCards(
  { missed, forgotten }: Pick<PackedReview, "missed" | "forgotten">,
  { cards }: Play["board"],
): Cell[] {
  const chosen = new Map(missed.map(({ cells: [cell = 0] }) => [cards[cell], cell]));
  for (const cell of [...forgotten.map((card) => card.cell), ...cards.keys()]) {
    if (chosen.size >= FEWEST) break;
    if (!chosen.has(cards[cell])) chosen.set(cards[cell], cell);
  }
  return [...chosen.values()];
}

/** The squarest board of so many cards, upright if the screen is narrow. */
export function sizeFor(cards: number, narrow: boolean): Size {
  let short = Math.floor(Math.sqrt(cards));
  while (cards % short !== 0) short--;
  return narrow ? { rows: cards / short, cols: short } : { rows: short, cols: cards / short };
}
