import { describe, expect, test } from "vitest";
import { contentsOf, filesAt, folderAt, passedIn, rosterAt, rowsOf } from "../testing/rosters.ts";
import { readRoster } from "./roster.ts";

describe("loose files", () => {
  test.each([
    ["ada.out ada.in bo.out", ["ada: ada.out ada.in", "bo: bo.out"]],
    ["ada.txt ada.doc ada.htm bo.txt", ["ada: ada.txt ada.doc ada.htm", "bo: bo.txt"]],
    ["ada.log ada.pdf ada.txt", ["ada.log: ada.log ada.pdf", "ada.txt: ada.txt"]],
    ["ada.js ada.pdf", ["ada.js: ada.js", "ada.pdf: ada.pdf"]],
    ["ada.txt ada.mdx", ["ada.mdx: ada.mdx", "ada.txt: ada.txt"]],
    ["ada.txt ada.ini", ["ada.ini: ada.ini", "ada.txt: ada.txt"]],
    ["ada.py ada.pyw bo.py", ["ada.py: ada.py", "ada.pyw: ada.pyw", "bo: bo.py"]],
    ["ada.py ada/run.txt bo.py", ["ada: run.txt", "ada.py: ada.py", "bo: bo.py"]],
  ])("%s", (paths, rows) => {
    expect(contentsOf(rosterAt(paths))).toEqual(rows);
  });

  test("a program imports only from its own folder", () => {
    const given = [folderAt({ "ada.py": "import bo" }, "x"), folderAt("bo.py", "y")];
    expect(rowsOf(readRoster(given.flatMap(({ items }) => items)))).toBe("ada bo");
  });

  test.each([
    [{ "ada.py": "import bo", "bo.py": "" }, "ada? cy"],
    [{ "ada.py": "import board", "board.py": "" }, "ada cy"],
  ])("a module that may be a classmate's is asked about: %j", (files, rows) => {
    expect(rowsOf(rosterAt({ ...files, "cy.py": "" }))).toBe(rows);
  });
});

describe("beside a class", () => {
  const isPassedOver = (files) =>
    passedIn(rosterAt({ ...filesAt("ada.txt bo.txt"), ...files })) !== "";

  test.each([
    ...["jones.csv", "jones.xls", "jones.yml", "hw3.doc", "hw3.ppt", "README", "rubric.png"],
    ...["game.js", "game.mjs", "Main.java"],
  ])("%s is the teacher's", (name) => {
    expect(isPassedOver({ [name]: "" })).toBe(true);
  });

  test.each(["jones.pdf", "jones.csv.txt", "hw3.png", "hw3.pdf.png", "hw3.json", "readme/hw3.txt"])(
    "%s may be a student's",
    (name) => {
      expect(isPassedOver({ [name]: "" })).toBe(false);
    },
  );

  test.each([
    ["boards", "ab  cd  ef\n", 4, true],
    ["boards with spaces after them", ". . A \n", 4, true],
    ["picks", "Your pick: 1,2\n", 4, true],
    ["picks with a space", "Your pick: 1 2\n", 4, true],
    ["a transcript", '\n {"format": "pelman"}\n', 1, true],
    ["three picks", "Your pick: 1,2\n", 3, false],
    ["prose", "Mark 1, 2 and the {rest} by Friday\n", 9, false],
    ["long words", "Monday: deadline for all\n", 9, false],
    ["a list", "Ada 100\nSection 1 a\nProblem a,1\n", 4, false],
  ])("notes.txt with %s", (_, line, times, isLog) => {
    expect(isPassedOver({ "notes.txt": line.repeat(times) })).toBe(!isLog);
  });

  test("notes.txt is kept if it is too long to look into", () => {
    expect(isPassedOver({ "notes.txt": "a".repeat(2 ** 16 + 1) })).toBe(false);
  });

  test.each([
    ["ada.txt bo.txt fruit.sym .DS_Store", "ada bo", "(.DS_Store) (fruit.sym)"],
    ["ada.py bo.py solution.py starter.py", "ada bo", "solution.py starter.py"],
    ["ada.py bo.py solution.py starter.py template.py", "ada bo solution? starter? template?", ""],
    ["ada.txt bo.txt main.py main.txt", "ada bo", "main.py main.txt"],
    ["ada_101_501_a.txt bo_102_502_a.txt main.py", "101 102", "main.py"],
    ["ada_101_501_a.txt README.md", "101", "README.md"],
  ])("%s", (paths, rows, passed) => {
    const roster = rosterAt(paths);
    expect([rowsOf(roster), passedIn(roster)]).toEqual([rows, passed]);
  });

  test("a module that the teacher's program shares with a student's stays the student's", () => {
    const imports = "import board";
    const roster = rosterAt({
      "solution.py": imports,
      "ada.py": imports,
      ...filesAt("board.py bo.py"),
    });
    expect([contentsOf(roster)[0], passedIn(roster)]).toEqual([
      "ada: ada.py board.py",
      "solution.py",
    ]);
  });
});

test.each([
  ["ada.txt bo.txt main.py", "ada bo main?", ""],
  ["ada.txt main.py", "ada main", ""],
  ["ada.txt Thumbs.db", "ada", "(Thumbs.db)"],
  ["ada.txt .bo.py", "ada .bo", ""],
  ["Thumbs.db", "Thumbs", ""],
  ["fruit.sym", "fruit", ""],
  ["marks.csv", "marks", ""],
])("files that are given one by one: %s", (names, rows, passed) => {
  const files = names
    .split(" ")
    .map((name) => ({ kind: "file", name, path: name, size: 0, chunks: () => [] }));
  const roster = readRoster(files);
  expect([rowsOf(roster), passedIn(roster)]).toEqual([rows, passed]);
});

test("rows are in the order that people sort", () => {
  const roster = rosterAt("zoe.txt Émile.txt eve.txt Bo.txt ada.txt Ea.txt");
  expect(rowsOf(roster)).toBe("ada Bo Ea Émile eve zoe");
});
