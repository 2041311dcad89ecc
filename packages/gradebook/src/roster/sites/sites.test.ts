import { describe, expect, test } from "vitest";
import {
  contentsOf,
  filesAt,
  folderAt,
  PICKS,
  passedIn,
  rosterAt,
  rowsOf,
} from "../../testing/rosters.ts";
import { readRoster } from "../roster.ts";

const accountsOf = ({ students }) => students.map(({ account }) => account);
const together = (...downloads) => readRoster(downloads.map((files) => folderAt(files)));

describe("Canvas", () => {
  test.each([
    ["anon_7gx_run.txt", "7gx", "anon_7gx", undefined, "run.txt"],
    ["anon_7gx_5001_run.txt", "7gx", "anon_7gx", "5001", "run.txt"],
    ["shanon_101_5001_run.txt", "101", "shanon", "5001", "run.txt"],
    ["_101_5001_run.txt", "101", "101", "5001", "run.txt"],
    ["_101_text.html", "101", "101", undefined, "text.html"],
    ["team_1_101_text.html", "101", "team_1", undefined, "text.html"],
    ["ada_101_5001_text.html", "101", "ada", "5001", "text.html"],
    ["ada_101_5001_text.html.txt", "101", "ada", "5001", "text.html.txt"],
    ["ada_101_5001_3_45_run.txt", "101", "ada", "5001", "3_45_run.txt"],
    ["ada_101_5001_1234_run.txt", "101", "ada", "5001", "1234_run.txt"],
    ["ada_1_5001_12_run.txt", "1", "ada", "5001", "12_run.txt"],
    ["owls_12_101_5001_run.txt", "101", "owls_12", "5001", "run.txt"],
    ["team_300_101_5001_run.txt", "101", "team_300", "5001", "run.txt"],
    ["red_team_300_101_5001_run.txt", "101", "red_team_300", "5001", "run.txt"],
    ["teamer_101_5001_1234_run.txt", "101", "teamer", "5001", "1234_run.txt"],
    ["ada_LATE_1_5001_1234_run.txt", "1", "ada", "5001", "1234_run.txt"],
  ])("%s is %s's", (path, id, name, fileId, file) => {
    const roster = rosterAt(path, { choices: { layout: "canvas" } });
    expect(accountsOf(roster)).toEqual([{ site: "canvas", id, name, fileId }]);
    expect(contentsOf(roster)).toEqual([`${id}: ${file}`]);
  });

  test.each([
    ["ada_101_501_a.txt bo_102_502_a.txt cy.txt", true],
    ["ada_101_501_a.txt cy.txt", false],
    ["ada_101_501_a.txt run.txt", false],
    ["ada_101_501_a.txt main.py", true],
    ["ada_101_501_a.txt marks.csv fruit.sym", true],
    ["ada_101_text.html bo_102_text.html", true],
    ["ada_101_501_a.txt hw_102_502_a.txt", false],
    ["ada_101_501_a.txt bo_101_502_a.txt cy_103_503_a.txt", false],
    ["ada_101_501_a.txt bo_102_501_a.txt", false],
    ["ada_3_4_run.txt", false],
    ["ada_13_14_run.txt", true],
    ["ada_13_14_1234.txt", false],
    ["ada_13_14_run1.txt", true],
    ["ada_13_14_1.final.txt", true],
    ["ada_101_501_1234.txt", true],
    ["ada_2026_10_run.txt", false],
    ["ada_12026_10_run.txt", true],
    ["ada_20261_10_run.txt", true],
    ["ada_2026_501_run.txt", true],
    ["ada_101_501_tricky.txt", true],
    ["ada_101_501_tricky.txt ada_101_502_weird.txt bo_102_503_odd.txt bo_102_504_quirky.txt", true],
  ])("%s are its names: %s", (paths, fits) => {
    expect(accountsOf(rosterAt(paths)).some(Boolean)).toBe(fits);
  });

  test("names that are much like its own are asked about, unless their numbers are small", () => {
    expect(rosterAt("ada_13_14_1.txt bo_13_14_1.txt").ambiguities).toEqual([]);
    expect(rosterAt("hw_3_101_ada.txt hw_3_102_bo.txt").ambiguities).toEqual([
      {
        key: "layout:class",
        students: ["hw_3_101_ada", "hw_3_102_bo"],
        taken: expect.stringMatching(/^class\/hw_3_101_ada\.txt is named much as Canvas names/),
        alternatives: [{ label: "They are from Canvas", choices: { layout: "canvas" } }],
      },
    ]);
  });

  test("feedback goes to the newest file", () => {
    const [account] = accountsOf(rosterAt("ada_1_501_a.txt ada_1_503_b.txt ada_LATE_1_502_c.txt"));
    expect(account.fileId).toBe("503");
  });

  test.each([
    ["a second number", "game-1-2.js", undefined, "game.js"],
    ["a number of two digits", "game-12.mjs", undefined, "game.mjs"],
    ["no extension", "Makefile-1", undefined, "Makefile"],
    ["a name that the command has", "play-1.sh", "sh play.sh", "play.sh"],
    ["a number that the command has", "game-1.js", "node game-1.js", "game-1.js"],
    ["nothing that looks for it", "data-1.json", undefined, "data-1.json"],
    ["nor this", "my-makefile-1", undefined, "my-makefile-1"],
    ["a number inside", "game-1.min.js", undefined, "game-1.min.js"],
    ["the old name beside it", "game.js game-1.js", undefined, "game.js game-1.js"],
    ["a later claim to the name", "game-1.js game-2.js", undefined, "game-1.js game.js"],
  ])("a numbered file with %s", (_, names, command, restored) => {
    const paths = names.split(" ").map((name, index) => `ada_1_50${index}_${name}`);
    expect(contentsOf(rosterAt(paths, { command }))).toEqual([`1: ${restored}`]);
  });

  test("only Python's imports restore a name", () => {
    const files = { "ada_1_501_board-1.py": "", "ada_1_502_run.txt": "import board" };
    expect(contentsOf(rosterAt(files))).toEqual(["1: board-1.py run.txt"]);
  });

  test("attempts are in the order of their files' IDs", () => {
    const roster = together("ada_1_999_b.txt", "ada_1_1000_c.txt", "ada_1_998_a.txt");
    expect(contentsOf(roster)).toEqual(["1: a.txt / b.txt / c.txt"]);
  });

  test("an attempt that came twice is passed over once", () => {
    expect(together("ada_1_501_a.txt", "ada_1_501_a.txt").passedOver).toEqual([
      {
        name: "ada_1_501_a.txt",
        path: "class/ada_1_501_a.txt",
        reason: "The same attempt is in another download.",
        clutter: true,
      },
    ]);
  });

  test("its word on lateness stands over a folder's name, as no other site's does", () => {
    const paths = "late/ada_101_501_a.txt late/Bo_2_assignsubmission_file/a.txt".split(" ");
    expect(paths.map((path) => rosterAt(path).students[0].late)).toEqual([false, true]);
  });
});

describe("Moodle", () => {
  const ADA = "Ada_11_assignsubmission";

  test("a flat download's text is a page", () => {
    const roster = rosterAt(`${ADA}_onlinetext.html`);
    expect(accountsOf(roster)).toEqual([{ site: "moodle", id: "11", name: "Ada" }]);
    expect(contentsOf(roster)).toEqual(["11: onlinetext.html"]);
  });

  test("files of one name are both kept", () => {
    const roster = rosterAt(`${ADA}_file/a.txt ${ADA}_onlinetext/a.txt`);
    expect(contentsOf(roster)).toEqual(["11: a.txt 2/a.txt"]);
  });

  test("each download is another attempt, in the order given", () => {
    const roster = together(...["b", "a", "a"].map((name) => `${ADA}_file/${name}.txt`));
    expect(contentsOf(roster)).toEqual(["11: b.txt / a.txt / a.txt"]);
  });

  test.each([
    ["she says that they are plain", `${ADA}_file_a.txt`, "plain"],
    ["she names another site", `${ADA}_file_a.txt`, "canvas"],
    ["a name only begins like one", `${ADA}_filed.txt`, undefined],
    ["a name is longer than a disk takes", `${ADA}_file_`.padEnd(256, "a"), undefined],
  ])("names are not its own if %s", (_, path, layout) => {
    expect(accountsOf(rosterAt(path, { choices: { layout } }))).toEqual([undefined]);
  });
});

describe("Blackboard", () => {
  const at = (day, user = "ada") => `HW3_${user}_attempt_2026-10-0${day}-10-05-59`;
  const RECEIPT = "Name: Ada King (ada) \nAssignment: HW3\n\nSubmission Field: \n";

  test("an attempt has its time, and its receipt is passed over", () => {
    const roster = rosterAt({ [`${at(1)}.txt`]: RECEIPT + PICKS, [`${at(1)}_run.txt`]: PICKS });
    expect(roster.students).toMatchObject([
      {
        account: { site: "blackboard", id: "ada", name: "Ada King" },
        attempts: [{ time: "2026-10-01T10:05:59", files: [{ name: "run.txt" }] }],
      },
    ]);
    expect(roster.passedOver).toMatchObject([
      { name: `${at(1)}.txt`, reason: "It is Blackboard's receipt.", clutter: true },
    ]);
  });

  test.each([
    [`\n  ${PICKS}`, "ada: text.txt"],
    ["There is no student submission text data for this assignment.", "ada: "],
    ["\n\n  There is no student submission text data for this assignment.", "ada: "],
    ["\n\nComments:\nSorry", "ada: "],
    ["Comments:\nNo Submission Field:\nSorry", "ada: "],
  ])("a receipt that goes on with %j", (rest, row) => {
    expect(contentsOf(rosterAt({ [`${at(1)}.txt`]: RECEIPT + rest }))).toEqual([row]);
  });

  test.each([
    ["another user's", "Name: Bo Lee (bo)\n"],
    ["within a line", "My Name: Bo Lee (ada)\n"],
    ["with more after it", "Name: Bo Lee (ada) and Cy\n"],
    ["far down", `${"\n".repeat(300)}Name: Bo Lee (ada)\n`],
  ])("a name that is %s is not believed", (_, receipt) => {
    expect(rosterAt({ [`${at(1)}.txt`]: receipt }).students).toMatchObject([{ name: "ada" }]);
  });

  test("a receipt tells where the assignment's name ends and the user's begins", () => {
    const receipt = { [`${at(1, "a_king")}.txt`]: "Name: Ada King (a_king)" };
    expect(rowsOf(rosterAt(receipt))).toBe("a_king");
  });

  test("files of two assignments keep their users' names", () => {
    const paths = [`${at(1)}_a.txt`, `${at(1, "b_lee").replace("HW3", "Lab")}_a.txt`];
    expect(rowsOf(rosterAt(paths))).toBe("ada b_lee");
  });

  test("attempts are joined by user, with or without a receipt, and an empty one does not count", () => {
    const first = { [`${at(2)}.txt`]: RECEIPT, ...filesAt(`${at(2)}_b.txt`) };
    const roster = together(first, `${at(1)}_a.txt`, { [`${at(3)}.txt`]: RECEIPT });
    expect(contentsOf(roster)).toEqual(["ada: a.txt / b.txt"]);
  });

  test("of attempts that are all empty, the last is kept", () => {
    const [{ attempts }] = rosterAt({ [`${at(1)}.txt`]: "", [`${at(2)}.txt`]: "" }).students;
    expect(attempts).toMatchObject([{ time: "2026-10-02T10:05:59" }]);
  });

  test("an attempt that has other files in another download loses none", () => {
    const roster = together(`${at(1)}_a.txt`, `${at(1)}_b.txt`);
    expect([contentsOf(roster), passedIn(roster)]).toEqual([["ada: a.txt / b.txt"], ""]);
  });
});

describe("Brightspace", () => {
  const folder = (when) => `101-555 - Ada King - ${when}`;
  const timeOf = (when) => rosterAt([`${folder(when)}/a.txt`]).students[0].attempts[0].time;

  test.each([
    "January February March April May June July August September October November December",
    "janvier février mars avril mai juin juillet août septembre octobre novembre décembre",
    "enero febrero marzo abril mayo junio julio agosto septiembre octubre noviembre diciembre",
    "janeiro fevereiro março abril maio junho julho agosto setembro outubro novembro dezembro",
    "jan. feb. mrt. apr. mei jun. jul. aug. sep. okt. nov. dec.",
  ])("knows the months %s", (months) => {
    const read = months
      .split(" ")
      .map((month) => Number(timeOf(`1 ${month} 2026 905`).slice(5, 7)));
    expect(read).toEqual([1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12]);
  });

  test.each([
    ["2026-10-01 2105", "2026-10-01T21:05"],
    ["2026-10-01, 905PM", "2026-10-01T21:05"],
    ["1 de octubre de 2026 12_05 p. m.", "2026-10-01T12:05"],
    ["1 lokakuuta 2026 905", undefined],
    ["1 tammikuuta 2026 905", undefined],
    ["1 wrzesnia 2026 905", undefined],
    ["1 月 2026 905", undefined],
  ])("reads %s as %s", (when, time) => {
    expect(timeOf(when)).toBe(time);
  });

  test("keeps the order given where a time cannot be read", () => {
    const whens = ["2026-10-09 905", "1 lokakuuta 2026 905"];
    const roster = together(...whens.map((when, index) => [`${folder(when)}/${index}.txt`]));
    expect(contentsOf(roster)).toEqual(["101: 0.txt / 1.txt"]);
  });

  test("keeps the school's number, and how its names begin", () => {
    const prefix = "101-555 - s4001 - Ada King - Oct 1, 2026 905 AM";
    expect(accountsOf(rosterAt([`${prefix} - a.txt`]))).toEqual([
      { site: "brightspace", id: "101", name: "Ada King", number: "s4001", prefix },
    ]);
  });
});
