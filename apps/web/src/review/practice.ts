import { t } from "@lingui/core/macro";
import type { Cell } from "@pelman/core";
import { type Deck, partOf } from "@pelman/deck";
import type { PackedReview, Play } from "@pelman/strategy";
import type { Faces } from "../board/faces.tsx";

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

/** The part of a game's deck that these cards belong to, if it has a deck. */
export function practiceDeck(cards: readonly Cell[], { deck, dealt }: Faces): Deck | undefined {
  const groups = cards.flatMap((cell) => dealt?.[cell]?.group ?? []);
  return deck && partOf(deck, groups, t`Missed cards`);
}
