import { expect, test } from "vitest";
import { fileNamesFor } from "./file-names.ts";

test("each student gets a file name of their own, which any system takes", () => {
  const names = ["../../x", "Zoë O'Neil", "zoë o neil", "NUL", "?*", "字".repeat(200)];
  expect(fileNamesFor(names.map((name) => ({ id: name, name })))).toEqual([
    "x",
    "Zoë-O-Neil",
    "zoë-o-neil+2",
    "_NUL",
    "student",
    "字".repeat(60),
  ]);
  expect(fileNamesFor([{ id: "101", name: "Ada Example" }])).toEqual(["Ada-Example-101"]);
});
