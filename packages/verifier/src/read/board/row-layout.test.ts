import { expect, test } from "vitest";
import { COMMON_LAYOUTS, cellsIn, layoutsOfCoveredRow, nestedRows } from "./row-layout.ts";

const [SPACED, QUOTED, FUSED] = COMMON_LAYOUTS;

/** Each reading of a row as: columns, cover, marks, labels, and how its cells are joined. */
const readings = (text) =>
  layoutsOfCoveredRow(text)
    .map(
      ({ cols, layout: { cover, marks, labels, fused, quoted } }) =>
        `${cols}${cover} ${marks} ${labels}${fused ? " fused" : ""}${quoted ? " quoted" : ""}`,
    )
    .join("; ");

test.each([
  [". . .", "3.  0,0"],
  [".", "1.  0,0"],
  ["🂠🂠", "2🂠  0,0 fused"],
  ["❤️ ❤️", "2❤️  0,0"],
  ["🇫🇷 🇫🇷", "2🇫🇷  0,0"],
  ["👍🏽👍🏽", "2👍🏽  0,0 fused"],
  ["👩‍🔧 👩‍🔧", "2👩‍🔧  0,0"],
  ["xx xx", "2xx  0,0"],
  ["ab . . row1", "2.  1,1"],
  ["ab cd . .", "2.  2,0"],
  ["ab cd ef . .", ""],
  [". . ab cd", ""],
  ["abc . .", ""],
  [". . abc", ""],
  [". ab .", ""],
  [". ..", ""],
  ["['**', '**']", "2**  0,0 quoted"],
  ['("..", "..", "..")', "3..  0,0 quoted"],
  ["abcdefghijk1 . .", ""],
  ["abcdefghij1 . .", "2.  1,0"],
])("%j may be a covered row", (text, expected) => {
  expect(readings(text)).toBe(expected);
});

test("marks and empty boxes are told from covers", () => {
  expect(readings("|.|.|")).toContain("2. | 0,0");
  expect(readings("[] [ ]")).toContain("2□ [] 0,0");
  expect(readings("( ) ( )")).toContain("2□ () 0,0");
  expect(readings("|  |   |")).toContain("2□ | 0,0");
  expect(readings("['A', '.']")).not.toContain("quoted");
  expect(readings("'.' '.'")).not.toContain("quoted");
});

test.each([
  [SPACED, "[A, ., dog|B]", "A . dog B"],
  [SPACED, "(A) <dog> *A* (x) (A (A)x x(A)", "A dog A (x) (A (A)x x(A)"],
  [SPACED, "Adog", "A dog"],
  [SPACED, "AA. .", "A A . ."],
  [SPACED, "AA A", "AA A"],
  [{ ...SPACED, cover: "??" }, "?? A?? (A)??", ". A . (A)??"],
  [SPACED, "Ax.", "Ax."],
  [SPACED, "...", "..."],
  [{ ...SPACED, cover: "*" }, "*A* *", ". A . ."],
  [{ ...SPACED, labels: [1, 1] }, "1 Adog 1", "A dog"],
  [FUSED, ".emudog.Ayak", ". emu dog . A yak"],
  [FUSED, "A. dogA", "A. dogA"],
  [FUSED, "...", ". . ."],
  [QUOTED, `['\\ufeffA', " dog\\n", 'A.', '']`, "A dog A. "],
  [QUOTED, "{'A': 1}", ""],
  [QUOTED, "[['A'], ['A']]", ""],
])("the cells in a line, case %#", (layout, text, expected) => {
  expect(cellsIn(text, layout, new Set(["A", "dog"])).join(" ")).toBe(expected);
});

test("a list of lists is split into its rows", () => {
  expect(nestedRows("x = [[1, 2], [3],[4]]")).toEqual(["[1, 2]", "[3]", "[4]"]);
  expect(["[[1], [2]] x", "[1, [2]]"].map(nestedRows)).toEqual([undefined, undefined]);
});
