import { unwrap } from "@pelman/core";
import { expect, test } from "vitest";
import { checkDeck, checkFace, DECK_LIMITS, labelOf, mediaOf, partOf, twinsOf } from "./index.ts";
import { deckOf, draftOf, latin1, mp3, pairs, png } from "./testing/decks.ts";

const padded = ({ bytes }, length) => {
  const long = new Uint8Array(length);
  long.set(bytes);
  return { type: "", bytes: long };
};

test("a face comes back tidy, with no empty parts", () => {
  const face = { text: " \u202bcafe\u0301\n noir\u202c", description: "\u200b", speak: "" };
  expect(unwrap(checkFace(face))).toStrictEqual({ text: "café noir" });
  expect(
    unwrap(checkFace({ picture: { ...png(), type: "text/html" }, speak: "es" })),
  ).toStrictEqual({ picture: png() });
  expect(checkFace({ description: "gato", speak: "es-MX" }).ok).toBe(true);
});

test.each([
  [{}, "face-empty"],
  [{ description: "unseen and unheard" }, "face-empty"],
  [{ text: "\x1b[2J" }, "face-control"],
  [{ text: "a", description: "\ud800" }, "face-control"],
  [{ text: "x".repeat(301) }, "face-too-long"],
  [{ text: "a", speak: "es;x" }, "face-language"],
  [{ picture: mp3() }, "media-type"],
  [{ sound: { type: "audio/mpeg", bytes: latin1("<html>") } }, "media-type"],
  [{ picture: { type: "image/png", bytes: latin1("<svg><script/></svg>") } }, "media-type"],
  [{ picture: padded(png(), DECK_LIMITS.pictureBytes + 1) }, "media-too-large"],
])("face %# is refused, and its place is given", (face, code) => {
  expect(checkDeck(draftOf(["a", "b"], ["c", face])).problem).toMatchObject({
    code,
    at: { group: 1, face: 1 },
    message: expect.stringMatching(/^Group 2: [ -~…\ud800]+$/),
  });
});

test.each([
  ["deck-empty", () => []],
  ["group-uneven", () => [[..."abc"], [..."de"], [..."fg"]]],
  ["group-uneven", () => [[]]],
  ["group-too-large", () => [[..."abcdefghi"]]],
  ["deck-too-many-groups", () => pairs(DECK_LIMITS.groups + 1)],
  ["deck-too-large", () => Array(3500).fill(["x".repeat(300)])],
  ["deck-too-large", () => [..."abcdefghi"].map((mark) => [{ sound: padded(mp3(mark), 2 ** 23) }])],
])("%s", (code, groups) => {
  expect(checkDeck(draftOf(...groups())).problem.code).toBe(code);
});

test("the id follows the cards, and not the name or the way that they were typed", () => {
  const { id } = deckOf(["café", { picture: png("a") }]);
  const renamed = { ...draftOf([" cafe\u0301", { picture: png("a") }]), name: "Other" };
  expect(unwrap(checkDeck(renamed)).id).toBe(id);
  const others = [
    deckOf(["Café", { picture: png("a") }]),
    deckOf(["café", { picture: png("b") }]),
    deckOf(["café"], [{ picture: png("a") }]),
    deckOf([{ text: "café", speak: "fr" }, { picture: png("a") }]),
    deckOf(["café", { picture: png("a"), description: "a cup" }]),
  ];
  expect(new Set([id, ...others.map((deck) => deck.id)]).size).toBe(6);
});

test.each([
  [" ", "Deck"],
  ["a\x1b[2J\u202e", "a [2J"],
  ["🍎".repeat(51), `${"🍎".repeat(49)}…`],
])("the name %j is mended", (name, mended) => {
  expect(unwrap(twinsOf(["a"], name)).name).toBe(mended);
});

test.each([
  ["Ice  Cream", "ice cream", 1],
  ["2 + 2", "2+2", 1],
  ["❤️", "❤", 1],
  ["a part", "apart", 2],
  ["si", "sí", 2],
  [{ picture: png("a"), description: "x" }, { picture: png("a"), description: "y" }, 1],
  [{ picture: png(), sound: mp3("a") }, { picture: png(), sound: mp3("b") }, 2],
  [{ description: "a", speak: "es" }, { description: "b", speak: "es" }, 2],
])("of groups with %j and %j, %i can be dealt", (one, other, capacity) => {
  expect(deckOf([one, "first"], ["second", other]).capacity).toBe(capacity);
});

test("a part of a deck is a deck", () => {
  expect(partOf(deckOf(...pairs(4)), [3, 1, 3], "Missed")).toEqual({
    ...deckOf(["q1", "a1"], ["q3", "a3"]),
    name: "Missed",
  });
});

test("a face is called by its text, its description or its kind", () => {
  const faces = [
    { text: "a", description: "b" },
    { picture: png(), description: "b" },
    { picture: png() },
    { sound: mp3() },
  ];
  expect(faces.map(labelOf)).toEqual(["a", "b", "a picture", "a sound"]);
});

test.each([
  ["GIF89a", "image/gif"],
  ["RIFF\n\0\0\0WEBP", "image/webp"],
  ["\0\0\0\x1cftypavif", "image/avif"],
  ["\0\0\0\x18ftypheic", "image/heic"],
  ['<?xml version="1.0"?>\n<!-- a -->\n<svg xmlns="">', "image/svg+xml"],
  ["\xff\xfb\x90", "audio/mpeg"],
  ["RIFF\0\0\0\0WAVE", "audio/wav"],
  ["OggS\0", "audio/ogg"],
  ["\0\0\0 ftypM4A ", "audio/mp4"],
  ["\x1aE\xdf\xa3", "audio/webm"],
  ["\xff\xfec\0a\0t\0", undefined],
  ["BMW,car\nID3,tag", undefined],
  ["ID3,tag", undefined],
])("%j starts a file of type %s", (start, type) => {
  expect(mediaOf(latin1(start))?.type).toBe(type);
});
