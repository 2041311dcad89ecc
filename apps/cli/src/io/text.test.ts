import { expect, test } from "vitest";
import { clip, formatColumns, wrap } from "./text.ts";

test.each([
  ["the cat sat on the mat", 7, ["the cat", "sat on", "the mat"]],
  ["¿Cómo estás? Bien.", 8, ["¿Cómo", "estás?", "Bien."]],
  ["mother-in-law", 8, ["mother-", "in-law"]],
  ["Donaudampfschiff", 6, ["Donaud", "ampfsc", "hiff"]],
  ["你好，世界。", 7, ["你好，", "世界。"]],
  ["สวัสดีครับ", 5, ["สวัสดี", "ครับ"]],
  ["e\u0301e\u0301e\u0301", 2, ["e\u0301e\u0301", "e\u0301"]],
  ["👩‍👩‍👧🇫🇷👍🏽", 4, ["👩‍👩‍👧🇫🇷", "👍🏽"]],
  ["猫犬", 1, ["猫", "犬"]],
])("%s is wrapped at %i", (text, width, lines) => {
  expect(wrap(text, width)).toEqual(lines);
});

test("text is cut between letters", () => {
  expect([clip("猫猫猫", 5), clip("cat", 3)]).toEqual(["猫猫…", "cat"]);
});

test("columns line up, and text from right to left stays in its own", () => {
  const rows = [
    ["猫", "a"],
    ["שלום", "1"],
  ];
  expect(formatColumns(rows, " | ")).toEqual(["猫   | a", "\u200eשלום\u200e | 1"]);
});
