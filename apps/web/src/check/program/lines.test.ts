import { expect, test } from "vitest";
import { followLine } from "./lines.ts";

/** Each letter is a line. */
test.each([
  ["nothing changes", "abc", "abc", 2, 2],
  ["a line is added above", "abc", "xabc", 2, 3],
  ["a line is removed above", "abc", "bc", 2, 1],
  ["lines change on both sides", "abcbd", "xybcbz", 4, 5],
  ["it is edited", "abc", "axc", 2, undefined],
  ["it is edited, and another is like it", "abcb", "axcb", 2, undefined],
  ["one of two like it goes, between other edits", "abcbd", "xby", 2, undefined],
  ["it was never there", "abc", "abc", 4, undefined],
])("a line is followed when %s", (_, before, after, line, expected) => {
  expect(followLine([...before].join("\n"), [...after].join("\n"), line)).toBe(expected);
});
