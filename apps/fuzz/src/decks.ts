import { strictEqual } from "node:assert";
import { type Problem, printable, unwrap } from "@pelman/core";
import { type Deck, dealFaces, deckSetup, labelOf } from "@pelman/deck";

/** The code of a problem, whose message must be safe to print. */
export function codeOf({ code, message }: Problem): string {
  strictEqual(printable(message), message);
  return code;
}

/** The shape of a deck, which must deal its fullest board and be safe to print. */
export function shapeOf(deck: Deck): string {
  const setup = unwrap(deckSetup(deck, { seed: deck.id, groups: deck.capacity }));
  const shown = deck.name + unwrap(dealFaces(setup, deck)).map(({ face }) => labelOf(face));
  strictEqual(printable(shown), shown);
  return `${Math.min(deck.capacity, 4)} of ${deck.groupSize}`;
}
