import { t } from "@lingui/core/macro";
import type { Cell } from "@pelman/core";
import { type Deck, partOf } from "@pelman/deck";
import type { Faces } from "../board/faces.tsx";

/** The part of a game's deck that these cards belong to, if it has a deck. */
export function practiceDeck(cards: readonly Cell[], { deck, dealt }: Faces): Deck | undefined {
  const groups = cards.flatMap((cell) => dealt?.[cell]?.group ?? []);
  return deck && partOf(deck, groups, t`Missed cards`);
}
