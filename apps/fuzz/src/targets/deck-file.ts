import { deepStrictEqual } from "node:assert";
import { unwrap } from "@pelman/core";
import { formatDeckFile, isDeckFile, parseDeckFile } from "@pelman/deck/file";
import { unzipSync, zipSync } from "fflate";
import { codeOf, shapeOf } from "../decks.ts";
import { fixture, type Target } from "../target.ts";

const FILE = fixture("v1/decks/shapes.deck");
const PARTS = unzipSync(FILE);

/** A deck file, or one with this manifest, is refused safely or can be dealt and saved again. */
export const target: Target = {
  samples: () => [FILE, PARTS["deck.json"] as Uint8Array],
  run(input) {
    const file = isDeckFile(input)
      ? input
      : zipSync({ ...PARTS, "deck.json": input }, { level: 0 });
    const deck = parseDeckFile(file);
    if (!deck.ok) return codeOf(deck.problem);
    deepStrictEqual(unwrap(parseDeckFile(formatDeckFile(deck.value))), deck.value);
    return shapeOf(deck.value);
  },
};
