import { expect, test } from "vitest";
import { latin1, mp3, png } from "../../testing/decks.ts";
import { read } from "../../testing/imports.ts";

/** Each file is marked with its place in the list. */
const folder = (names, choices) =>
  read(
    Object.fromEntries(
      names.split(", ").map((name, n) => [name, /mp3/.test(name) ? mp3(n) : png(n)]),
    ),
    choices,
  );

test.each([
  ["cat.png, Cat.mp3, dog.mp3, dog.png", ["♪1|<0>", "♪2|<3>"]],
  ["cat-1.png, cat-2.png, dog_2.png, dog_1.png", ["<0>|<1>", "<3>|<2>"]],
  ["cat.png, cat (2).png, dog1.png, dog2.png", ["<1>|<0>", "<2>|<3>"]],
  ["cat-a.png, cat-B.png, dog 1.png, dog 2.mp3", ["<0>|<1>", "<2>|♪3"]],
  ["a-1.png, a-2.png, a-3.png, b-1.png, b-2.png, b-3.png", ["<0>|<1>|<2>", "<3>|<4>|<5>"]],
  ["cat-1.png, cat-1.mp3, cat-2.png, dog.png, dog.mp3", ["<0> ♪1|<2>", "♪4|<3>"]],
  ["en/cat.mp3, es/cat.mp3, en/dog.mp3, es/dog.mp3", ["♪0|♪1", "♪2|♪3"]],
  ["p\\cafe\u0301.png, s\\café.mp3", ["<0>|♪1"]],
  ["a/1.png, a/2.png, b/1.png, b/2.png, c/x.png, c/y.mp3", ["<0>|<1>", "<2>|<3>", "<4>|♪5"]],
  ["a/cat.png, b/dog.png, c/fox.png, c/hen.png", ["<0>|cat", "<1>|dog", "<2>|fox", "<3>|hen"]],
  ["a/x.png, a/y.png, b/x.png, b/y.png, c/x.png, c/y.png", ["<0>|<1>", "<2>|<3>", "<4>|<5>"]],
  [
    "A/a.png, A/big a.png, b/b.png, b/my b.png, c/c.png, c/cc.png",
    ["<0>|<1>", "<2>|<3>", "<4>|<5>"],
  ],
  ["a/u.png, a/u.mp3, b/v.png, b/v.mp3, c/w.png, c/x.png", ["♪1|<0>", "♪3|<2>", "<4>|w", "<5>|x"]],
  ["ice_cream.png, x-ray.png, meow.mp3", ["<0>|ice cream", "♪2|meow", "<1>|x-ray"]],
  ["St. Louis.png, CO2.png, vitamin-c.png", ["<1>|CO2", "<0>|St. Louis", "<2>|vitamin-c"]],
  ["CO.png, CO2.png, SO2.png, SO3.png", ["<0>|CO", "<1>|CO2", "<2>|SO2", "<3>|SO3"]],
  ["A1.png, A2.png, B1.png, B2.png", ["<0>|<1>", "<2>|<3>"]],
  ["cat.png, cat2.png, R2D.png, R2D-2.png", ["<0>|<1>", "<3>|<2>"]],
  ["pic1.png, pic2.png, pic3.png", ["<0>|pic1", "<1>|pic2", "<2>|pic3"]],
  [
    "pic 1.png, pic 2.png, Pic (10).png, x.png",
    ["<2>|Pic (10)", "<0>|pic 1", "<1>|pic 2", "<3>|x"],
  ],
  ["pic10.png, pic2.png, pic1.png, x.png", ["<2>|pic1", "<1>|pic2", "<0>|pic10", "<3>|x"]],
  ["1.png, 2.png, 11.png, 12.png", ["<0>|1", "<1>|2", "<2>|11", "<3>|12"]],
  ["IMG_0001.png, IMG_0002.png, me.png, us.png", ["<0>", "<1>", "<2>", "<3>"]],
  ["747.png, cat.png, dog.png", ["<0>|747", "<1>|cat", "<2>|dog"]],
])("%s", (names, cards) => {
  expect(folder(names)).toMatchObject({ kind: "media", cards, left: [], columns: [] });
});

test("a card is described by its file's name, or its folder's", () => {
  const described = (names) => folder(names).draft.groups[0].map(({ description }) => description);
  expect(described("cat-1.png, cat-2.png, dog.png")).toEqual(["cat", "cat"]);
  expect(described("x/ant/1.png, x/ant/2.png, x/b/1.png, x/b/2.png, x/c/1.png, x/c/2.png")).toEqual(
    ["ant", "ant"],
  );
});

test("what a lone picture is matched with is a choice, if there is one", () => {
  expect(folder("cat.png, dog.png")).toMatchObject({ choices: { lone: "name" }, unsure: [] });
  expect(folder("IMG_100.png").choices).toEqual({ lone: "twin" });
  expect(folder("cat.png, dog.png", { lone: "twin" }).cards).toEqual(["<0>", "<1>"]);
  expect(folder("cat.png, cat.mp3").choices).toEqual({});
  expect(folder("cat.png, cat.mp3, dog.png")).toMatchObject({
    cards: ["♪1|<0>", "<2>|dog"],
    unsure: ["lone"],
  });
});

test("a group of another size, a copy and a sound too long are named by their files", () => {
  expect(folder("a.png, a.mp3, b.png, b.mp3, c-1.png, c-1.jpg, c-2.png").left).toEqual([
    "c-1.jpg group-uneven",
  ]);
  expect(read({ "a.png": png(), "b.png": png() }, { lone: "twin" }).left).toEqual([
    "b.png row-repeated",
  ]);
  const long = new Uint8Array(2 ** 23 + 1);
  long.set(mp3().bytes);
  expect(read({ "a.mp3": long }).left).toEqual(["a.mp3 media-too-large"]);
});

test("a type comes from the bytes, and a picture that needs redrawing is kept for the editor", () => {
  const { draft } = read({ "a.png": latin1("\xff\xd8\xff"), "b.jpg": "<svg onload='x()'/>" });
  expect(draft.groups.map(([{ picture }]) => picture.type)).toEqual([
    "image/jpeg",
    "image/svg+xml",
  ]);
});
