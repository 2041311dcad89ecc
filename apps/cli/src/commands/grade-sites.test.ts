import { copyFileSync, existsSync, mkdirSync, readFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { inMemory, itemOf } from "@pelman/gradebook";
import { expect, test } from "vitest";
import { fixture, pelman, scratch } from "../testing/cli.ts";

const EXPORT = fixture("gradebooks/canvas.csv");

test("a Canvas class goes into its gradebook with her own mark, and gets its feedback zip", () => {
  const cwd = scratch();
  const run = (...args) => pelman([...args, "--class", "hw.pelman"], { cwd });
  run("grade", fixture("class"));
  run("mark", "1001", "--score", "95");
  const { stderr } = run("grade", "--gradebook", EXPORT, "--column", "PyMatch", "--out", "out");

  const column = (path) =>
    [...readFileSync(path, "utf8").matchAll(/^"\w.*,(.*),.*$/gm)].map((m) => m[1]);
  expect(column(join(cwd, "out/gradebook.csv")).slice(0, 5)).toEqual([
    "19.00",
    "12.00",
    "EX",
    "20.00",
    "17.00",
  ]);
  expect(stderr).toContain("Badger, Bo (1002) has a grade");
  expect(stderr).toContain("1 handed in nothing:\n    Zorilla, Zoë (1010)");

  const bytes = readFileSync(join(cwd, "out/feedback.zip"));
  const { items } = itemOf({ name: "f.zip", path: "" }, inMemory(bytes));
  expect([items.length, items[1].name]).toEqual([9, "badgerbo_1002_5002_feedback.txt"]);
  const text = Buffer.concat([...items[1].chunks()]).toString();
  expect(text).toContain("90/100");
  expect(text).not.toMatch(/fixtures|aardvark/);
});

test.each([
  [["--gradebook", EXPORT, "--out", "out"], 'Say which column to fill: "Quiz 1", "PyMatch".'],
  [["--gradebook", EXPORT, "--column", "PyMatch"], "--gradebook needs --out DIR"],
  [["--column", "PyMatch", "--out", "out"], "need --gradebook"],
  [["--merge", "1001", "--out", "out"], "Give ID=INTO."],
  [["--split", "1000", "--out", "out"], 'No row, file or folder is called "1000".'],
])("%j is refused before anything is graded", (flags, message) => {
  const cwd = scratch();
  const { status, stdout, stderr } = pelman(["grade", fixture("class"), ...flags], { cwd });
  expect([status, stdout, existsSync(join(cwd, "out"))]).toEqual([2, "", false]);
  expect(stderr).toContain(message);
});

test("what is no submission goes to stderr, and the flag that a doubt offers settles it", () => {
  const cwd = scratch();
  for (const path of ["ada.txt", "roster.csv", "extra/run1.txt", "extra/run2.txt"]) {
    mkdirSync(dirname(join(cwd, "hw", path)), { recursive: true });
    copyFileSync(fixture("class/aardvarkada_1001_5001_run.txt"), join(cwd, "hw", path));
  }
  const grade = (...flags) => {
    const { stdout, stderr } = pelman(["grade", "hw", "--json", ...flags], { cwd });
    return {
      ids: stdout
        .trim()
        .split("\n")
        .map((line) => JSON.parse(line).id),
      stderr,
    };
  };
  const first = grade();
  expect(first.ids).toEqual(["ada", "extra"]);
  expect(first.stderr).toMatch(/^Passed over hw.roster\.csv: /m);
  const second = grade(.../Add (--read) (.*)/.exec(first.stderr).slice(1));
  expect(second.ids).toEqual(["ada", "run1", "run2"]);
  expect(second.stderr).not.toContain("Check:");
});
