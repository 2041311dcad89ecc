import { expect, test } from "vitest";
import { BUILT_IN_DECKS, builtInById, builtInDeck } from "./built-in.ts";

// Stored games name these ids. A deck may be added; none may change.
test("the built-in decks are frozen", () => {
  const summaries = BUILT_IN_DECKS.map((key) => {
    const { id, groups, groupSize, capacity } = builtInDeck(key);
    return `${key} ${id}: ${capacity} of ${groups.length} groups of ${groupSize}`;
  });
  expect(summaries).toMatchInlineSnapshot(`
    [
      "spanish-animals 1f29afcc3edb4580: 18 of 18 groups of 2",
      "times-tables da092c103802abdc: 31 of 36 groups of 2",
      "capitals f97cb4a3633bc46d: 22 of 22 groups of 2",
      "irregular-verbs 77e21e3a5b65721d: 15 of 15 groups of 3",
      "chinese-numbers 4cdf51aa556c6b13: 12 of 12 groups of 2",
      "arabic-colours b6ea553fea0ac6a5: 8 of 8 groups of 2",
    ]
  `);
});

test("one is found by its id, and nothing by any other name", () => {
  expect(builtInById(builtInDeck("capitals").id).name).toBe("Capitals of the world");
  expect(builtInById("0123456789abcdef")).toBeUndefined();
  expect(builtInDeck("constructor")).toBeUndefined();
});
