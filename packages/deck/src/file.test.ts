import { unwrap } from "@pelman/core";
import { unzipSync } from "fflate";
import { expect, test } from "vitest";
import { formatDeckFile, isDeckFile, parseDeckFile } from "./file.ts";
import { deckOf, fixture, latin1, mp3, png } from "./testing/decks.ts";
import { zip } from "./testing/imports.ts";

const DECK = deckOf(
  [
    { picture: png("cat"), description: "a cat" },
    { text: "gato", speak: "es" },
  ],
  [{ picture: png("cat"), sound: mp3("meow") }],
);
const holding = (changes, files = {}) =>
  zip({
    "deck.json": JSON.stringify({
      format: "pelman-deck",
      version: 1,
      name: "",
      groups: [[{ text: "a" }]],
      ...changes,
    }),
    ...files,
  });

test("a deck comes back whole from its file, which holds each picture once", () => {
  const bytes = formatDeckFile(DECK);
  expect(unwrap(parseDeckFile(bytes))).toStrictEqual(DECK);
  expect(Object.keys(unzipSync(bytes)).map((name) => name.replace(/\/\w+/, "/*"))).toEqual([
    "deck.json",
    "media/*.png",
    "media/*.mp3",
  ]);
  expect([bytes.subarray(0, 64), zip({ "a.txt": "" })].map(isDeckFile)).toEqual([true, false]);
});

test("a file from version 1 opens whole", () => {
  const { id, name, groups } = unwrap(parseDeckFile(fixture("v1/decks/shapes.deck")));
  const faces = groups.map((group) =>
    group.map(({ text, picture, sound, speak, description }) =>
      [text, picture?.type, sound?.type, speak, description].filter(Boolean).join(", "),
    ),
  );
  expect({ id, name, faces }).toMatchInlineSnapshot(`
    {
      "faces": [
        [
          "image/png, a red circle",
          "el círculo, audio/wav",
        ],
        [
          "image/jpeg",
          "el cuadrado, es",
        ],
        [
          "三角形, image/gif",
        ],
      ],
      "id": "dcac5f2bf0b20631",
      "name": "Formas 形状",
    }
  `);
});

test("keys that it does not know are ignored", () => {
  const bytes = holding({ author: "x", groups: [[{ text: "a", colour: "red" }]] });
  expect(unwrap(parseDeckFile(bytes)).groups).toStrictEqual([[{ text: "a" }]]);
});

test.each([
  ["deck-foreign", () => latin1("cat,gato")],
  ["deck-foreign", () => zip({ "a.txt": "" })],
  ["deck-foreign", () => holding({ format: "other" })],
  ["deck-version", () => holding({ version: 2, groups: 7 })],
  ["deck-damaged", () => formatDeckFile(DECK).subarray(0, -30)],
  [
    "deck-damaged",
    () => latin1(Buffer.from(formatDeckFile(DECK)).toString("latin1").replace("meow", "woof")),
  ],
  ["deck-damaged", () => holding({ groups: [["a"]] })],
  ["deck-damaged", () => holding({ groups: [[{ picture: "lost.png" }]] })],
  [
    "deck-damaged",
    () => holding({ groups: [[{ sound: "a" }]] }, { a: new Uint8Array(2 ** 26 + 1) }),
  ],
  ["media-type", () => holding({ groups: [[{ picture: "a.png" }]] }, { "a.png": "<svg/>" })],
  ["face-control", () => holding({ groups: [[{ text: "\x1b" }]] })],
])("%s is the refusal of file %#", (code, bytes) => {
  expect(parseDeckFile(bytes()).problem.code).toBe(code);
});
