import { expect, test } from "vitest";
import { checkSetup } from "./setup.ts";
import { SYMBOL_SETS } from "./symbols/sets.ts";
import { SAMPLE, setupOf } from "./testing/fixtures.ts";

const PAIRS = { deal: "pairs", rows: 2, cols: 2 };
const two = [{ name: "a" }, { name: "b" }];

test("fills in the defaults, and trims the seed", () => {
  expect(setupOf({ seed: " 1234 " })).toEqual({
    ...SAMPLE,
    symbols: ["A", "B", "C", "D"],
    groupSize: 2,
    preview: false,
    players: [],
  });
  expect(setupOf(PAIRS).symbols).toEqual(SYMBOL_SETS.puzzle);
});

test.each([
  { rows: 1, cols: 1 },
  { rows: 1000, cols: 1000 },
  { seed: "9".repeat(4300) },
  { players: two },
  { ...PAIRS, rows: 7, cols: 10 },
  { ...PAIRS, rows: 1000, cols: 1000, groupSize: 1_000_000 },
])("accepts what is just within a limit: %#", (changes) => {
  expect(checkSetup({ ...SAMPLE, ...changes }).ok).toBe(true);
});

test.each([
  [{ rows: 0 }, "size", "Rows must be a whole number from 1 up, not 0."],
  [{ cols: -3 }, "size", "Columns must be a whole number from 1 up, not -3."],
  [{ rows: 2.5 }, "size", "not 2.5"],
  [{ rows: Number.NaN }, "size", "not NaN"],
  [
    { rows: 1001, cols: 1000 },
    "too-many-cards",
    "1001×1000 board is past the limit of 1,000,000 cards",
  ],
  [{ deal: "poker" }, "deal", 'no deal "poker"'],
  [{ seed: " " }, "seed", "is empty"],
  [{ seed: "a\x07" }, "seed", '"a\\x07" has a control character'],
  [{ seed: "9".repeat(4301) }, "seed-too-long", "limit of 4,300 characters"],
  [{ symbols: [] }, "symbols-empty", "is empty"],
  [{ players: [...two, { name: "c" }] }, "players", "at most two"],
  [{ groupSize: 3 }, "group-size", "goes with the pairs deal"],
  [{ ...PAIRS, groupSize: 1 }, "group-size", "from 2 to 1,000,000, not 1."],
  [{ ...PAIRS, groupSize: 2.5 }, "group-size", "not 2.5"],
  [{ ...PAIRS, groupSize: 1_000_001 }, "group-size", "not 1000001"],
  [{ deal: "pairs" }, "indivisible", "A 3×3 board does not divide into pairs; try 2×3 or 3×2."],
  [{ ...PAIRS, rows: 1, cols: 1 }, "indivisible", "try 1×2 or 2×1."],
  [{ ...PAIRS, rows: 7, cols: 10, groupSize: 3 }, "indivisible", "groups of 3; try 6×10 or 7×9."],
  [{ ...PAIRS, rows: 5, cols: 7, groupSize: 4 }, "indivisible", "try 4×7 or 5×8."],
  [
    { ...PAIRS, rows: 4, cols: 4, symbols: [..."ABCDA"] },
    "too-few-symbols",
    "A 4×4 board needs 8 different symbols and has 4; try 2×4 or 4×2.",
  ],
  [{ ...PAIRS, rows: 10, cols: 10 }, "too-few-symbols", "try 8×8 or 7×10."],
])("refuses %j", (changes, code, message) => {
  expect(checkSetup({ ...SAMPLE, ...changes }).problem).toMatchObject({
    code,
    message: expect.stringContaining(message),
  });
});

test("a lower limit holds for the board, and for the sizes that are suggested", () => {
  expect(checkSetup(SAMPLE, 8).problem.message).toContain("limit of 8 cards");
  expect(checkSetup({ ...SAMPLE, deal: "pairs", rows: 1 }, 3).problem.message).toContain(
    "try 1×2 or 2×1.",
  );
});

test.each([
  [{ cols: 0 }, { side: "cols", value: 0 }],
  [
    { rows: 2000, cols: 501 },
    { rows: 2000, cols: 501, limit: 1_000_000 },
  ],
  [{ seed: " " }, { seed: "" }],
  [{ symbols: ["a b"] }, { symbol: "a b" }],
  [
    { ...PAIRS, groupSize: 1 },
    { deal: "pairs", groupSize: 1, limit: 1_000_000 },
  ],
  [
    { ...PAIRS, rows: 1, cols: 4, symbols: ["A"] },
    {
      rows: 1,
      cols: 4,
      needed: 2,
      available: 1,
      nearest: [
        { rows: 1, cols: 2 },
        { rows: 2, cols: 1 },
      ],
    },
  ],
])("the problem with %j has the facts for a message in another language", (changes, facts) => {
  expect(checkSetup({ ...SAMPLE, ...changes }).problem.facts).toEqual(facts);
});

const DECK = { id: "0123456789abcdef", name: "x".repeat(100) };

test("a set-up keeps only the id and name of a deck, and has no key without one", () => {
  expect(setupOf({ ...PAIRS, deck: { ...DECK, groups: [] } }).deck).toEqual(DECK);
  expect(setupOf({ ...PAIRS, deck: undefined })).not.toHaveProperty("deck");
});

test.each([
  { deck: DECK },
  { ...PAIRS, deck: { ...DECK, id: "../0123456789" } },
  { ...PAIRS, deck: { ...DECK, id: "0123456789/.." } },
  { ...PAIRS, deck: { id: DECK.id } },
  { ...PAIRS, deck: { ...DECK, name: "x".repeat(101) } },
  { ...PAIRS, deck: { ...DECK, name: "\x1b[2J" } },
])("refuses the deck of %j", (changes) => {
  expect(checkSetup({ ...SAMPLE, ...changes }).problem.code).toBe("deck");
});
