import { expect, test } from "vitest";
import { screenLines } from "../input/terminal.ts";
import { Queue } from "../queue.ts";
import { lines } from "../testing/logs.ts";
import { joinCoordinates } from "./coordinates.ts";
import { baseName, StartFinder } from "./setup.ts";

const find = (text, previous?) =>
  new StartFinder(new Queue(screenLines(lines(text)))).next(previous);
const told = (start) =>
  start ? `${start.rows} ${start.cols} ${start.seed} ${start.file} ${start.lines.length}` : "none";

test.each([
  ["12 , 13 ,   -14¦a.sym", "12 13 -14 a.sym 2"],
  ["+2\t\t+3  +4¦a.x", "2 3 +4 a.x 2"],
  ["2,3,  my-seed.v2¦a.words", "2 3 my-seed.v2 a.words 2"],
  ["2 ,3 ,x¦a.sym", "2 3 x a.sym 2"],
  ["2, 3, x y¦a.sym", "none"],
  ["2 3 x¦a.sym", "none"],
  ["1 2 3¦a.sym", "none"],
  ["2, 3, 4 and 5¦a.sym", "none"],
  ["DEBUG 2, 3, 4¦a.sym", "none"],
  ["Size: 12 , 13¦Seed=+14¦a.sym", "12 13 +14 a.sym 3"],
  ["Size: 2 3¦4¦a.sym", "2 3 4 a.sym 3"],
  ["Size: 2,+3¦(seed) 4¦a.sym", "2 3 4 a.sym 3"],
  ["row 2¦column 3¦seed   4¦a.sym", "2 3 4 a.sym 4"],
  ["cols 3¦rows 2¦seed 4¦a.sym", "2 3 4 a.sym 4"],
  ["Width: 3¦Height: 2¦Seed: 4¦a.sym", "2 3 4 a.sym 4"],
  ["Rows, then columns: 2¦Next: 3¦Seed: 4¦a.sym", "2 3 4 a.sym 4"],
  ["Columns: 2¦Rows: 3¦Number: 4¦a.sym", "2 3 4 a.sym 4"],
  ["Project 2¦Size: 2 3¦a.sym", "none"],
  ["Rows: 2¦Columns: 3¦a.sym", "none"],
  ["Pick: 1 1¦Pick: 1 2¦a.sym", "none"],
  ["At 10:16¦Columns: 3¦Seed: 4¦a.sym", "none"],
  ["At 1:16 rows: 2¦Columns:3¦Seed:14¦a.sym", "2 3 14 a.sym 4"],
  ["Rows: 2¦Columns: 3¦Seed: 4¦More: 5¦Set-up: 6 7 8¦a.sym", "none"],
  // Of several, the one with commas or a prompt; of equals, the last.
  ["2, 3, 4¦Echo: 5 6 7¦a.sym", "2 3 4 a.sym 3"],
  ["Set-up: 2 3 4¦5 6 7¦a: b 8 9 1¦a.sym", "2 3 4 a.sym 4"],
  ["2, 3, 4¦5, 6, 7¦a.sym", "none"],
  // The file, and what ends the search for it.
  ["2, 3, 4¦run a.py¦run b.pyc¦see a.sym now¦********¦c.pyx", "2 3 4 c.pyx 6"],
  ["2, 3, 4¦Version a.1¦see .sym¦b.sym", "2 3 4 b.sym 4"],
  ["a.sym¦2, 3, 4¦. . .", "2 3 4 a.sym 2"],
  ["a.sym¦2, 3, 4¦b.sym", "none"],
  ["2, 3, 4¦*******¦a.sym", "2 3 4 undefined 1"],
  ["2, 3, 4¦Row 1 . .¦a.sym", "2 3 4 undefined 1"],
  ["2, 3, 4¦Rows follow¦1 row¦a.sym", "2 3 4 a.sym 4"],
  ["2, 3, 4¦. ********¦a.sym", "2 3 4 undefined 1"],
  ["2, 3, 4¦Traceback (most recent call last):¦5, 6, 7¦a.sym", "2 3 4 undefined 1"],
  [`2, 3, 4¦${"text¦".repeat(12)}a.sym`, "2 3 4 a.sym 14"],
  [`2, 3, 4¦${"text¦".repeat(13)}a.sym`, "none"],
  ["2, 3, 4¦. .¦5, 6, 7¦a.sym", "none"],
  ["2, 3, 4¦. .¦5, 6, 7¦Traceback (most recent call last):", "2 3 4 undefined 1"],
  ["Hello¦2, 3, 4¦a.sym", "none"],
  ["Rows: 2¦Columns: 3¦Seed: 4¦a.sym¦Left: 5¦b.sym", "2 3 4 a.sym 4"],
  [`a.sym¦Hello¦2, 3, 4¦${"text¦".repeat(12)}`, "2 3 4 a.sym 3"],
  ["2, 3, 4¦x y¦a.sym", "2 3 4 undefined 1"],
  [`2, 3, ${"9".repeat(4300)}¦a.sym`, `2 3 ${"9".repeat(4300)} a.sym 2`],
])("start %#", (text, expected) => {
  expect(told(find(text))).toBe(expected);
});

test("a later start needs the first one's manner, or a plain symbol file", () => {
  const first = find("Set-up: 2, 3, 4¦a.sym");
  const later = [
    "Set-up: 5, 6, 7¦. .",
    "Set-up: 5 6 7¦. .",
    "Again: 5, 6, 7¦. .",
    "Again: 5, 6, 7¦b.TXT",
    "Again: 5, 6, 7¦b.sym.yx",
    "Set-up: 5, 6, 7¦x.yx",
  ];
  expect(later.map((text) => told(find(text, first)))).toEqual([
    "5 6 7 a.sym 1",
    "none",
    "none",
    "5 6 7 b.TXT 2",
    "none",
    "5 6 7 x.yx 2",
  ]);
  expect(told(find("Rows: 15¦Cols: 6¦Seed: 7¦. .", find("Rows: 2¦Cols: 3¦Seed: 4¦a.sym")))).toBe(
    "15 6 7 a.sym 3",
  );
});

test("a file's name has no folder", () => {
  expect(["File?a.sym", "C:\\x\\a.sym", "../x/a.sym", "name 'a.sym"].map(baseName)).toEqual(
    Array(4).fill("a.sym"),
  );
});

test.each([
  [
    "Left: 2¦Row 9: 1¦Col 9:-2¦.¦Row 10: 3¦Col 10: 14¦Row 11: 5",
    "Left: 2¦Row 9: 1 -2¦.¦Row 10: 3 14¦Row 11: 5",
  ],
  ["1 2¦Row: 1¦Col: 2¦.¦Col: 3¦.", "1 2¦Row: 1 2¦.¦Col: 3¦."],
  ["Row: 1¦Col: 2¦Pick: 1 1", undefined],
  ["Left: 1¦.¦Left: 2", undefined],
  ["> 1¦> 2", undefined],
  ["Row: 1¦Col: 2", "Row: 1 2"],
  ["Left: 1¦.¦Row: 1¦Col: 2¦.¦Row: 1¦Left: 2", "Left: 1¦.¦Row: 1 2¦.¦Row: 1¦Left: 2"],
  ["Row: 1 x¦Col: 2 x", undefined],
])("rows and columns asked in turn are joined: %s", (text, expected = text) => {
  const all = [...screenLines(lines(text))];
  expect(Array.from(joinCoordinates(all, all), (line) => line.text).join("¦")).toBe(expected);
});
