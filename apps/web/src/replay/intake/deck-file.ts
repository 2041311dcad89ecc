import { fail, type Result } from "@pelman/core";
import type { Deck } from "@pelman/deck";
import { parseDeckFile } from "@pelman/deck/file";
import { createSignal } from "solid-js";
import { keepReceived } from "../../decks/store.ts";
import { locateProblem } from "../../decks/wording.ts";
import type { Given } from "./sorting.ts";

const [last, setLast] = createSignal<Deck>();

/** The deck that was given last. A game that lacks its deck looks again when this changes. */
export const lastDeckGiven = last;

/** Adds a deck file to the player's decks, where its games find it. A problem names the file. */
export async function keepDeck({ name, bytes }: Given): Promise<Result<Deck>> {
  const deck = parseDeckFile(bytes);
  if (!deck.ok) return fail(deck.problem.code, locateProblem({ ...deck.problem, file: name }));
  await keepReceived(deck.value);
  setLast(deck.value);
  return deck;
}
