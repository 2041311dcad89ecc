import { createHash } from "node:crypto";
import { cpSync, mkdirSync, readdirSync, readFileSync, symlinkSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { strToU8, zipSync } from "fflate";
import { describe, expect, test } from "vitest";
import { fixture, pelman, scratch } from "../testing/cli.ts";

const log = (name) => readFileSync(fixture("logs", name));
const solution = (...path) => readFileSync(fixture("solutions", ...path));
const read = (...path) => readFileSync(join(...path), "utf8");

function grade(args, options) {
  const { status, stdout } = pelman(["grade", "--json", ...args], options);
  return { status, marks: stdout.trimEnd().split("\n").map(JSON.parse) };
}

function folderWith(files) {
  const folder = scratch();
  for (const [name, content] of Object.entries(files)) writeFileSync(join(folder, name), content);
  return folder;
}

test("the example class: a table, and every report", () => {
  const out = join(scratch(), "new/report");
  const { status, stdout } = pelman(["grade", fixture("class"), "--out", out]);
  expect(status).toBe(1);
  expect(stdout).toMatch(/^1002 +badgerbo +90\/100 +from logs +fails count$/m);
  expect(stdout).toMatch(
    /^1003 .* 90\/100 +10 +from logs +valid; copy of the sample; repick untested$/m,
  );
  expect(stdout).toMatch(/^1004 .* 100\/100 /m);
  expect(stdout).toMatch(/^1005 .* 85\/100 .* fails deal; late$/m);
  expect(stdout).toContain("Most failed: count (3)");

  expect(read(out, "grades.csv")).toMatch(
    /^1005,ermineeli,85,100,0,invalid,logs,late,passed,failed,/m,
  );
  expect(read(out, "junit.xml")).toContain('<testsuites name="pelman" tests="90" failures="5"');
  expect(read(out, "report.html")).toContain("<figcaption>Expected</figcaption>");
  expect(readdirSync(join(out, "feedback"))).toHaveLength(9);
  const handedIn = readFileSync(fixture("class", "badgerbo_1002_5002_output.txt"));
  const feedback = read(out, "feedback/badgerbo-1002.txt");
  expect(feedback).toContain(createHash("sha256").update(handedIn).digest("hex"));
  expect(feedback).toMatch(/Pelman \d.*\n.*Rubric: \{"shape":10,/);
});

test("each site's zip is keyed by its IDs, in the order given", () => {
  const zips = ["moodle", "canvas", "blackboard"].map((site) =>
    fixture("downloads", `${site}.zip`),
  );
  const { status, marks } = grade(zips);
  expect(marks.map(({ id, name, score, late }) => [id, name, score, late])).toEqual([
    ["11", "Ada Example", 90, false],
    ["12", "Bø Example", 75, false],
    ["101", "exampleada", 78, false],
    ["102", "examplebo", 75, true],
    ["103", "examplecy", null, false],
    ["aexample", "Ada Example", 90, false],
    ["bexample", "bexample", 75, false],
  ]);
  expect(status).toBe(2);
});

test("each bad file is reported by name, and the rest are graded", () => {
  const cwd = folderWith({
    "a.bin": Buffer.alloc(64),
    "b.docx": zipSync({ "[Content_Types].xml": strToU8("<Types/>") }),
    "c.txt": "",
    "d.zip": "PK\x03\x04 cut short",
    "e.txt": log("refused-picks.txt"),
  });
  const { status, marks } = grade([".", "missing.txt"], { cwd });
  expect(marks.map(({ name, score, reason }) => [name, score ?? reason])).toEqual([
    ["a.bin", expect.stringContaining("binary")],
    ["b.docx", expect.stringMatching(/Word.*text/)],
    ["c.txt", expect.stringContaining("empty")],
    ["d.zip", expect.stringContaining("corrupt")],
    ["e.txt", 100],
    ["missing.txt", expect.stringContaining("no such file")],
  ]);
  expect(status).toBe(2);
});

test("a program that was passed over as a dot file is the reason for no mark", () => {
  const { status, marks } = grade([folderWith({ ".py_match.py": "print()" })]);
  expect(marks).toMatchObject([{ score: null, reason: expect.stringMatching(/^\.py_match.*dot/) }]);
  expect(status).toBe(2);
});

test("a name in a zip can neither drive the terminal nor write outside --out", () => {
  const names = ["\x1b[2Jada.txt", "../../evil.txt", "=1+1.txt"];
  const zip = zipSync(Object.fromEntries(names.map((name) => [name, log("sample-run.txt")])));
  const cwd = folderWith({ "class.zip": zip });
  const { stdout } = pelman(["grade", "class.zip", "--out", "out"], { cwd });
  expect(stdout).toContain("\\x1b[2Jada.txt");
  expect(stdout).toMatch(/evil\.txt.*unreadable/);
  expect(read(cwd, "out/grades.csv")).toContain("\n'=1+1,'=1+1.txt,90,");
  expect(readdirSync(cwd)).toEqual(["class.zip", "out"]);
  expect(readdirSync(join(cwd, "out/feedback"))).toEqual(["1-1.txt", "2Jada.txt", "evil.txt"]);
});

test.each([
  [10_000, 10_000, "empty"],
  [10_001, 1, "more than 10,000 entries"],
])("under a 512 MB heap, a zip of %i entries gives %i rows", (entries, rows, reason) => {
  const files = Array.from({ length: entries }, (_, index) => [`${index}.txt`, new Uint8Array()]);
  const cwd = folderWith({ "class.zip": zipSync(Object.fromEntries(files), { level: 0 }) });
  const { marks } = grade(["class.zip"], {
    cwd,
    env: { NODE_OPTIONS: "--max-old-space-size=512" },
  });
  expect(marks).toHaveLength(rows);
  expect(marks.at(-1).reason).toContain(reason);
});

test("a name cannot drive the terminal through --json", () => {
  const cwd = folderWith({ "class.zip": zipSync({ "\x9b2J.txt": log("sample-run.txt") }) });
  expect(pelman(["grade", "--json", "class.zip"], { cwd }).stdout).toContain(
    '"name":"\\u009b2J.txt"',
  );
});

test.skipIf(process.platform === "win32")("a link out of the folder is not followed", () => {
  const folder = scratch();
  symlinkSync(fixture("logs", "sample-run.txt"), join(folder, "ada.txt"));
  expect(grade([folder]).marks).toMatchObject([
    { score: null, reason: expect.stringContaining("link") },
  ]);
});

test("a regrade passes over the rubric and its own reports", () => {
  const cwd = folderWith({ "ada.txt": log("refused-picks.txt"), "points.json": '{"deal": 40}' });
  for (const out of ["out", "out"]) {
    expect(grade([".", "--rubric", "points.json", "--out", out], { cwd })).toMatchObject({
      status: 0,
      marks: [{ id: "ada", score: 125, maxScore: 125 }],
    });
  }
});

test.each([
  [[], "Give a program"],
  [["ada.txt", "--rubric", "typo.json"], 'typo.json: There is no rule "dael"'],
  [["ada.txt", "--out", "ada.txt"], "is a file"],
  [["ada.txt", "--timeout", "0"], "seconds above 0"],
  [["ada.txt", "--seed", "x"], "whole number"],
])("refuses %j before any grading", (args, message) => {
  const cwd = folderWith({ "ada.txt": log("sample-run.txt"), "typo.json": '{"dael": 1}' });
  const result = pelman(["grade", ...args], { cwd });
  expect(result).toEqual({ status: 2, stdout: "", stderr: expect.stringContaining(message) });
});

describe("programs", () => {
  test("a student sees the lines to type, and a command that replays them", () => {
    const cwd = folderWith({ "py_match.py": solution("faulty", "reveal_wrong_card_hidden.py") });
    const { status, stdout } = pelman(["grade", "py_match.py"], { cwd });
    expect(status).toBe(1);
    expect(stdout).toContain("py_match.py: 85/100, from program");
    expect(stdout).toMatch(/\d+, \d+, \d+/);
    const [, example] = /watch it: .* replay (.*)/.exec(stdout);
    const verified = JSON.parse(pelman(["verify", "--json", example]).stdout);
    expect(verified.findings).toContainEqual(expect.objectContaining({ rule: "reveal" }));
  });

  test("in a Canvas zip, the program sets the mark and finds its renamed modules", () => {
    const modules = fixture("solutions", "correct", "modules");
    const files = readdirSync(modules, { withFileTypes: true })
      .filter((entry) => entry.isFile())
      .map(({ name }, index) => [
        `ada_1_10${index}_${name.replace(".py", "-1.py")}`,
        readFileSync(join(modules, name)),
      ]);
    const zip = zipSync({
      ...Object.fromEntries(files),
      "ada_1_200_run.txt": log("fault-never-covers.txt"),
      "bo_2_201_run.txt": log("sample-run.txt"),
    });
    expect(grade(["class.zip"], { cwd: folderWith({ "class.zip": zip }) }).marks).toMatchObject([
      { id: "1", basis: "program", score: 100 },
      { id: "2", basis: "logs", score: 90 },
    ]);
  });

  test("if the chosen Python does not run, programs get no mark and logs are still graded", () => {
    const cwd = scratch();
    mkdirSync(join(cwd, "bo"));
    cpSync(fixture("solutions", "correct", "py_match.py"), join(cwd, "ada/py_match.py"));
    cpSync(fixture("logs", "sample-run.txt"), join(cwd, "bo/run.txt"));
    expect(grade(["."], { cwd, env: { PELMAN_PYTHON: join(cwd, "python") } }).marks).toMatchObject([
      { name: "ada", score: null, reason: expect.stringContaining("Python") },
      { name: "bo", score: 90 },
    ]);
  });
});
