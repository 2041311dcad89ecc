import { decodeText } from "@pelman/core";
import { describe, expect, test } from "vitest";
import { readUpload } from "../files/upload.ts";
import { folderOf, named, opened, rosterOf, zipOf } from "../testing/uploads.ts";

/** A line for each student: ID, name, whether late, and files. */
const lines = (roster) =>
  roster.map(
    ({ id, name, late, files }) =>
      `${id} | ${name}${late ? " (late)" : ""} | ${files.map((file) => file.name).join(" ")}`,
  );

describe.each([
  ["a zip", (files) => opened(zipOf(files))],
  ["a folder", folderOf],
  ["a zip of a folder", (files) => opened(zipOf(prefixed("Project 2/", files)))],
])("%s", (_, pack) => {
  const rosterFrom = (files) => rosterOf([pack(files)]);

  test("from Canvas: by ID, with every file under its own name, and late ones flagged", () => {
    const roster = rosterFrom(
      named(
        "exampleada_101_9001_run.txt",
        "exampleada_101_10002_run-1.txt",
        "exampleada_102_9003_my_run_2.txt",
        "de_la_example_LATE_103_9004_run.txt",
        "LATE_anon_7Gx2k_9005_run.txt",
      ),
    );
    expect(lines(roster)).toEqual([
      "103 | de_la_example (late) | run.txt",
      "101 | exampleada | run.txt run-1.txt",
      "102 | exampleada | my_run_2.txt",
      "7Gx2k | anon_7Gx2k (late) | run.txt",
    ]);
    expect(decodeText(readUpload(roster[1].files[1].item))).toContain("10002");
  });

  test("from Canvas: a late file sets nothing aside", () => {
    const files = named("ada_1001_5001_run.txt", "ada_LATE_1001_5002_writeup.pdf");
    expect(lines(rosterFrom(files))).toEqual(["1001 | ada (late) | run.txt writeup.pdf"]);
  });

  test("from Canvas: a numbered file gets its old name only where something looks for it", () => {
    const files = {
      ...named("ada_1_102_board-1.py", "ada_1_103_set-4.sym", "bo_2_105_Main-1.java"),
      "ada_1_104_match-2.py": "from board import deal",
    };
    expect(lines(rosterFrom(files))).toEqual([
      "1 | ada | board.py set-4.sym match-2.py",
      "2 | bo | Main.java",
    ]);
  });

  test("from Moodle: in folders, old and new, or flat", () => {
    const files = named(
      "Ada Example_11_assignsubmission_file/run.txt",
      "Ada Example_11_assignsubmission_file/more/two.txt",
      "Bø Example_12_assignsubmission_file_/run.txt",
      "Cy Example_13_assignsubmission_file_run_1.txt",
      "Cy Example_13_assignsubmission_file_run_2.txt",
    );
    expect(lines(rosterFrom(files))).toEqual([
      "11 | Ada Example | more/two.txt run.txt",
      "12 | Bø Example | run.txt",
      "13 | Cy Example | run_1.txt run_2.txt",
    ]);
  });

  test("from Blackboard: the latest attempt, named by its receipt", () => {
    const files = {
      ...named(
        "Project_2_a_example_attempt_2027-01-09-23-59-00_first.txt",
        "Project_2_a_example_attempt_2027-01-10-08-00-00_second.txt",
        "Project_2_bo7_attempt_2027-01-09-10-00-00_run.txt",
        "Project_2_bo7_attempt_2027-01-09-10-00-00.txt",
        "Project_2_cy_attempt_2027-01-09-10-00-00.txt",
      ),
      "Project_2_a_example_attempt_2027-01-10-08-00-00.txt": "Name: Ada Example (a_example)\r\n",
    };
    expect(lines(rosterFrom(files))).toEqual([
      "a_example | Ada Example | second.txt",
      "bo7 | bo7 | run.txt",
      "cy | cy | ",
    ]);
  });

  test("with a file or a folder for each student, in the order that people sort", () => {
    const files = named(
      "s10.txt",
      "s9.txt",
      "Zed/a.txt",
      "Zed/b.txt",
      "abcd.sym",
      ".DS_Store",
      "__MACOSX/._s9.txt",
    );
    const roster = rosterFrom(files);
    expect(lines(roster)).toEqual([
      "s9 | s9.txt | s9.txt",
      "s10 | s10.txt | s10.txt",
      "Zed | Zed | a.txt b.txt",
    ]);
    expect(roster[2].shared.map(({ name }) => name)).toEqual(["abcd.sym"]);
  });

  test("with a program for each student: modules and logs go with their program", () => {
    const files = { ...named("ada.txt", "bo.py", "cards.py"), "ada.py": "import os, cards as c" };
    expect(lines(rosterFrom(files))).toEqual([
      "ada | ada.py | ada.py cards.py ada.txt",
      "bo | bo.py | bo.py",
    ]);
  });

  test("of one student's project is one submission", () => {
    const files = { ...named("py_match.py", "run.txt"), "test_match.py": "import py_match" };
    expect(rosterFrom(files).map(({ files }) => files.length)).toEqual([3]);
  });

  test("of sections has a row for each student in them", () => {
    const paths = [..."abcdefgh"].map((name, index) => `section${index >> 2}/${name}/run.txt`);
    expect(rosterFrom(named(...paths)).map(({ id }) => id)).toEqual([..."abcdefgh"]);
  });

  test("of logs is still a class with the teacher's solution in it", () => {
    const logs = [..."abcdefgh"].map((name) => `${name}.txt`);
    expect(rosterFrom(named(...logs, "py_match.py"))).toHaveLength(8);
  });

  test("never takes a board's size or a date for a student's ID", () => {
    const files = named(
      "ada_3_3_run.txt",
      "bo_3_3_run.txt",
      "run_2_4_1234.txt",
      "x_2027_10_12_a.txt",
    );
    expect(rosterFrom(files).map(({ name }) => name)).toEqual(Object.keys(files));
  });
});

const prefixed = (prefix, files) =>
  Object.fromEntries(Object.entries(files).map(([path, content]) => [prefix + path, content]));

test("a student's own zip is opened", () => {
  const files = { "ada_1_101_work.zip": zipOf(named("p/match.py")), "bo_2_102_run.txt": "" };
  expect(lines(rosterOf([opened(zipOf(files))]))).toEqual([
    "1 | ada | p/match.py",
    "2 | bo | run.txt",
  ]);
});

test("a bad entry beside the class's folder does not make one student of it", () => {
  const zip = zipOf(named("../evil.txt", "class/ada.txt", "class/bo.txt"));
  expect(rosterOf([opened(zip)]).map(({ name }) => name)).toEqual([
    "../evil.txt",
    "ada.txt",
    "bo.txt",
  ]);
});

test("two downloads are joined by ID", () => {
  const downloads = ["ada_1_101_run.txt", "ada_LATE_1_205_run-1.txt"].map((name) =>
    folderOf(named(name)),
  );
  expect(lines(rosterOf(downloads))).toEqual(["1 | ada (late) | run-1.txt"]);
});

test("files keep the order given, and namesakes are told apart", () => {
  const given = ["z/run.txt", "a/run.txt", "a/run.cast"].map((path) => {
    const [folder, name] = path.split("/");
    return folderOf(named(name), folder).items[0];
  });
  expect(rosterOf(given).map(({ id }) => id)).toEqual(["z/run.txt", "a/run.txt", "run.cast"]);
});

test("modules that import each other are still someone's", () => {
  const files = { "a.py": "import b", "b.py": "import a", "c.py": "" };
  expect(lines(rosterOf([folderOf(files)]))).toEqual(["a | a.py | a.py b.py", "c | c.py | c.py"]);
});

test("an empty folder is a row, and not nothing", () => {
  expect(lines(rosterOf([folderOf({})]))).toEqual(["class | class | "]);
});

test.each([
  ["node game.js", named("game.js", "lib/deal.js"), ["class"]],
  ["java Main", named("Main.class", "Board.class"), ["class"]],
  ["node game.js", named("ada/game.js", "bo/game.js"), ["ada", "bo"]],
  ["node {}", named("ada.js", "bo.js"), ["ada", "bo"]],
])("under %j, a folder is split to suit the command", (command, files, ids) => {
  expect(rosterOf([folderOf(files)], command).map(({ id }) => id)).toEqual(ids);
});

describe("with commands that build a program", () => {
  const JAVA = "class Any { public static void main(String[] args) { new Board(); } }";
  const C = '#include "board.h"\nint main(void) { return 0; }';
  const [NAMED, ANY] = ["javac Main.java java Main", "gcc {} -o game ./game"];

  test.each([
    [
      "a file for each student",
      ANY,
      { "ada.c": C, "bob.c": C, "cy.txt": "" },
      ["ada.c", "bob.c", "cy.txt"],
    ],
    ["the same, with no {}", "gcc *.c ./a.out", { "ada.c": C, "bob.c": C }, ["ada.c", "bob.c"]],
    ["one with no main", ANY, { "ada.c": C, "bob.c": "/* int main( */" }, ["ada.c", "bob.c"]],
    ["one program among logs", ANY, { "ada.c": C, "bob.txt": "" }, ["ada.c", "bob.txt"]],
    [
      "a header for all",
      ANY,
      { "ada.c": C, "bob.c": C, "board.h": "" },
      ["ada.c board.h", "bob.c board.h"],
    ],
    [
      "a folder for each",
      NAMED,
      { "ada/Main.java": JAVA, "bob/Main.java": JAVA },
      ["Main.java", "Main.java"],
    ],
    ["only logs", NAMED, { "ada.txt": "", "bob.txt": "" }, ["ada.txt", "bob.txt"]],
    [
      "one student's C",
      ANY,
      { "board.c": "", "board.h": "", "play.c": C, "run.txt": "" },
      ["board.c board.h play.c run.txt"],
    ],
    [
      "one student's Java",
      "javac {}",
      { "Board.java": "", "Play.java": JAVA },
      ["Board.java Play.java"],
    ],
    [
      "one with a README",
      "javac {}",
      { "Play.java": JAVA, "README.txt": "" },
      ["Play.java README.txt"],
    ],
    ["one with a test", NAMED, { "Main.java": JAVA, "Test.java": JAVA }, ["Main.java Test.java"]],
    [
      "an editor's project",
      "javac {}",
      { "pom.xml": "", "src/Main.java": JAVA },
      ["pom.xml src/Main.java"],
    ],
  ])("%s", (_, command, files, expected) => {
    const roster = rosterOf([folderOf(files)], command);
    expect(roster.map((one) => one.files.map(({ name }) => name).join(" "))).toEqual(expected);
  });
});
