import { inMemory } from "@pelman/zip";
import { describe, expect, test } from "vitest";
import { arrange } from "../files/upload.ts";
import { itemOf } from "../files/zip.ts";
import { judgeSubmission } from "../mark/judge.ts";
import { fixture, folderOf, named, opened, rosterOf, zipOf } from "../testing/uploads.ts";
import { withChoices } from "./choices.ts";
import { companionsIn } from "./companions.ts";
import { readRoster } from "./roster.ts";

const LOG = new TextDecoder().decode(fixture("class/aardvarkada_1001_5001_run.txt"));
const FIVE = ["ada", "bo", "cy", "dee", "eli"];
const logs = (...paths) => Object.fromEntries(paths.flat().map((path) => [`${path}.txt`, LOG]));
const under = (folder, names) => names.map((name) => `${folder}/${name}`);
const zip = (name, files) => itemOf({ name, path: name }, inMemory(zipOf(files)));
const idsOf = ({ students }) => students.map(({ id }) => id);
const missed = ({ passedOver }) =>
  passedOver.filter(({ clutter }) => !clutter).map(({ name }) => name);
const filesOf = ({ attempts }) =>
  attempts.map(({ files }) => files.map(({ name }) => name).join(" "));

describe.each([
  ["a zip", (files) => opened(zipOf(files))],
  ["a folder", folderOf],
])("in %s", (_, pack) => {
  const read = (files, options) => readRoster([pack(files)], options);

  test.each([
    ["late work", logs("ada", "bo", "cy", under("late", ["dee", "eli"])), FIVE],
    ["one late student", logs("ada", "bo", "late/cy"), ["ada", "bo", "cy"]],
    [
      "sections",
      logs(under("Section A", ["ada", "bo"]), under("Section B", ["cy", "dee", "eli"])),
      FIVE,
    ],
    [
      "sections of numbered logs",
      logs("Period 1/log1", "Period 1/log2", "Period 2/log3"),
      ["log1", "log2", "log3"],
    ],
    ["students' numbers", logs("hw3/1001", "hw3/1002", "s7"), ["1001", "1002", "s7"]],
    [
      "games in folders",
      logs(under("ada", ["game1/log", "game2/log", "game3/log", "game4/log"]), "bo/run"),
      ["ada", "bo"],
    ],
    [
      "logs named for their author",
      logs("ada/ada_1", "ada/ada_2", "bo/run 2026-10-01", "bo/seed1234"),
      ["ada", "bo"],
    ],
    [
      "logs named as the course asked",
      logs(["ada", "bo", "cy"].flatMap((id) => under(id, ["alpha", "beta", "gamma"]))),
      ["ada", "bo", "cy"],
    ],
    [
      "word lists beside a program",
      {
        ...named("ada/py_match.py", "ada/greek.txt", "ada/moons.txt", "ada/cats.txt"),
        ...logs("bo"),
      },
      ["ada", "bo"],
    ],
    [
      "a project with tests",
      {
        ...named("ada/main.py", "ada/random.py"),
        ...logs(under("ada/tests", ["x-ray", "yankee", "zulu"]), "bo"),
      },
      ["ada", "bo"],
    ],
    ["names with a homework's number", logs("hw_3_ada", "hw_3_bo"), ["hw_3_ada", "hw_3_bo"]],
    [
      "names that only look like Canvas's",
      logs("ada/probe_123_456_a", "bo/probe_123_456_a"),
      ["ada", "bo"],
    ],
    [
      "logs named for what they show",
      logs(under("ada", ["winning_game", "repeated_pick", "mismatches"]), "bo"),
      ["ada", "bo"],
    ],
    ["an empty folder", { "ada/.keep": "", ...logs("bo/run") }, ["ada", "bo"]],
    [
      "a write-up beside its log",
      { ...logs("ada", "bo"), ...named("ada.pdf", "cy.pdf") },
      ["ada", "bo", "cy"],
    ],
  ])("%s: a row each, and no doubt", (_, files, ids) => {
    const roster = read(files);
    expect([idsOf(roster), missed(roster), roster.ambiguities]).toEqual([ids, [], []]);
  });

  test("students who are numbered anew in each section are not one section's games", () => {
    const paths = ["lee", "jones", "smith"].flatMap((name) =>
      under(name, ["student1", "student2"]),
    );
    expect(read(logs(paths)).students).toHaveLength(6);
  });

  test("what is in a folder called late is late", () => {
    const { students } = read(logs("ada", "late/bo", "late/cy/run"));
    expect(students.map(({ late }) => late)).toEqual([false, true, true]);
  });

  test.each([
    [
      "roster.csv",
      logs(under("Section A", under("", FIVE)).map((path) => `${path.replace("//", "/")}/run`)),
      "Section A/",
    ],
    ["readme.txt", logs(under("hw3", FIVE)), ""],
    ["Assignment 3.pdf", logs(FIVE), ""],
    ["py_match.py", logs(FIVE), ""],
    ["solution.py", named(...FIVE.map((name) => `${name}.py`)), ""],
  ])("the teacher's %s is passed over, with a reason", (name, files, folder) => {
    const roster = read({ ...files, ...named(folder + name) });
    expect([idsOf(roster), missed(roster)]).toEqual([FIVE, [name]]);
  });

  test("a log that is called notes.txt is not lost", () => {
    expect(idsOf(read(logs("ada", "bo", "notes")))).toEqual(["ada", "bo", "notes"]);
  });

  test.each([undefined, "python3 {}"])(
    "a classmate is not Python's own module, under %s",
    (command) => {
      const files = { "ada.py": "import copy, random", ...named("bo.py", "copy.py", "random.py") };
      expect(read(files, { command }).students.flatMap(filesOf)).toEqual(Object.keys(files));
    },
  );

  test("the teacher's program does not make one student of the folders that it lies among", () => {
    const files = named("game.js", "ada/game.js", "bo/game.js");
    expect(idsOf(read(files, { command: "node game.js" }))).toEqual(["ada", "bo"]);
  });

  test.each([
    ["hw_3_1001_ada", "hw_3_1002_bo"],
    ["cs_101_1001_ada", "cs_101_1002_bo"],
    ["blatt_3_1001_ada", "blatt_3_1002_bo"],
    ["ada", "bo", "cy_1234_5678_run"],
  ])("%s and %s are not from Canvas, unless she says so", (...names) => {
    const roster = read(logs(names));
    expect(idsOf(roster)).toEqual(names);
    const { choices } = roster.ambiguities[0].alternatives[0];
    expect(read(logs(names), { choices }).students.at(-1).account.site).toBe("canvas");
  });

  test("Canvas: texts, links and teams keep their IDs", async () => {
    const html = `<html><body><h1>PyMatch: Ada</h1><p>${LOG.replaceAll("\n", "<br>")}</p></body></html>`;
    const others = named(
      "bo_103_link.html",
      "team_1_104_5001_run.txt",
      "zed_105_5002_3_3_text.html",
    );
    const roster = rosterOf([pack({ "ada_LATE_102_text.html": html, ...others })]);
    expect(roster.map(({ id, name, late }) => [id, name, late])).toEqual([
      ["102", "ada", true],
      ["103", "bo", false],
      ["104", "team_1", false],
      ["105", "zed", false],
    ]);
    const judge = async (one) =>
      (await judgeSubmission(one, { runner: { missing: "" } })).judgement;
    expect(await judge(roster[0])).toMatchObject({ verdict: "valid", games: 1 });
    expect((await judge(roster[1])).reason).toContain("It is a link");
  });

  test("Canvas: a symbol file is found under its own name, and under its old one", () => {
    const files = named("ada_101_501_run.txt", "ada_101_502_set-4.sym", "ada_101_503_abc-1.sym");
    const [ada] = rosterOf([pack(files)]);
    const { findSymbolFile } = companionsIn(ada)(ada.files[0]);
    const found = ["set-4.sym", "abc.sym"].map((name) =>
      new TextDecoder().decode(findSymbolFile(name)),
    );
    expect(found).toEqual(Object.keys(files).slice(1));
  });

  test("Moodle: the default team is one row, with its text", () => {
    const prefix = "Default group_assignsubmission";
    const files = named(`${prefix}_file/run.txt`, `${prefix}_onlinetext/onlinetext.html`);
    expect(read(files).students.map(filesOf)).toEqual([["run.txt onlinetext.html"]]);
  });

  test.each([
    [
      "101-555 - Ada King - Oct 9, 2026 1205 AM/",
      "101-555 - Ada King - Oct 10, 2026 905 PM/",
      "101",
    ],
    [
      "101-555 - Ada King - Oct 9, 2026 1205 AM - ",
      "101-555 - Ada King - Oct 10, 2026 905 PM - ",
      "101",
    ],
    [
      "101-555 - 4001 - Ada King - 9 octobre 2026 0h05/",
      "101-555 - 4001 - Ada King - 10 octobre 2026 21h05/",
      "101",
    ],
    ["4001_Ada King_Oct 9, 2026 1205 AM_", "4001_Ada King_Oct 10, 2026 905 PM_", "4001"],
  ])("Brightspace: %s is an attempt", (first, second, id) => {
    const roster = read(
      named("index.html", `${second}board.py`, `${second}main.py`, `${first}old.py`),
    );
    expect(roster.students).toMatchObject([
      {
        id,
        name: "Ada King",
        attempts: [{ time: "2026-10-09T00:05" }, { time: "2026-10-10T21:05" }],
      },
    ]);
    expect(filesOf(roster.students[0])).toEqual(["old.py", "board.py main.py"]);
    expect(missed(roster)).toEqual(["index.html"]);
  });

  test("Blackboard: a log that was typed in is read from the receipt", async () => {
    const receipt = `Name: Ada King (ada)\nAssignment: P2\n\nSubmission Field:\n${LOG}\nComments:\nNone`;
    const [ada] = rosterOf([pack({ "P2_ada_attempt_2026-10-01-10-05-00.txt": receipt })]);
    const { judgement } = await judgeSubmission(ada, { runner: { missing: "" } });
    expect(judgement).toMatchObject({ name: "Ada King", verdict: "valid", games: 1 });
  });
});

test("an empty folder in a zip, or one that was dragged in, is a row", () => {
  const files = { "ada/": "", "late/": "", ...logs("bo/run") };
  expect(idsOf(readRoster([opened(zipOf(files))]))).toEqual(["ada", "bo"]);
  expect(idsOf(readRoster(arrange([[["class", "ada"]], [["class", "bo"]]])))).toEqual([
    "ada",
    "bo",
  ]);
});

test("one student's folders of games, given alone, are one row", () => {
  const games = logs("game1/log", "game2/log", "game3/log", "game4/log");
  expect(idsOf(readRoster([folderOf(games, "ada")]))).toEqual(["ada"]);
});

test("a class's zip beside one late log is a class", () => {
  const late = folderOf(logs("eli")).items;
  expect(idsOf(readRoster([zip("cs.zip", logs(FIVE.slice(0, 4))), ...late]))).toEqual(FIVE);
  const canvas = [
    zip("submissions.zip", logs("ada_101_501_run")),
    ...folderOf(logs("bo_LATE_102_502_run")).items,
  ];
  expect(idsOf(readRoster(canvas))).toEqual(["101", "102"]);
});

test("students' zips that are given together are a row each", () => {
  const given = [
    zip("ada.zip", { "hw3.zip": zipOf(logs("run")) }),
    zip("cy.zip", logs("run1", "run2")),
  ];
  expect(idsOf(readRoster(given))).toEqual(["ada", "cy"]);
  expect(idsOf(readRoster(given.slice(0, 1)))).toEqual(["ada"]);
});

test("the same attempt in two downloads counts once, and one number with two names is two people", () => {
  const canvas = (...names) => zip("submissions.zip", logs(names));
  const twice = readRoster([
    canvas("ada_101_509_new"),
    canvas("ada_101_501_old"),
    canvas("ada_101_509_new"),
  ]);
  expect(twice.students.map(filesOf)).toEqual([["old.txt", "new.txt"]]);
  const moodle = ["Ada", "Bo"].map((name) =>
    zip("a.zip", logs(`${name}_11_assignsubmission_file/run`)),
  );
  expect(idsOf(readRoster(moodle))).toEqual(["11", "11 Bo"]);
});

describe("a layout that reads two ways is said, and she can change it or accept it", () => {
  test.each(
    [
      [
        logs("smith/ada", "smith/bo", "jones/cy", "jones/dee"),
        ["cy", "dee", "ada", "bo"],
        ["jones", "ada", "bo"],
      ],
      [logs("ada/run", "bo/tricky", "bo/weird"), ["ada", "bo"], ["ada", "tricky", "weird"]],
      [logs("ada", "extra/run1", "extra/run2"), ["ada", "extra"], ["ada", "run1", "run2"]],
      [{ ...logs("ada", "bo"), ...named("py_match.py") }, ["ada", "bo"], ["ada", "bo", "py_match"]],
      [named("ada.py", "bo.py", "py_match.py"), ["ada", "bo", "py_match"], ["ada", "bo"]],
      [{ "ada.py": "import bo", ...named("bo.py", "cy.py") }, ["ada", "cy"], ["ada", "bo", "cy"]],
      [logs("A/a1", "A/a2", "A/a3", "A/a4", "bo"), ["a1", "a2", "a3", "a4", "bo"], ["A", "bo"]],
      [logs("ada/a", "ada/b", "ada/c", "bo"), ["ada", "bo"], ["a", "b", "c", "bo"]],
      [logs("ada_1", "ada_2", "bo"), ["ada_1", "ada_2", "bo"], ["ada_1", "bo"]],
    ].map(([files, ...rest]) => [Object.keys(files).join(" "), files, ...rest]),
  )("%s", (_, files, taken, other) => {
    const read = (choices) => readRoster([folderOf(files)], { choices });
    const roster = read({});
    const [{ key, alternatives }] = roster.ambiguities;
    expect(idsOf(roster)).toEqual(taken);
    for (const [choices, ids] of [
      [alternatives[0].choices, other],
      [{ settled: [key] }, taken],
    ]) {
      const again = read(withChoices({}, choices));
      expect([idsOf(again), again.unused]).toEqual([ids, []]);
      expect(again.ambiguities.map((one) => one.key)).not.toContain(key);
    }
  });
});

describe("her own grouping", () => {
  const files = logs("ada", "ada more", "bo/hw3/one", "bo/hw3/two", "late/ada again");
  const read = (choices) => readRoster([folderOf(files)], { choices });

  test("a merge pools what lay together, and makes an attempt of what came from elsewhere", () => {
    const [ada] = read({ merges: { "ada again": "ada more", "ada more": "ada" } }).students;
    expect([ada.id, ada.late, filesOf(ada)]).toEqual([
      "ada",
      true,
      ["ada.txt ada more.txt", "ada again.txt"],
    ]);
  });

  test("a split makes a row of each file, which can be renamed", () => {
    const { students } = read({ splits: ["bo"], renames: { two: "Cy Young" } });
    expect(students.slice(2, 4)).toMatchObject([{ id: "one" }, { id: "two", name: "Cy Young" }]);
  });

  test("a split takes a merge back", () => {
    const choices = withChoices({ merges: { bo: "ada" } }, { splits: ["ada"] });
    expect(idsOf(read(choices))).toEqual(idsOf(read({})));
  });

  test("what means nothing is reported", () => {
    const choices = {
      readings: { "./late/": "skip", ate: "class" },
      renames: { constructor: "X" },
    };
    expect([read(choices).unused, missed(read(choices))]).toEqual([
      ["ate", "constructor"],
      ["late"],
    ]);
  });
});
