import { parse } from "csv-parse/sync";
import { expect, test } from "vitest";
import { passedOverIn } from "../class/batch.ts";
import { DEFAULT_RUBRIC } from "../mark/rubric.ts";
import { Course } from "../testing/classes.ts";
import { fault, judgementOf, marked } from "../testing/judgements.ts";
import { fixture, folderOf } from "../testing/uploads.ts";
import { formatCsv } from "./csv.ts";
import { formatFeedback, standalone } from "./feedback/feedback.ts";
import { formatGradescope } from "./gradescope/results.ts";
import { formatJsonRow } from "./json.ts";
import { formatJUnit } from "./junit.ts";
import { faultsLabel, flagsOf } from "./labels.ts";
import { formatReport } from "./report/report.ts";

const program = fixture("solutions/correct/py_match.py");
const course = new Course();
course.give(
  folderOf(
    {
      "ada_LATE_1001_5001_game.py": program,
      "classmate_1002_5002_game.py": program,
      "cy_1003_5003_run.txt": fixture("logs/fault-count-off-by-one.txt"),
      "cy_1003_5004_essay.txt": "An essay.",
      "dee_1004_5005_run.txt": "",
      ".DS_Store": "",
    },
    "teachers-disk",
  ),
);
await course.grade();
course.say("1001", "deal", 7.25);
course.say("1001", "comment", "=See <me>\nsoon");

const provenance = { rubric: DEFAULT_RUBRIC, settings: [] };
const review = { queue: course.queue, passedOver: passedOverIn(course.kept) };
const VIEWS = {
  feedback: (row) => formatFeedback(row),
  csv: (row) => formatCsv([row]).split("\r\n")[1],
  json: formatJsonRow,
  junit: (row) => formatJUnit([row]),
  report: (row) => formatReport("Class", [row], provenance).split("</style>")[1],
};

test.each(Object.entries(VIEWS))("%s shows her word as hers, and lateness", (_, format) => {
  for (const said of [/92\.25/, /7\.25/, /teacher/, /See .*me/, /\blate\b/]) {
    expect(format(course.row("1001"))).toMatch(said);
  }
  expect(format(course.row("1001"))).toMatch(/soon/);
  expect(format({ ...course.row("1001"), changed: true })).toMatch(/changed/);
});

test("her comment stays text", () => {
  const [row] = parse(formatCsv([course.row("1001")]), { bom: true, columns: true });
  expect(row.comment).toBe("'=See <me> soon");
  expect(VIEWS.report(course.row("1001"))).toContain("=See &lt;me&gt;");
});

test("only a row and her report tell of similar programs", () => {
  const row = course.row("1001");
  expect(JSON.parse(formatJsonRow(row)).similar).toEqual(["1002"]);
  expect(formatReport("Class", course.rows, provenance, review)).toMatch(
    /What needs you.*similar to that of classmate/s,
  );
  for (const text of [
    formatFeedback(row),
    formatJUnit([row]),
    formatGradescope(row, provenance, []),
  ]) {
    expect(text).not.toMatch(/similar|classmate|1002/i);
  }
});

test("her report accounts for what was passed over", () => {
  expect(formatReport("Class", course.rows, provenance, review)).toContain(
    "teachers-disk/.DS_Store",
  );
});

test("feedback names a student's file, but no path of the teacher's", () => {
  const feedback = formatFeedback(standalone(course.row("1003")));
  expect(feedback).toMatch(/^cy_1003_5003_run\.txt:\d+: count/m);
  expect(feedback).not.toContain("teachers-disk");
});

test("a row flags the files that were left out", () => {
  expect(flagsOf(course.row("1003"))).toEqual(["1 file left out"]);
});

test("no two cells of a row with no mark add up to one", () => {
  const [row] = parse(formatCsv([course.row("1004")]), { bom: true, columns: true });
  expect(row).toMatchObject({ score: "", untested_points: "", score_at_best: "" });
});

test("Gradescope gets the score that it must have, and is told first that it is no mark", () => {
  expect(JSON.parse(formatGradescope(course.row("1004"), provenance, []))).toMatchObject({
    score: 0,
    output: expect.stringMatching(/^NOT MARKED/),
  });
});

test("the root of junit.xml has only what Jenkins allows", () => {
  const [root] = /<testsuites[^>]*>/.exec(formatJUnit(course.rows));
  expect(root.match(/\w+(?==)/g)).toEqual(["name", "tests", "failures", "errors", "time"]);
});

test("a valid program that loses points for style is not said to fail", () => {
  const style = { ...fault("wording"), kind: "style" };
  const mark = marked({ ...judgementOf([style]), verdict: "valid" }, { wording: 5 });
  expect(faultsLabel(mark)).toBe("valid, but loses points for wording");
});
