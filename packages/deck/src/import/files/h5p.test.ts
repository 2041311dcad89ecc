import { expect, test } from "vitest";
import { mp3, png } from "../../testing/decks.ts";
import { read, refusal, zip } from "../../testing/imports.ts";

const CAT = { path: "images/cat.png", mime: "image/gif" };
const DOG = { path: "images/dog.png#tmp" };
const MEOW = [{ path: "audios/meow.mp3" }];
const LOST = { path: "https://example.org/fox.png" };

const h5p = (content, manifest = {}) => ({
  "game_7.h5p": zip({
    "h5p.json": JSON.stringify({ mainLibrary: "H5P.MemoryGame", ...manifest }),
    "content/content.json": JSON.stringify(content),
    "content/images/cat.png": png("cat"),
    "content/images/dog.png": png("dog"),
    "content/audios/meow.mp3": mp3("meow"),
    "H5P.MemoryGame-1.3/icon.svg": "<svg/>",
  }),
});

test("a card is matched with its second card, or else with itself", () => {
  const cards = [
    { image: CAT, imageAlt: "Tom &amp; co", audio: MEOW, match: DOG, matchAlt: "A dog" },
    { image: DOG, imageAlt: " ", match: {}, matchAudio: null },
    { image: CAT, matchAudio: MEOW, description: "Cats meow" },
  ];
  const { draft, ...reading } = read(h5p({ cards }, { title: "Cats &amp; dogs" }));
  expect(reading).toMatchObject({
    kind: "h5p",
    cards: ["<cat> ♪meow|<dog>", "<dog>", "<cat>|♪meow"],
    left: [],
  });
  expect(draft.name).toBe("Cats & dogs");
  expect(draft.groups.flat().map(({ description }) => description)).toEqual([
    "Tom & co",
    "A dog",
    "2",
    "Cats meow",
    "Cats meow",
  ]);
  expect(draft.groups[0][0].picture.type).toBe("image/png");
  expect(draft.groups[2][0].picture.bytes).toBe(draft.groups[0][0].picture.bytes);
});

test("a pair that lacks a card is named, and not made into twins", () => {
  const cards = [{ image: CAT, match: LOST }, { image: LOST, audio: MEOW }, {}];
  expect(read(h5p({ cards }))).toMatchObject({
    draft: { name: "game 7" },
    cards: ["♪meow"],
    left: ["media-missing", "media-missing", "face-empty"].map((code) => `game_7.h5p ${code}`),
  });
});

test("another kind of H5P, or a damaged one, is refused", () => {
  expect(refusal(h5p({}, { mainLibrary: "H5P.Blanks" }))).toEqual({
    code: "h5p-other",
    facts: { library: "H5P.Blanks" },
    message: 'This H5P is "H5P.Blanks", not a Memory Game.',
    file: "game_7.h5p",
  });
  expect(refusal(h5p({ cards: [7] })).code).toBe("import-damaged");
  expect(refusal(h5p({ cards: [] }, { mainLibrary: 7 })).code).toBe("import-damaged");
});
