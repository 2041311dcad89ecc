import { PAIRS, PYMATCH } from "@pelman/verifier";
import { describe, expect, test } from "vitest";
import { DEFAULT_RUBRIC } from "../mark/rubric.ts";
import { Course, courseOf } from "../testing/classes.ts";
import { fixture, folderOf } from "../testing/uploads.ts";
import { removeBatch } from "./batch.ts";
import { strandedIn } from "./hand-over.ts";
import { CLASS_LIMITS } from "./limits.ts";
import { undoOf } from "./undo.ts";
import { chooseAttempt } from "./words.ts";

const LOG = fixture("class/badgerbo_1002_5002_output.txt");
const FILES = { "ada.py": "breaks deal", "bo.py": "fine", "cy.txt": LOG };

describe("what is judged", () => {
  test("a late file adds to the class, and is all that is run", async () => {
    const course = await courseOf(FILES);
    course.add({ "dee.py": "breaks win" }, "late");
    expect(await course.grade()).toEqual(["dee"]);
    expect(course.scores).toEqual({ ada: 85, bo: 100, cy: 90, dee: 95 });
  });

  test("the same files again change nothing, and one that changed is run alone", async () => {
    const course = await courseOf(FILES);
    expect(course.add(FILES)).toEqual([]);
    course.add({ ...FILES, "ada.py": "mended" });
    expect(await course.grade()).toEqual(["ada"]);
    expect(course.rows.map(({ attempts }) => attempts.length)).toEqual([2, 1, 1]);
    expect(course.reasons).toEqual([]);
  });

  test("a student is graded again on request", async () => {
    const course = await courseOf(FILES);
    expect(await course.grade({ again: ["bo"], alsoFails: "runs" })).toEqual(["bo"]);
    expect(course.scores).toEqual({ ada: 85, bo: 95, cy: 90 });
  });

  test("new points run nothing", async () => {
    const course = await courseOf(FILES);
    course.set({ rubric: { ...DEFAULT_RUBRIC, deal: 0, count: 25 } });
    course.set({ assignment: PYMATCH });
    expect(await course.grade()).toEqual([]);
    expect(course.scores).toEqual({ ada: 100, bo: 100, cy: 75 });
  });

  test("a new seed runs the programs, whose marks stand until then", async () => {
    const course = await courseOf(FILES);
    course.set({ seed: 7 });
    expect(course.scores).toEqual({ ada: 85, bo: 100, cy: 90 });
    expect(course.reasons).toEqual(["ada waiting:outdated", "bo waiting:outdated"]);
    expect(await course.grade()).toEqual(["ada", "bo"]);
    expect(course.row("ada").result).toMatchObject({ runtime: ["seed 7", "timeout 2 s"] });
    course.set({ seed: 0 });
    expect(await course.grade()).toEqual([]);
  });

  test("no mark of one game is shown under another's points", async () => {
    const course = await courseOf(FILES);
    course.set({ assignment: PAIRS });
    expect(course.scores).toEqual({ ada: null, bo: null, cy: null });
    expect(course.kept.settings.rubric.cover).toBe(15);
  });

  test("a symbol file that comes later is no new attempt, but the logs are read again", async () => {
    const course = await courseOf({ "cy.txt": LOG, "dee.txt": LOG });
    course.add({ "cy.txt": LOG, "dee.txt": LOG, "abcd.sym": "A B C D" });
    expect(await course.grade()).toEqual(["cy", "dee"]);
    expect(course.row("cy").attempts).toHaveLength(1);
  });

  test("a machine that cannot run programs leaves their marks, and one that can makes up for it", async () => {
    const course = await courseOf(FILES);
    course.set({ seed: 7 });
    course.add({ "dee.py": "fine" });
    expect(await course.grade({ canRun: false })).toEqual(["dee"]);
    expect(course.scores).toEqual({ ada: 85, bo: 100, cy: 90, dee: null });
    expect(course.reasons[0]).toBe("dee no-mark:not-run");
    expect(await course.grade()).toEqual(["ada", "bo", "dee"]);
    expect(course.scores.dee).toBe(100);
  });

  test("a file too large to keep is graded while it is at hand, and never in part", async () => {
    const large = { "ada.py": `breaks win ${" ".repeat(CLASS_LIMITS.fileBytes)}` };
    const course = await courseOf(large);
    expect([course.scores, course.kept.files.size]).toEqual([{ ada: 95 }, 0]);
    course.atHand = undefined;
    course.set({ seed: 7 });
    expect([await course.grade(), course.scores]).toEqual([[], { ada: 95 }]);
    course.add(large);
    expect(await course.grade()).toEqual(["ada"]);
  });
});

describe("attempts", () => {
  async function withLateAda() {
    const course = await courseOf(FILES);
    course.add({ "ada.py": "breaks deal, breaks win" }, "late");
    await course.grade();
    return course;
  }

  test("the latest counts, or the best, or the one that the teacher chose", async () => {
    const course = await withLateAda();
    expect(course.row("ada")).toMatchObject({
      score: 80,
      notes: ["Attempt 2 of 2 counts, as the latest of: 85, 80."],
    });
    course.set({ counts: "best" });
    expect(await course.grade()).toEqual([]);
    expect(course.row("ada")).toMatchObject({
      score: 85,
      notes: ["Attempt 1 of 2 counts, as the best of: 85, 80."],
    });
    course.make(chooseAttempt(course.row("ada"), course.row("ada").attempts[1].key));
    expect(course.scores.ada).toBe(80);
  });

  test("there is no best until every attempt is judged", async () => {
    const course = new Course();
    course.add({ "ada.py": "fine" });
    course.add({ "ada.py": "breaks win" });
    expect(await course.grade()).toEqual(["ada"]);
    course.set({ counts: "best" });
    expect(course.scores.ada).toBeNull();
    await course.grade();
    expect(course.scores.ada).toBe(100);
  });

  test("the first download, given again, does not undo a late file", async () => {
    const course = await withLateAda();
    expect(course.add(FILES)).toEqual([]);
    expect(course.scores.ada).toBe(80);
  });

  test("a file that is changed back is the latest again, and is not run", async () => {
    const course = await courseOf(FILES);
    course.add({ "ada.py": "mended" });
    await course.grade();
    course.add(FILES);
    expect([await course.grade(), course.scores.ada]).toEqual([[], 85]);
  });

  test("a site's attempts are in its own order, whichever download came first", async () => {
    const course = await courseOf({ "ada_LATE_1001_6001_game.py": "breaks win" });
    course.add({ "ada_1001_5001_game.py": "fine", "bo_1002_5002_game.py": "fine" }, "first");
    await course.grade();
    expect(course.row("1001")).toMatchObject({ score: 95, late: true, attempts: { length: 2 } });
    expect(course.reasons).toEqual([]);
  });
});

test("work that comes again is the site's latest by the site's word, and is not made late", async () => {
  const course = await courseOf({ "ada_1001_5001_game.py": "fine" });
  course.add({ "ada_1001_6001_game.py": "breaks win" }, "second");
  course.add({ "ada_LATE_1001_7001_game.py": "fine" }, "third");
  course.add({ "ada_1001_5001_game.py": "fine" });
  expect(course.rows).toMatchObject([{ score: 100, late: false, account: { fileId: "7001" } }]);
});

describe("who is who, over several batches", () => {
  test("a namesake from elsewhere is an attempt, in doubt until the teacher parts them", async () => {
    const course = await courseOf(FILES);
    course.add({ "ada.py": "fine" }, "other");
    await course.grade();
    const [{ reason, alternatives }] = course.queue;
    expect(reason).toBe("grouping:namesake");
    course.regroup(alternatives[0].choices);
    expect(await course.grade()).toEqual([]);
    expect(course.scores).toMatchObject({ ada: 85, "other/ada.py": 100 });
    expect(course.reasons).toEqual([]);
  });

  test("a student keeps an ID when a namesake turns up in the same folder", async () => {
    const course = new Course();
    const files = { "ada.txt": LOG, "bo.txt": LOG, "cy.txt": LOG };
    course.give(folderOf(files));
    course.give(folderOf({ ...files, "late/ada.txt": LOG, "late/dee.txt": LOG }));
    expect(Object.keys(course.scores)).toEqual(["ada", "bo", "cy", "class/late/ada.txt", "dee"]);
  });

  test("her mark goes with files that are pooled, flagged, and waits for a row that is skipped", async () => {
    const course = await courseOf({ "ada.txt": LOG, "bo.txt": LOG, "cy.txt": LOG });
    course.say("bo", "score", 60);
    course.say("cy", "score", 70);
    course.regroup({ merges: { bo: "ada" }, readings: { "cy.txt": "skip" } });
    expect(course.rows).toMatchObject([{ id: "ada", score: 60, changed: true }]);
    expect(strandedIn(course.kept)).toEqual(["cy"]);
    course.regroup({ readings: { "cy.txt": "student" } });
    expect(course.scores.cy).toBe(70);
  });

  test("one Moodle number with two names is two students", async () => {
    const course = new Course();
    for (const name of ["Ada Aardvark", "Bo Badger"]) {
      course.give(folderOf({ [`${name}_11_assignsubmission_file/run.txt`]: LOG }, name[0]));
    }
    expect(course.rows.map(({ name }) => name)).toEqual(["Ada Aardvark", "Bo Badger"]);
  });

  test("a loose file merged into a site's student takes its result and comment along", async () => {
    const course = await courseOf({ "ada_1001_5001_game.py": "breaks win" });
    course.add({ "mailed.py": "fine" }, "mail");
    await course.grade();
    course.say("mailed", "comment", "By mail.");
    course.regroup({ merges: { mailed: "1001" } });
    expect(await course.grade()).toEqual([]);
    expect(course.rows).toMatchObject([
      {
        id: "1001",
        name: "ada",
        score: 100,
        account: { site: "canvas" },
        teacher: { comment: "By mail." },
      },
    ]);
  });
});

describe("the teacher's word", () => {
  test("it survives a regrade and new points for other rules", async () => {
    const course = await courseOf(FILES);
    course.say("ada", "deal", 7.5);
    course.say("bo", "score", 60);
    course.set({ seed: 7, rubric: { ...DEFAULT_RUBRIC, win: 10, runs: 0 } });
    await course.grade();
    expect(course.scores).toEqual({ ada: 92.5, bo: 60, cy: 90 });
    expect(course.row("bo").teacher).toMatchObject({ score: 60, pelmanScore: 100 });
    expect(course.reasons).toEqual([]);
  });

  test.each([
    ["keep", 60],
    ["update", 95],
  ])("it stands over new work, flagged until she answers %s", async (answer, score) => {
    const course = await courseOf(FILES);
    course.say("bo", "score", 60);
    course.add({ "bo.py": "breaks win" });
    await course.grade();
    expect(course.row("bo")).toMatchObject({ score: 60, changed: true });
    expect(course.reasons).toEqual(["bo changed:work"]);
    course.settle("changed", answer);
    expect([course.scores.bo, course.row("bo").changed, course.reasons]).toEqual([
      score,
      undefined,
      [],
    ]);
  });

  test("it is flagged when what it was out of changes", async () => {
    const course = await courseOf(FILES);
    course.say("ada", "deal", 15);
    course.say("bo", "score", 60);
    course.set({ rubric: { ...DEFAULT_RUBRIC, deal: 5 } });
    expect(course.reasons).toEqual(["ada changed:points", "bo changed:points"]);
  });

  test.each([
    ["ada", "score", 101, /0 to 100/],
    ["ada", "score", Number.NaN, /0 to 100/],
    ["ada", "deal", -1, /0 to 15/],
    ["ada", "comment", "x".repeat(10_001), /10,000/],
    ["eli", "deal", 1, /whole score/],
  ])("%s's %s is checked", async (id, on, value, message) => {
    const course = await courseOf({ ...FILES, "eli.txt": "" });
    expect(() => course.say(id, on, value)).toThrow(message);
  });
});

describe("an upgrade", () => {
  const LATER = { version: "2.0.0", alsoFails: "win" } as const;

  test("it runs nothing unasked, and changes no mark until she takes it", async () => {
    const course = await courseOf(FILES);
    expect(await course.grade(LATER)).toEqual([]);
    expect(await course.grade({ ...LATER, upgrade: true })).toEqual(["ada", "bo", "cy"]);
    expect(await course.grade({ ...LATER, upgrade: true })).toEqual([]);
    expect(course.scores).toEqual({ ada: 85, bo: 100, cy: 90 });
    expect(course.queue.map(({ text }) => text)).toEqual([
      "Pelman 2.0.0 gives 80 in place of 85. Now win is failed.",
      "Pelman 2.0.0 gives 95 in place of 100. Now win is failed.",
    ]);
    course.make(course.queue[1].answers.find(({ answer }) => answer === "keep").changes);
    course.settle("upgrade", "update");
    expect([course.scores, course.reasons]).toEqual([{ ada: 80, bo: 100, cy: 90 }, []]);
  });

  test("it does not slip in with a new seed", async () => {
    const course = await courseOf(FILES);
    course.set({ seed: 7 });
    await course.grade(LATER);
    expect([course.scores.bo, course.reasons]).toEqual([100, ["ada upgrade", "bo upgrade"]]);
  });
});

describe("the queue", () => {
  const copy = fixture("solutions/correct/py_match.py");
  const MIXED = {
    "ada.py": copy,
    "bo.py": copy,
    "cy.py": "hides win, hides deal",
    "dee.py": "hides win",
    "eli.txt": "",
  };

  test("it leads with no mark, and keeps those who share a reason together", async () => {
    expect((await courseOf(MIXED)).reasons).toEqual([
      "eli no-mark:unread",
      "cy provisional:deal:unclear",
      "cy provisional:win:unclear",
      "dee provisional:win:unclear",
      "ada similar",
    ]);
  });

  test("all who share a reason are settled at once, and nobody else", async () => {
    const course = await courseOf(MIXED);
    course.settle("provisional:win", "award");
    expect(course.rows.slice(2, 4)).toMatchObject([
      { score: 85, scoreAtBest: 100, untestedPoints: 15 },
      { score: 100, scoreAtBest: undefined, untestedPoints: 0 },
    ]);
    course.settle("provisional", "withhold");
    course.settle("similar", "keep");
    course.say("eli", "score", 0);
    expect(course.reasons).toEqual([]);
    expect(course.scores).toEqual({ ada: 100, bo: 100, cy: 85, dee: 100, eli: 0 });
  });

  test("what she left as it was comes back with new work", async () => {
    const course = await courseOf({ "eli.txt": "" });
    course.settle("no-mark", "keep");
    expect(course.reasons).toEqual([]);
    course.add({ "eli.txt": "Still no game." });
    await course.grade();
    expect(course.reasons).toEqual(["eli no-mark:unread"]);
  });

  test("starter code makes no two programs similar", async () => {
    const course = await courseOf(MIXED);
    expect(course.rows.map(({ similar }) => similar).slice(0, 3)).toEqual([
      ["bo"],
      ["ada"],
      undefined,
    ]);
    course.set({ starter: [{ name: "start.py", text: new TextDecoder().decode(copy) }] });
    expect(course.row("ada").similar).toBeUndefined();
  });
});

test.each<[string, (course: Course) => Course["changes"]]>([
  ["a mark", (course) => course.say("ada", "score", 1)],
  ["a settling", (course) => course.settle("upgrade", "keep")],
  ["an upgrade", (course) => course.settle("upgrade", "update")],
  ["settings", (course) => course.set({ assignment: PAIRS })],
  ["a merge", (course) => course.regroup({ merges: { bo: "ada" } })],
  [
    "a removal",
    (course) => course.make(removeBatch(course.kept, [...course.kept.batches.keys()][0])),
  ],
])("%s can be undone", async (_, act) => {
  const course = await courseOf(FILES);
  course.add({ "ada.py": "fine" });
  await course.grade();
  await course.grade({ version: "2.0.0", alsoFails: "win", upgrade: true });
  const { kept, rows, reasons } = course;
  const changes = act(course);
  expect([course.rows, course.reasons]).not.toEqual([rows, reasons]);
  course.make(undoOf(kept, changes));
  expect([course.rows, course.reasons]).toEqual([rows, reasons]);
});
