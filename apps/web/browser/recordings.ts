import { fileURLToPath } from "node:url";
import { formatTranscript, Table, unwrap } from "@pelman/core";
import { checkDeck, dealFaces, deckSetup } from "@pelman/deck";

/** `formatDeckFile(ANIMALS)`, whose package Playwright cannot load. */
export const ANIMALS_FILE = fileURLToPath(new URL("animals.deck", import.meta.url));

export const ANIMALS = unwrap(
  checkDeck({
    name: "Animals",
    groups: ["dog perro", "cat gato", "fox zorro", "hen gallina", "cow vaca", "owl búho"].map(
      (pair) => pair.split(" ").map((text) => ({ text })),
    ),
  }),
);

/** The transcript of a game of a deck, in which these words were picked. */
export function deckGame(words: string, deck = ANIMALS) {
  const setup = unwrap(deckSetup(deck, { seed: "1" }));
  const texts = unwrap(dealFaces(setup, deck)).map(({ face }) => face.text);
  const table = new Table({ setup });
  for (const [at, word] of words.split(" ").entries()) table.pick(texts.indexOf(word), at * 1000);
  return formatTranscript(table.transcript);
}
