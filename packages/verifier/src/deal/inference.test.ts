import { expect, test } from "vitest";
import { inferSymbols } from "./inference.ts";
import { choices } from "./misdeal.ts";

const SIZE = { rows: 1, cols: 40 };
const dealt = (length, seed = "1") =>
  choices(
    SIZE,
    seed,
    Array.from({ length }, (_, index) => `s${index}`),
  );
const infer = (faces, cards, odds = 1000) =>
  inferSymbols(SIZE, "1", new Map([...faces.entries()].slice(0, cards)), odds);

test("a list of up to 64 symbols is found, and gives the whole board", () => {
  for (const length of [2, 64])
    expect(infer(dealt(length), 40)).toMatchObject({ faces: dealt(length) });
  expect(infer(dealt(5), 40).length).toBe(5);
  expect([infer(dealt(130), 40), infer(dealt(5, "2"), 40), infer(dealt(5), 0)]).toEqual([
    "no-list-fits",
    "no-list-fits",
    "too-few",
  ]);
});

test("lists that fit and differ elsewhere leave the board unknown", () => {
  expect(infer(dealt(2), 1, 0.001)).toEqual({ length: 1, faces: undefined });
});

test("two draws cannot share a symbol", () => {
  expect(
    infer(
      dealt(5).map((face) => face.replace("s4", "s3")),
      40,
    ),
  ).toBe("no-list-fits");
});

test("the odds are those of some list fitting by chance", () => {
  // The first three draws of two are 0 0 1. Lists of n fit that pattern (n - 1) / n² of the time.
  const chance = Array.from({ length: 63 }, (_, index) => (index + 1) / (index + 2) ** 2).reduce(
    (a, b) => a + b,
  );
  expect(dealt(2).slice(0, 3)).toEqual(["s0", "s0", "s1"]);
  expect(infer(dealt(2), 3, 0.999 / chance)).toEqual({ length: 2, faces: dealt(2) });
  expect(infer(dealt(2), 3, 1.001 / chance)).toBe("too-few");
});
