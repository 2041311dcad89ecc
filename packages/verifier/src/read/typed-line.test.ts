import { expect, test } from "vitest";
import { answerIn, asks, endsInDigit, isColumnLabels, templateOf } from "./typed-line.ts";

test.each([
  ["Pick: 12 34", ["Pick:", 12, 34]],
  ["1 ,  2", ["", 1, 2]],
  ["1\t\t2", ["", 1, 2]],
  ["Pick:-1,-2", ["Pick:", -1, -2]],
  ["Pick -1 0", ["Pick", -1, 0]],
  ["Pick-1 9", ["Pick-", 1, 9]],
  ["5 1 3", ["5", 1, 3]],
  ["1 2 3", undefined],
  ["Pick: 1 2 and", undefined],
  ["Pick: 1 2 and 3", undefined],
  [`1${" ".repeat(50)}2`, undefined],
])("the answer in %j", (text, expected) => {
  const answer = answerIn(text);
  expect(answer && [answer.prompt, answer.row, answer.col]).toEqual(expected);
});

test("column labels count up from 0 or 1", () => {
  const many = Array.from({ length: 90 }, (_, index) => index + 1).join(" ");
  for (const text of ["1 2", "| 0 | 1 | 2 |", many]) expect(isColumnLabels(text), text).toBe(true);
  for (const text of ["1", "2 3", "1 2 4", "> 1 2", "| |"])
    expect(isColumnLabels(text), text).toBe(false);
});

test("a line's last character tells a number from a question", () => {
  expect([..."/09:"].map(endsInDigit)).toEqual([false, true, true, false]);
  expect(["a:", "a？", "a: b"].map(asks)).toEqual([true, true, false]);
});

test("a template hides numbers and whole symbols", () => {
  const symbols = new Set(["A", "dog", "🍎", "né"]);
  expect(templateOf("A dog At 12, dogs", symbols)).toBe("§ § At #, dogs");
  expect(templateOf("🍎 né Aé dog_ 1", symbols)).toBe("§ § Aé dog_ #");
  expect(templateOf("x".repeat(999), symbols)).toHaveLength(240);
});
