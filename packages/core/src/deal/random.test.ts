import seedrandom from "seedrandom";
import { describe, expect, test, vi } from "vitest";
import { vectors } from "../testing/fixtures.ts";
import { freshSeed, rngFor, seededRandom, shuffle } from "./random.ts";
import { Twister } from "./twister.ts";

const draw = (seed: string, bound = 1000, length = 12) => {
  const random = seededRandom(seed);
  return Array.from({ length }, () => random.below(bound));
};

describe.each(vectors("random"))("CPython with seed $seed", (vector) => {
  test("gives the same words, across two twists", () => {
    const twister = new Twister(BigInt(vector.seed));
    const words = Array.from({ length: 1250 }, () => twister.word());
    expect(words.slice(0, 5)).toEqual(vector.first32);
    expect([words[624], words[1249]]).toEqual([vector.word624, vector.word1249]);
  });

  test("chooses and shuffles alike", () => {
    for (const [length, indexes] of Object.entries(vector.choiceIndexByLength)) {
      expect(draw(vector.seed, Number(length))).toEqual(indexes);
    }
    const list = [...Array(12).keys()];
    expect(shuffle(list, seededRandom(vector.seed))).toEqual(vector.shuffleOf0To11);
  });
});

test("a key longer than the state is mixed in whole, as CPython does", () => {
  // python3 -c 'import random; random.seed(7**8000); print(random.getrandbits(32))'
  expect(new Twister(7n ** 8000n).word()).toBe(318012028);
});

test.each([
  ["7", "cpython"],
  [" +007 ", "cpython"],
  ["-12", "cpython"],
  ["1.5", "seedrandom"],
  ["1e3", "seedrandom"],
  ["0x10", "seedrandom"],
  ["٣", "seedrandom"],
  ["daily-2027-01-31", "seedrandom"],
])("the seed %j uses %s", (seed, rng) => {
  expect(rngFor(seed)).toBe(rng);
});

test("an integer is the same seed however it is written", () => {
  expect(draw("+007")).toEqual(draw("7"));
});

test("a text seed keys seedrandom with its NFC bytes and a closing NUL", () => {
  const next = seedrandom("caf\xc3\xa9\0");
  expect(draw("cafe\u0301")).toEqual(Array.from({ length: 12 }, () => Math.floor(next() * 1000)));
  expect(draw("bon")).not.toEqual(draw("bonbon"));
});

test("a fresh seed has six digits", () => {
  const random = vi.spyOn(Math, "random").mockReturnValueOnce(0).mockReturnValueOnce(0.9999999);
  expect([freshSeed(), freshSeed()]).toEqual(["100000", "999999"]);
  random.mockRestore();
});
