import type { DeckRef } from "@pelman/core";
import { builtInById } from "@pelman/deck/built-in";
import { packDeck, unpackDeck } from "@pelman/deck/link";
import { findDeck, keepReceived } from "../decks/store.ts";
import { describeProblem } from "../decks/wording.ts";
import { notify } from "../notices.ts";

/** A game's deck as a link carries it: empty if everyone has it, and undefined if it cannot go. */
export async function send({ id }: DeckRef): Promise<string | undefined> {
  if (builtInById(id)) return "";
  const deck = await findDeck(id);
  const cards = deck && packDeck(deck);
  return cards?.ok ? cards.value : undefined;
}

/** Keeps the deck that a link brought, or says why it cannot be read. */
export async function receive(cards: string): Promise<void> {
  const deck = unpackDeck(cards);
  if (deck.ok) await keepReceived(deck.value);
  else notify(describeProblem(deck.problem));
}
