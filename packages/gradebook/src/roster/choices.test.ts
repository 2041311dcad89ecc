import { describe, expect, test } from "vitest";
import { contentsOf, filesAt, folderAt, numbered, rosterAt, rowsOf } from "../testing/rosters.ts";
import { withChoices } from "./choices.ts";
import { readRoster } from "./roster.ts";

describe("what she is asked", () => {
  test.each([
    [
      "ada.txt bo.txt main.py",
      "main.py is taken for your own program, and is not graded",
      "It is one student's",
    ],
    [
      "ada.py bo.py main.py",
      "main.py names no student, and is graded as a submission of its own",
      "It is not a student's",
    ],
    [
      { "ada.py": "import bo", ...filesAt("bo.py cy.py") },
      "bo.py is taken for an imported module",
      "It is one student's",
    ],
    [
      "lee/ada.txt lee/bo.txt cy.txt",
      "lee is read as several students' work",
      "It is one student's",
    ],
    [
      "extra/run1.txt extra/run2.txt cy.txt",
      "extra is read as one student's work, of 2 files",
      "It holds several students' work",
    ],
  ])("%j", (files, taken, label) => {
    expect(rosterAt(files).ambiguities).toMatchObject([
      { taken: `class/${taken}.`, alternatives: [{ label }] },
    ]);
  });

  test("namesakes are offered as one student, under the row that was in time", () => {
    expect(rosterAt("atrasado/zoe_1.txt zoe_2.txt ada.txt").ambiguities).toEqual([
      {
        key: "namesakes:zoe_2|zoe_1",
        students: ["zoe_2", "zoe_1"],
        taken: "zoe_1.txt and zoe_2.txt are named alike, and are read as different students.",
        alternatives: [
          { label: "They are one student's", choices: { merges: { zoe_1: "zoe_2" } } },
        ],
      },
    ]);
  });

  test.each([
    [numbered("kid#.txt", 6), 1],
    [numbered("kid#.txt", 7), 0],
    ["an_na.txt ann_a.txt anna.txt", 0],
    ["ada_101_501_a.txt ada_102_502_a.txt", 0],
  ])("%s have %d sets of namesakes", (paths, count) => {
    expect(rosterAt(paths).ambiguities).toHaveLength(count);
  });
});

describe("a reading", () => {
  const PATHS = "ada/hw3/run1.txt ada/hw3/run2.txt bo.txt";

  test.each([
    [{}, "ada bo"],
    [{ ada: "class" }, "run1 run2 bo"],
    [{ hw3: "class" }, "run1 run2 bo"],
    [{ "run1.txt": "student" }, "run1 run2 bo"],
    [{ "ada\\hw3\\": "student" }, "hw3 bo"],
    [{ ".//class/././ada": "skip" }, "bo"],
    [{ class: "student" }, "class"],
    [{ "bo.txt": "class" }, "ada bo"],
    [{ ".": "skip" }, "ada bo"],
  ])("%j gives %s", (readings, rows) => {
    expect(rowsOf(rosterAt(PATHS, { choices: { readings } }))).toBe(rows);
  });

  test("of . means the folder that was given as that", () => {
    const choices = { readings: { "./": "student" } };
    expect(rosterAt(PATHS, { name: ".", choices }).students).toHaveLength(1);
  });

  test("of an empty folder as a class leaves it a row", () => {
    const choices = { readings: { ada: "class" } };
    expect(rowsOf(rosterAt("ada/.keep bo.txt", { choices }))).toBe("ada bo");
  });
});

describe("a split", () => {
  const split = (paths, choices = {}) =>
    rosterAt(paths, { choices: { splits: ["ada"], ...choices } });

  test.each([
    ["ada/run1.txt ada/run2.txt", ["run1: run1.txt", "run2: run2.txt"]],
    ["ada/hw3/run1/out/a.txt ada/hw3/run2.txt", ["run1: out/a.txt", "run2: run2.txt"]],
    ["ada/run1.txt", ["ada: run1.txt"]],
    ["ada/.keep", ["ada: "]],
    ["ada/run1.txt ada/zed.txt", ["run1: run1.txt", "class/ada/zed.txt: zed.txt"]],
  ])("of %s", (paths, rows) => {
    expect(contentsOf(split(`${paths} zed.txt`)).slice(0, -1)).toEqual(rows);
  });

  test("makes rows that can be merged", () => {
    const roster = split("ada/run1.txt ada/run2.txt bo.txt", { merges: { run2: "bo" } });
    expect([contentsOf(roster), roster.unused]).toEqual([
      ["run1: run1.txt", "bo: bo.txt / run2.txt"],
      [],
    ]);
  });

  test("settles the question about its row, and no other", () => {
    const paths = "extra/run1.txt extra/run2.txt more/try1.txt more/try2.txt bo.txt";
    expect(rowsOf(split(paths, { splits: ["extra"] }))).toBe("bo run1 run2 more?");
  });

  test("of no row is reported", () => {
    expect(split("bo.txt cy.txt").unused).toEqual(["ada"]);
  });
});

describe("a merge", () => {
  const merged = (paths, merges) => rosterAt(paths, { choices: { merges } });

  test("keeps the files of two folders apart, and their hidden programs", () => {
    const roster = merged("ada/run.txt ada/.a.py king/run.txt bo.txt", { king: "ada" });
    expect(contentsOf(roster)[0]).toBe("ada: ada/run.txt king/run.txt");
    expect(roster.students[0].attempts[0].hidden).toEqual([".a.py"]);
  });

  test("is late if a part of it is", () => {
    const choices = { readings: { late: "student" }, merges: { late: "ada" } };
    const roster = rosterAt("ada/run.txt late/run.txt", { choices });
    expect(roster.students).toMatchObject([{ id: "ada", late: true }]);
  });

  test("in a circle gives one row", () => {
    const roster = merged("ada.txt bo.txt cy.txt", { ada: "cy", cy: "bo", bo: "cy" });
    expect(contentsOf(roster)).toEqual(["bo: bo.txt ada.txt cy.txt"]);
  });

  test.each([{ ada: "101" }, { 101: "ada" }])("%j keeps the site's account", (merges) => {
    const given = [folderAt("ada_101_501_a.txt"), ...folderAt("ada.txt", "mail").items];
    const { students } = readRoster(given, { choices: { merges } });
    expect(students).toMatchObject([{ account: { site: "canvas", id: "101" } }]);
  });
});

test("files with one path still get an ID each", () => {
  const given = [1, 2, 3].flatMap(() => folderAt("run.txt").items);
  expect(rowsOf(readRoster(given))).toBe("class/run.txt class/run.txt (2) class/run.txt (3)");
});

test.each([
  [{ layout: "canvas" }, {}, { layout: "canvas" }],
  [{ layout: "canvas" }, { layout: "plain" }, { layout: "plain" }],
  [{ renames: { a: "A", b: "B" } }, { renames: { b: "C" } }, { renames: { a: "A", b: "C" } }],
  [{ splits: ["a"] }, { splits: ["b", "a"] }, { splits: ["a", "b"] }],
  [{ merges: { b: "a", d: "c" } }, { splits: ["a", "e"] }, { merges: { d: "c" }, splits: ["e"] }],
  [{ merges: { b: "a" }, splits: ["a"] }, { splits: ["a"] }, { splits: ["a"] }],
])("%j and then %j come to %j", (old, change, both) => {
  const none = { readings: {}, splits: [], merges: {}, renames: {}, settled: [] };
  expect(withChoices(old, change)).toEqual({ ...none, ...both });
});
