import { expect, test } from "vitest";
import { count, formatTime, printable, quote } from "./wording.ts";

test("control characters are spelt out", () => {
  expect(printable("a\x1b[2J\n\x9b\u202eé🍇")).toBe("a\\x1b[2J\\x0a\\x9b\\u202eé🍇");
});

test("a long quotation is cut between characters", () => {
  expect(quote("🍇".repeat(40))).toBe(`"${"🍇".repeat(40)}"`);
  expect(quote("🍇".repeat(41))).toBe(`"${"🍇".repeat(40)}…"`);
  expect(quote("a".repeat(41))).toBe(`"${"a".repeat(40)}…"`);
});

test("counts and times read as people write them", () => {
  expect([count(0, "pick"), count(1, "pick"), count(1234567, "copy", "copies")]).toEqual([
    "0 picks",
    "1 pick",
    "1,234,567 copies",
  ]);
  expect([7999, 750_000, 3_723_000].map(formatTime)).toEqual(["0:07", "12:30", "1:02:03"]);
});
