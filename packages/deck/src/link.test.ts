import { createHash } from "node:crypto";
import { parseTranscript, Table, unwrap } from "@pelman/core";
import fc from "fast-check";
import { deflateSync } from "fflate";
import { expect, test } from "vitest";
import { checkDeck, dealFaces } from "./index.ts";
import { packDeck, unpackDeck } from "./link.ts";
import { deckOf, draftOf, fixture, pairs, png } from "./testing/decks.ts";

const DECK = deckOf(...pairs(8));
const TOKEN = unwrap(packDeck(DECK));
const hex = (text) => createHash("sha256").update(text).digest("hex");
const frozen = () => unwrap(unpackDeck(Buffer.from(fixture("v1/decks/words.link.txt")).toString()));

/** A token with a true check, whatever is in it. */
function sealed(bytes) {
  const content = Buffer.from(bytes).toString("base64url");
  return `1-${content}${hex(content).slice(0, 4)}`;
}

test("any text deck comes back whole, from one word that a URL leaves alone", () => {
  const text = fc.string({ unit: "grapheme", minLength: 1 });
  const face = fc.record(
    { text, description: text, speak: fc.constant("zh-CN") },
    { requiredKeys: ["text"] },
  );
  fc.assert(
    fc.property(text, fc.array(fc.tuple(face, face), { minLength: 1 }), (name, groups) => {
      const deck = checkDeck({ name, groups });
      fc.pre(deck.ok);
      const token = unwrap(packDeck(deck.value));
      expect(token).toMatch(/^[\w-]+[a-f\d]$/);
      expect(unwrap(unpackDeck(token))).toStrictEqual(deck.value);
    }),
  );
});

test("a link from version 1 opens whole", () => {
  expect(frozen()).toMatchInlineSnapshot(`
    {
      "capacity": 3,
      "groupSize": 2,
      "groups": [
        [
          {
            "description": "a cat",
            "text": "🐱",
          },
          {
            "speak": "ar",
            "text": "قطة",
          },
        ],
        [
          {
            "text": "dog",
          },
          {
            "description": "perro",
            "speak": "es",
          },
        ],
        [
          {
            "text": "ice cream",
          },
        ],
        [
          {
            "text": "Dog",
          },
          {
            "text": "狗",
          },
        ],
      ],
      "id": "d15fd728bdf4fe81",
      "name": "Words & كلمات",
    }
  `);
});

test("a transcript from version 1 shows the faces that it showed", () => {
  const transcript = unwrap(parseTranscript(fixture("v1/decks/words.jsonl")));
  expect(Table.resume(transcript).ok).toBe(true);
  const faces = unwrap(dealFaces(transcript.setup, frozen()));
  expect(faces.map(({ face }) => face.text ?? face.description).join("|")).toMatchInlineSnapshot(
    `"Dog|قطة|狗|ice cream|ice cream|🐱"`,
  );
});

test.each([`${TOKEN}).`, `${TOKEN}_。`, ` ${TOKEN.slice(0, 20)}\r\n${TOKEN.slice(20)}>`])(
  "%j is read as a mail or a chat left it",
  (token) => expect(unwrap(unpackDeck(token))).toEqual(DECK),
);

test("a link that is cut anywhere, or changed, never passes for another deck", () => {
  for (let at = 0; at < TOKEN.length; at++) {
    const changed = TOKEN.slice(0, at) + (TOKEN[at] === "x" ? "y" : "x") + TOKEN.slice(at + 1);
    expect(unpackDeck(TOKEN.slice(0, at)).problem.code).toBe("link-damaged");
    expect(unpackDeck(changed).problem.code).toBe("link-damaged");
  }
});

test.each([
  ["deck-version", `2${TOKEN.slice(1)}`],
  ["link-damaged", sealed("not deflated")],
  ["link-damaged", sealed(deflateSync(Buffer.from('["name", [[7]]]')))],
  ["face-control", sealed(deflateSync(Buffer.from('["name", [["\\u001b"]]]')))],
  ["link-damaged", sealed(deflateSync(Buffer.from(`["name", [["a"]]${" ".repeat(2 ** 23)}]`)))],
])("%s is the refusal of link %#", (code, token) => {
  expect(unpackDeck(token).problem.code).toBe(code);
});

test("a deck with pictures, or too long a one, is to be shared as a file", () => {
  const long = draftOf(...Array.from({ length: 250 }, (_, n) => [hex(`${n}`)]));
  expect(packDeck(deckOf([{ picture: png() }])).problem.code).toBe("link-media");
  expect(packDeck(unwrap(checkDeck(long))).problem).toMatchObject({
    code: "link-too-long",
    message: "The deck does not fit in a link of 8,000 characters; share it as a file.",
  });
});
