import { expect, test } from "vitest";
import { bestReading } from "./whole-boards.ts";

/** Rows such as `A.`, a line apart unless a `-` stands between. Small letters are strangers. */
function best(text, height, before?) {
  const rows = text.split(" ").flatMap((word, index) => {
    const strangers = [...new Set(word.match(/[a-z]/g))];
    return word === "-" ? [] : { cells: [...word], strangers, index, end: index + 1 };
  });
  const { boards, strays, unfinished } = bestReading(
    rows,
    height,
    before?.split(" ").map((row) => [...row]),
  );
  const kept = boards.map((board) => board.map(({ index }) => index).join("")).join(" ");
  return `${kept}/${strays.map(({ index }) => index).join("")}${unfinished ? " unfinished" : ""}`;
}

test.each([
  ["A. ..", 2, undefined, "01/"],
  [".. .. A.", 2, undefined, "01/2 unfinished"],
  ["BB A. ..", 2, "A. ..", "12/"],
  ["..", 2, undefined, "/0 unfinished"],
  ["BB BB CC", 2, "AA AA", "01/ unfinished"],
  ["xB BB", 2, "AA AA", "/ unfinished"],
  ["x. - A. ..", 2, undefined, "23/0"],
  ["x. A. - ..", 2, "A. ..", "13/0"],
  ["A. B. ..", 2, "B. ..", "12/0"],
  ["A. .. ..", 2, "AB ..", "01/2 unfinished"],
  ["xy zw A. ..", 2, undefined, "23/"],
  ["xy A.", 2, undefined, "01/"],
  ["xy", 1, undefined, "/ unfinished"],
  ["x. .. A. ..", 2, undefined, "01 23/"],
])("%s, %i high after %s, is %s", (text, height, before, expected) => {
  expect(best(text, height, before)).toBe(expected);
});

test("a tall board may have a stray row at either end", () => {
  const board = "A. .. .. .. .. .. .. .. B.";
  expect(best(`CC ${board}`, 9, board)).toBe("123456789/");
});
