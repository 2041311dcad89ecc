import { expect, test } from "vitest";
import { screenLines } from "../../input/terminal.ts";
import { lines } from "../../testing/logs.ts";
import { splitPrefix, survey } from "./board-layout.ts";

/** What is learnt from a game's first lines, where `size` was asked for. */
function surveyed(text, size = "2×3", symbols = "ABCD") {
  const [rows, cols] = size.split("×").map(Number);
  const found = survey([...screenLines(lines(text))], { rows, cols }, new Set(symbols));
  if (!found) return "none";
  const { layout, nested, prefixed, header, filler } = found;
  const flags = Object.entries({
    nested,
    prefixed,
    fused: layout.fused,
    quoted: layout.quoted,
  }).filter(([, on]) => on);
  return [
    `${found.rows}×${found.cols}`,
    layout.cover,
    ...flags.map(([name]) => name),
    header,
    filler,
  ]
    .filter(Boolean)
    .join(" ");
}

test.each([
  // The likeliest cover wins.
  ["* * *¦* * *¦. . .¦. . .", "2×3 ."],
  [". . . .¦# # #¦# # #", "2×3 #"],
  ["****¦****¦. . . .", "1×4 ."],
  ["****¦****¦#####¦#####", "2×5 # fused"],
  ["#####¦#####¦****¦****", "2×5 # fused"],
  ["#-#-#-#¦#-#-#-#", "2×4 #"],
  ["---¦---", "2×3 - fused"],
  ["- - - -¦- - - -", "2×4 -"],
  ["===¦===¦#### ¦####", "2×4 # fused"],
  ["A A A¦A A A¦# # # #¦# # # #", "2×4 #"],
  // A board of another size is plainly one, or none.
  ["....", "none"],
  ["....¦....", "2×4 . fused"],
  [".", "none"],
  [".¦.¦.", "3×1 ."],
  ["# # # #", "none"],
  ["#¦#¦#", "none"],
  ["# #¦# #¦# #", "3×2 #"],
  ["-----¦-----", "none"],
  ["||||¦||||", "none"],
  // Rows are counted within a turn.
  [". . .¦Pick: 1 1¦A . .", "1×3 ."],
  [". . .¦. . .¦. . .", "3×3 ."],
  [". . .¦. . .¦. . .¦. . .", "4×3 ."],
  [". . .¦. . .¦Ready¦. . .¦. . .", "2×3 ."],
  [". . .¦x¦. . .¦x¦. . .¦x¦. . .", "4×3 ."],
  [". . .¦. . .¦Ready¦. . .", "2×3 ."],
  [". . .¦. . .¦. . .¦. . .¦Pick: 1 1¦A . .¦. . .¦. . .¦. . .", "4×3 ."],
  [
    ". . .¦. . .¦. . .¦. . .¦Pick: 9 9¦. . .¦. . .¦. . .¦Pick: 1 1¦A . .¦. . .¦A . .¦. . .",
    "2×3 .",
  ],
  [". . .¦. . .¦A . .¦. . .¦A", "2×3 ."],
  [". . .", "2×3 ."],
  [". . .¦Pick:", "1×3 ."],
  [". . .¦at 0 0¦. . .¦Pick: 1 1¦A . .¦. . .", "2×3 ."],
  [". . .¦Pick: 9 9¦No¦. . .¦Pick:", "1×3 ."],
  [". . .¦Pick: 9 9¦. . .¦. . .¦Pick:", "1×3 ."],
  [". . .¦Done with .¦x y z¦. . .", "2×3 ."],
  [". . .¦ab . .¦Pick:", "2×3 ."],
  [". .¦. .¦. .¦. .¦A .¦. .", "3×2 ."],
  [". .¦A .¦. .", "3×2 ."],
  [". .¦. .¦. .¦. .", "4×2 ."],
  ["A .¦. .¦. .¦. .", "4×2 ."],
  [". . .¦Pick: 1 1¦. . .¦. . .¦Pick: 1 1¦. . .¦Pick: 1 1¦. . .¦Pick: 1 1¦A . .¦. . .", "1×3 ."],

  ["x y z¦. . .¦Pick:", "1×3 ."],
  ["x¦. . .¦at 0 0¦. . .¦Pick:", "2×3 ."],
  [". . .¦. . .¦x¦. . .¦x¦. . .", "2×3 ."],
  ["1 2¦a # # #¦b # # #", "2×3 # 1 2"],
  ["Hello¦[['.', '.', '.'], ['.', '.', '.']]¦Pick:", "2×3 . nested quoted"],
  ["File? . . . .¦. . . .¦Pick:", "1×4 ."],
  ["---¦---¦Pick: 1 1¦. . .¦. . .", "2×3 ."],
  // Labels, fillers, prefixes and nesting.
  ["1 2 3¦---¦. . .¦. . .", "2×3 . 1 2 3"],
  ["1 2 3¦a¦b¦. . .¦. . .", "2×3 ."],
  [". . .¦row 0 0¦. . .¦row 0 0", "2×3 . row # #"],
  [". . .¦. . .¦row 0 0¦row 0 0", "2×3 ."],
  [". . .¦Pick: 9 9¦Pick: 9 9", "1×3 ."],
  ["File? . . .¦. . .¦Pick:", "2×3 . prefixed"],
  ["[['.', '.', '.'], ['.', '.', '.']]", "2×3 . nested quoted"],
  ["[['.', '.'], ['.', '.'], ['.', '.']]", "3×2 . nested quoted"],
  [". . . .¦. . . .¦Pick: 1 1¦A . . .¦B . . .", "2×4 ."],
  [". . . .¦. . . .¦1 1¦1 . . .¦2 . . .", "2×4 ."],
  ["Pick: 1 1¦A . . .¦B . . .", "none"],
  ["Pick: 1 1¦1 # # #¦2 # # #", "2×3 #"],
  ["size 2 3¦a # # #¦b # # #", "2×3 #"],
  // With no covered row.
  ["A B C¦[A, B, C]", "2×3 ."],
  ["dog . dog¦dog . dog", "2×3 ."],
  ["AB¦CD¦AB", "3×2 ."],
  ["A B C¦A B x", "none"],
])("%s is %s", (text, expected) => {
  expect(surveyed(text)).toBe(expected);
});

test("boards of one row, unknown symbols and over-long lines", () => {
  expect(surveyed("[['.', '.']]", "1×2")).toBe("1×2 . nested quoted");
  expect(surveyed("#¦#", "1×2")).toBe("2×1 #");
  expect(surveyed(". .¦Again¦. .¦Pick:", "1×2")).toBe("1×2 .");
  expect(surveyed(". .¦. .¦Pick:", "1×2")).toBe("2×2 .");
  expect(surveyed(". .¦at 0 0¦at 0 0", "1×2")).toBe("1×2 .");
  expect(surveyed("0 0¦# # #", "1×2")).toBe("1×2 0");
  expect(surveyed("0 0¦. . .", "1×2")).toBe("1×3 .");
  expect(surveyed(". .¦. .¦1 2¦1 .¦. .", "2×2", "12")).toBe("2×2 .");
  expect(surveyed(". dog .¦. . .¦Pick:", "2×3", "")).toBe("2×3 .");
  expect(surveyed(". dog .¦. . .¦Pick:")).toBe("1×3 .");
  expect([296, 297].map((cols) => surveyed(Array(cols).fill(".").join(" "), "1×3"))).toEqual([
    "1×296 .",
    "none",
  ]);
  const chatter = (length) =>
    `${Array.from({ length }, (_, index) => `line${index}x`).join("¦")}¦# # #¦# # #`;
  expect([59, 60].map((length) => surveyed(chatter(length), "2×3").length > 4)).toEqual([
    true,
    false,
  ]);
});

test.each([
  ["Pick (1): . .", "Pick (1):|. ."],
  ["Pick 2?!  A: B", "Pick 2?!  A:|B"],
  ["Pick?!  A", "Pick?!|A"],
  ["Pick:A B", "Pick:|A B"],
  ["Pick 1:A", "Pick 1:A"],
  ["Pick :  A", "Pick :  A"],
  ["AB: . .", "AB: . ."],
  ["Pick:", "Pick:"],
])("%j is split after its last prompt", (text, expected) => {
  expect(
    splitPrefix({ text })
      .map((line) => line.text)
      .join("|"),
  ).toBe(expected);
});
