import { describe, expect, test } from "vitest";
import { filesAt, folderAt, numbered, rosterAt, rowsOf } from "../testing/rosters.ts";
import { readRoster } from "./roster.ts";

// A `?` marks a row that the teacher is asked about.

describe("a folder among students' work", () => {
  const inside = (name, paths) => paths.split(" ").map((path) => `${name}/${path}`);

  test.each([
    ["a dozen logs", "ada", numbered("run#.txt", 12), "ada"],
    ["more than that", "ada", numbered("run#.txt", 13), "ada?"],
    ["as many beside a program", "ada", `main.py ${numbered("run#.txt", 13)}`, "ada"],
    ["many pictures", "ada", numbered("shot#.png", 13), "ada"],
    ["pictures and tables with any names", "ada", "run.txt owl.png cat.jpg elk.mp3 fox.xls", "ada"],
    ["two odd names", "ada", "tricky.txt weird.txt", "ada?"],
    ["three", "lee", "ada.txt bo.txt cy.txt", "ada? bo? cy?"],
    ["three that only look like pictures", "lee", "ada.pngs bo.pngs cy.pngs", "ada? bo? cy?"],
    ["three with its own name", "ada", "ada_odd.txt ada_tricky.txt ada_weird.txt", "ada?"],
    [
      "three with its name and a number",
      "lee",
      "lee_1001.txt lee_1002.txt lee_1003.txt",
      "lee_1001? lee_1002? lee_1003?",
    ],
    ["three folders", "lee", "ada/run.txt bo/run.txt cy/run.txt", "ada? bo? cy?"],
    ["three, a folder down", "lee", "hw3/ada.txt hw3/bo.txt hw3/cy.txt", "ada? bo? cy?"],
    ["a folder of three", "lee", "kim/ada.txt kim/bo.txt kim/cy.txt", "ada? bo? cy?"],
    ["a folder of two", "ada", "mine/tricky.txt mine/weird.txt", "ada"],
    ["a folder of letters", "ada", "mine/a.txt mine/b.txt mine/c.txt", "ada"],
    [
      "a site's download, a folder down",
      "lee",
      "hw3/ada_1_501_a.txt hw3/bo_2_502_a.txt hw3/cy_3_503_a.txt",
      "1? 2? 3?",
    ],
    ["two students from Canvas", "lee", "ada_1_501_a.txt bo_2_502_a.txt", "1 2"],
    ["one from Moodle", "lee", "Ada_1_assignsubmission_file/a.txt", "1"],
    [
      "three in its tests",
      "ada",
      "main.py test/owl.txt doc/cat.txt example/elk.txt symbol/a.txt",
      "ada",
    ],
    [
      "three beside a program",
      "lee",
      "main.py hw3/ada.txt hw3/bo.txt hw3/cy.txt",
      "ada? bo? cy? main?",
    ],
    [
      "three in tests of no program",
      "lee",
      "tests/ada.txt tests/bo.txt tests/cy.txt",
      "ada? bo? cy?",
    ],
    ["symbol files with any names", "ada", "run.txt owls.sym cats.sym elks.sym", "ada"],
    ["no name, and one log", "extra", "run.txt README.md", "extra"],
    ["no name, and one program", "extra", "src/main.py src/board.py", "extra"],
    ["no name, and two things", "extra", "shot1.png shot2.png", "extra?"],
    ["no name, and two logs", "extra", "out/run1.txt out/run2.txt", "extra?"],
    ["no name, and two programs", "extra", "src/v1/main.py src/v2/main.py", "extra?"],
    ["no name, and letters", "extra", "a.txt b.txt", "a b"],
    ["one program, in a section's name", "late", `main.py ${numbered("run#.txt", 4)}`, "late"],
    [
      "more logs there",
      "late",
      `main.py ${numbered("run#.txt", 5)}`,
      "main run1 run2 run3 run4 run5",
    ],
  ])("%s", (_, name, paths, rows) => {
    expect(rowsOf(rosterAt([...inside(name, paths), "zoe/run.txt"]))).toBe(`${rows} zoe`);
  });

  test("two odd names split a folder only where nothing marks it as one student's", () => {
    const rowsWith = (more) => rowsOf(rosterAt(`lee/ada.txt lee/bo.txt ${more}`));
    expect(
      ["zoe.txt", "hw3/run.txt", "zoe.txt lee/main.py", "zoe/a.txt zoe/b.txt"].map(rowsWith),
    ).toEqual(["ada? bo? zoe", "hw3 ada? bo?", "lee? zoe", "lee? zoe"]);
  });

  test("letters that every student uses are not people", () => {
    const paths = ["ada", "bo", "cy"].flatMap((name) => inside(name, "a.txt b.txt c.txt"));
    expect(rowsOf(rosterAt(paths))).toBe("ada bo cy");
  });
});

describe("a folder that is all that was given", () => {
  test.each([
    ["hw3", `main.py ${numbered("run#.txt", 4)}`, "hw3"],
    ["hw3", `main.py ${numbered("run#.txt", 5)}`, "hw3?"],
    ["hw3", `main.py a.sym ${numbered("shot#.png", 6)}`, "hw3"],
    ["hw3", `main.py ${numbered("run#.txt", 7)}`, `main ${numbered("run#", 7)}`],
    ["hw3", "main.py test_main.py random.py tests/check.py", "hw3"],
    ["hw3", "main.py extra/test_deal.py", "hw3"],
    ["ada.zip", "v1/main.py v2/main.py", "v1? v2?"],
    ["hw3", "main.py game.py", "game main"],
    ["hw3", "main.py old/main.py old/run.txt", "main old"],
    ["hw3", "main.py old/run.txt", "hw3"],
    ["hw3", "ada.py", "ada"],
    ["hw3", "run1.txt run2.txt", "run1 run2"],
    ["hw3", "out/run.txt", "out"],
    ["hw3", "out/ada.txt", "ada"],
    ["hw3", "out/run1.txt out/run2.txt", "run1? run2?"],
    ["hw3", "out/shot1.png out/shot2.png", "shot1? shot2?"],
    ["hw3", "out/ada.txt out/run2.txt", "ada run2"],
    ["hw3", "out/src/v1/main.py out/src/v2/main.py", "v1? v2?"],
    ["hw3", "ada/run1.txt ada/run2.txt", "ada?"],
    ["hw3", "7/run1.txt 7/run2.txt", "run1? run2?"],
    ["hw3.zip", "run1.txt run2.txt", "run1? run2?"],
    ["ada", "main.py ada_odd.txt", "ada"],
    ["ada", "main.py ada_odd.txt ada_weird.txt", "ada?"],
    ["ada", "run1.txt run2.txt", "run1 run2"],
    ["ada", "a.txt b.txt", "a b"],
    ["ada", "game1/main.py game2/log.txt", "ada?"],
    ["ada", "game1/main.py game2/main.py", "game1 game2"],
    ["ada", "game1/log.txt extra/log.txt", "extra game1"],
    ["ada", "game1/log.txt", "game1"],
    ["ada", "bo_101_501_a.txt", "101"],
    ["ada.zipped", "run1.txt run2.txt", "run1 run2"],
    ["ada.zip", "run.txt", "ada"],
    ["ada.zip", "shot1.png shot2.png", "ada?"],
    ["ada.zip", "out/run1.txt out/run2.txt", "ada?"],
    ["ada.zip", "src/main.py", "ada"],
    ["ada.zip", numbered("run#.txt", 4), "ada?"],
    ["ada.zip", numbered("run#.txt", 5), numbered("run#?", 5)],
    ["ada.zip", "src/v1/main.py src/v2/main.py", "v1? v2?"],
  ])("%s with %s is %s", (name, paths, rows) => {
    expect(rowsOf(rosterAt(paths, { name }))).toBe(rows);
  });

  test.each([
    [{ "ada.py": "import board", "board.py": "" }, "hw3"],
    [{ "ada.py": "import board", "board/deal.py": "" }, "hw3"],
    [{ "ada.py": "import board", "board.py": "", "copy.py": "" }, "ada copy"],
  ])("a program with its author's name is a project if it has modules: %j", (files, rows) => {
    expect(rowsOf(rosterAt(files, { name: "hw3" }))).toBe(rows);
  });
});

test.each([
  ["ada", numbered("run#.txt", 12), "ada"],
  ["ada", numbered("run#.txt", 13), numbered("run#?", 13)],
  ["ada", numbered("v#/main.py", 2), "ada"],
  ["ada", numbered("try#/main.py", 3), "ada"],
  ["ada", numbered("try#/main.py", 4), numbered("try#?", 4)],
  ["ada", "ada_odd.txt", "ada"],
  ["ada", "ada_odd.txt ada_weird.txt", "ada?"],
  ["ada", "marks.csv", "ada"],
  ["hw3", "run.txt", "run"],
])("a folder that is given beside another: %s with %s is %s", (name, paths, rows) => {
  const given = [folderAt(paths, name), folderAt("run.txt", "zoe")];
  expect(rowsOf(readRoster(given))).toBe(`${rows} zoe`);
});

describe("under a command", () => {
  const MAIN = "int main() {}";

  test.each([
    ["node game.js", "game.js odd.txt weird.txt", "hw3"],
    ["node game.js", "game.js ada.txt bo.txt cy.txt", "hw3?"],
    ["node odd.js", "odd.js run.txt", "hw3"],
    ["node odd.js", "odd.js weird.txt", "hw3?"],
    ["node game.js", "game.js run.txt ada/run.txt bo/run.txt", "hw3"],
    ["node game.js", "game.js lib/game.js old/game.js", "hw3"],
    ["node game.js", "game.js ada/game.js ada/a.txt bo/game.js bo/a.txt", "ada bo"],
    ["node game.js", "run.txt ada/game.js", "ada run"],
    ["node {}", "src ada.js bo.js", "ada bo src"],
    ["make", { "ada.c": MAIN, "bo.c": MAIN, Makefile: "" }, "hw3?"],
    ["make", { "ada.c": MAIN, "bo.c": MAIN, "cy.makefile": "" }, "ada bo cy"],
    ["make ada", { "ada.c": MAIN, "bo.c": MAIN }, "hw3?"],
    ["cc {}", { "main.c": MAIN, "a.out": "", ...filesAt(numbered("run#.txt", 6)) }, "hw3"],
    [
      "cc {}",
      { "main.c": MAIN, ...filesAt(numbered("run#.txt", 7)) },
      `main ${numbered("run#", 7)}`,
    ],
    ["cc {}", { "ada.c": `${MAIN} board`, "board.c": "", "run.txt": "" }, "hw3"],
    ["cc {}", { "ada.c": MAIN, "readme.txt": "", "shot.png": "" }, "hw3"],
  ])("%s: %j is %s", (command, files, rows) => {
    expect(rowsOf(rosterAt(files, { name: "hw3", command }))).toBe(rows);
  });
});
