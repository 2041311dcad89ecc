import { ProblemError } from "@pelman/core";
import { PAIRS, PYMATCH } from "@pelman/verifier";
import { describe, expect, test } from "vitest";
import { judged, judgementOf } from "../testing/judgements.ts";
import { fixture, opened, rosterOf, zipOf } from "../testing/uploads.ts";
import { judgeSubmission } from "./judge.ts";

const LOG = fixture("logs/refused-picks.txt");
const running = (run) => ({ runner: { run } });

test("a program is run, and the logs beside it are not read", async () => {
  const doubted = judgementOf([], { count: { kind: "suspect", why: "Two readings." } });
  const run = async () => ({ ...doubted, entry: "a.py", examples: [] });
  const judgement = await judged({ "a.py": "", "b.py": "", "run.txt": LOG }, running(run));
  expect(judgement).toMatchObject({
    basis: "program",
    doubts: { count: "suspect" },
    untested: { count: "Two readings." },
    notes: ["The file that was run is a.py."],
  });
  expect(judgement).not.toHaveProperty("examples");
});

test("an exception is one student's reason for no mark", async () => {
  const judgement = await judged(
    { "a.py": "" },
    running(() => Promise.reject(new Error("Oops"))),
  );
  expect(judgement).toMatchObject({
    name: "ada",
    verdict: "unreadable",
    reason: expect.stringMatching(/no fault of the student's: Oops/),
  });
});

test.each([
  ["a program that cannot be run here", "a.py", /^No programs here/],
  ["a notebook", "work/a.ipynb", /^work\/a\.ipynb is a Jupyter notebook/],
  ["a dot file", "work/.a.py", /^work\/\.a\.py was passed over/],
])("%s is the reason for no mark, or a note beside a log", async (_, name, sentence) => {
  const said = expect.stringMatching(sentence);
  expect(await judged({ [name]: "{}" })).toMatchObject({ verdict: "unreadable", reason: said });
  expect(await judged({ [name]: "{}", "run.txt": LOG })).toMatchObject({
    basis: "logs",
    notes: [said],
  });
});

test("the output saved in a notebook is not taken for a log", async () => {
  expect((await judged({ "a.ipynb": LOG })).verdict).toBe("unreadable");
});

test("where only programs count, a notebook is still named", async () => {
  const reasonFor = async (files) => (await judged(files, { programsOnly: true })).reason;
  expect(await reasonFor({ "a.ipynb": "{}", "run.txt": LOG })).toContain("notebook");
  expect(await reasonFor({ "run.txt": LOG })).toContain("no program here");
});

test("the twins that macOS makes, and tools' dot files, are not hidden programs", async () => {
  const { notes } = await judged({ "._a.py": "", ".venv/a.py": "", ".gitignore": "", a: LOG });
  expect(notes).toEqual([]);
});

test("a dot file is named in a course site's zip", async () => {
  const [submission] = rosterOf([opened(zipOf({ "Ada_1_assignsubmission_file/.a.py": "" }))]);
  const { judgement } = await judgeSubmission(submission, { runner: { missing: "" } });
  expect(judgement.reason).toMatch(/^\.a\.py was passed over/);
});

describe("what is run, and what is read", () => {
  const ran = running(async () => ({ ...judgementOf([]), entry: "a.py" }));
  const built = { ...PYMATCH, run: "java Main" };

  test.each([
    ["a log", { "run.txt": LOG }, {}, "logs"],
    ["a log under a command", { "run.txt": LOG }, { command: "./game" }, "program"],
    ["a log under the assignment's run", { "run.txt": LOG }, { assignment: built }, "logs"],
    ["source under that", { "Main.java": "", "run.txt": LOG }, { assignment: built }, "program"],
    ["one Python file", { "a.py": "", "run.txt": LOG }, { assignment: PYMATCH }, "program"],
  ])("%s", async (_, files, options, basis) => {
    expect(await judged(files, { ...ran, ...options })).toMatchObject({ basis, notes: [] });
  });

  test("source that nothing builds says what it needs", async () => {
    const { reason } = await judged({ "Main.java": "" });
    expect(reason).toMatch(/^Main\.java is not Python, so the assignment needs build and run/);
  });

  test.each([
    [PYMATCH, ".py file"],
    [built, "source files"],
  ])("where only programs count, the student hears what to hand in", async (assignment, wanted) => {
    expect(await judged({ "run.txt": LOG }, { assignment, programsOnly: true })).toMatchObject({
      reason: `There is no program here; hand in its ${wanted}.`,
      findings: [],
      notes: [],
    });
  });
});

test.each([
  [PYMATCH, undefined],
  [{ ...PYMATCH, points: { deal: 0 } }, true],
  [{ ...PAIRS, points: { deal: 0 } }, undefined],
])("a PyMatch with no points for the deal takes any: %#", async (assignment, anyDeal) => {
  expect((await judged({ "run.txt": LOG }, { assignment })).anyDeal).toBe(anyDeal);
});

test("a refusal to run is the reason, in its own words", async () => {
  const refusal = new ProblemError({ code: "unreadable-program", message: "It is too large." });
  const { reason } = await judged(
    { "a.py": "" },
    running(() => Promise.reject(refusal)),
  );
  expect(reason).toBe("It is too large.");
});
