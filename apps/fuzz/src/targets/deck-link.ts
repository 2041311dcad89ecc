import { deepStrictEqual } from "node:assert";
import { createHash } from "node:crypto";
import { deflateRawSync } from "node:zlib";
import { unwrap } from "@pelman/core";
import { packDeck, unpackDeck } from "@pelman/deck/link";
import { codeOf, shapeOf } from "../decks.ts";
import { fixture, type Target } from "../target.ts";

const CONTENT = '["Pets",[["cat",{"text":"gato","speak":"es"}],["dog"],["Cat","chat"]]]';

/** A link, or one with this content, is refused safely or can be dealt and shared on. */
export const target: Target = {
  samples: () => [
    fixture("v1/decks/words.link.txt"),
    Buffer.from(CONTENT),
    deflateRawSync(CONTENT),
  ],
  run(input) {
    const deck = unpackDeck(tokenOf(Buffer.from(input)));
    if (!deck.ok) return codeOf(deck.problem);
    const token = packDeck(deck.value);
    if (token.ok) deepStrictEqual(unwrap(unpackDeck(token.value)), deck.value);
    return shapeOf(deck.value);
  },
};

/** A link's check would stop any change at the door, so changed content is given a true one. */
function tokenOf(input: Buffer): string {
  const text = input.toString();
  if (/^\d/.test(text)) return text;
  const content = (text.startsWith("[") ? deflateRawSync(input) : input).toString("base64url");
  return `1-${content}${createHash("sha256").update(content).digest("hex").slice(0, 4)}`;
}
