import { parse } from "csv-parse/sync";
import { expect, test } from "vitest";
import { DEFAULT_RUBRIC } from "../mark/rubric.ts";
import { fault, judgementOf, marked } from "../testing/judgements.ts";
import { formatCsv } from "./csv.ts";
import { formatFeedback } from "./feedback/feedback.ts";
import { findingsOf } from "./findings.ts";
import { formatGradescope } from "./gradescope/results.ts";
import { formatJsonRow } from "./json.ts";
import { formatJUnit } from "./junit.ts";
import { formatReport } from "./report/report.ts";

const DOUBT = "Its counts are in words.";
const BLOCKED = "Every game crashed before a second pick.";

/** `cover` costs points, `win` follows from it, `deal` is worth none, and `count` is in doubt. */
const mark = marked(
  judgementOf([fault("win", "cover"), fault("deal"), fault("cover")], {
    count: { kind: "unclear", why: DOUBT },
    repick: { kind: "blocked", why: BLOCKED },
  }),
  { deal: 0 },
);
const provenance = { rubric: { ...DEFAULT_RUBRIC, deal: 0 }, settings: [] };

const VIEWS = {
  feedback: (one) => formatFeedback(one),
  csv: (one) => formatCsv([one]).split("\r\n")[1],
  json: formatJsonRow,
  junit: (one) => formatJUnit([one]),
  gradescope: (one) => formatGradescope(one, provenance, []),
  report: (one) => formatReport("Class", [one], provenance),
};

test.each(Object.entries(VIEWS))("%s says that a mark is provisional, and why", (_, format) => {
  for (const said of ["provisional", "53", "63", DOUBT, BLOCKED]) {
    expect(format(mark)).toContain(said);
  }
  expect(format(marked(judgementOf([fault("cover")])))).not.toMatch(/provisional/i);
});

test("what costs points comes first, with what follows from it", () => {
  expect(findingsOf(mark)).toMatchObject([
    { finding: { rule: "cover" }, costs: true, followers: [{ rule: "win" }] },
    { finding: { rule: "deal" }, costs: false, followers: [] },
  ]);
});

test("a finding whose cause is not listed is still shown", () => {
  const orphan = marked(judgementOf([fault("win", "cover")]));
  expect(findingsOf(orphan)).toMatchObject([{ finding: { rule: "win" }, costs: false }]);
});

test("feedback says what each failed rule cost", () => {
  const text = VIEWS.feedback(mark);
  expect(text).toMatch(/^ada: 53\/85, from program, provisional: 53 to 63\n/);
  expect(text).toMatch(/failed +deal +0\/0 .*\n +└ It carries no points, so it costs nothing/);
  expect(text).toMatch(/failed +win +5\/5 .*\n +└ It follows from the fault in cover/);
  expect(text).toMatch(/untested +count +\?\/10 .*\n +└ In doubt: Its counts/);
  expect(text).toMatch(/^cover: It breaks cover\.\n {4}win\b/m);
});

test("the CSV's new columns come after the released ones", () => {
  const [row] = parse(formatCsv([mark]), { bom: true, columns: true });
  expect(Object.entries(row).slice(-8, -3)).toEqual([
    ["notes", ""],
    ["provisional", "provisional"],
    ["score_at_best", "63"],
    ["failed_at_no_cost", "deal win"],
    ["why_untested", `count is in doubt: ${DOUBT} repick is untested: ${BLOCKED}`],
  ]);
});

test("a JSON row has the doubts", () => {
  expect(JSON.parse(formatJsonRow(mark))).toMatchObject({
    score: 53,
    untestedPoints: 20,
    provisional: true,
    scoreAtBest: 63,
    untested: { count: DOUBT, repick: BLOCKED },
    doubts: { count: "unclear" },
  });
});

test("JUnit skips a doubted rule, and says which failures cost nothing", () => {
  const xml = VIEWS.junit(mark);
  expect(xml).toContain(`<skipped message="In doubt: ${DOUBT}"/>`);
  expect(xml).toMatch(/type="win" message="[^"]*costs nothing/);
  expect(xml).toMatch(/type="deal" message="[^"]*costs nothing/);
});

test("Gradescope leads with the proviso, and does not fail a doubted rule", () => {
  const { score, output, tests } = JSON.parse(VIEWS.gradescope(mark));
  const testOf = (rule) => tests.find(({ name }) => name.startsWith(rule));
  expect(output).toMatch(/^This mark is provisional: 53 to 63 of 85\./);
  expect(Object.keys(testOf("count"))).toEqual(["name", "output", "output_format", "visibility"]);
  expect(testOf("win")).toMatchObject({
    score: 5,
    output: expect.stringContaining("costs nothing"),
  });
  expect(tests.reduce((sum, one) => sum + (one.score ?? 0), 0)).toBe(score);
});

test("the report says which failures cost nothing", () => {
  const page = VIEWS.report(mark);
  expect(page).toContain("fails cover; also deal, win at no cost");
  expect(page).toContain("follows from cover, and costs nothing");
  expect(page).toContain("carries no points, and costs nothing");
});

test.each(["feedback", "json", "junit", "gradescope", "report"])(
  "%s shows a suspect line with its source",
  (view) => {
    const suspects = [{ file: "table.py", line: 412, source: "while turned:" }];
    const text = VIEWS[view](marked(judgementOf([{ ...fault("cover"), suspects }])));
    expect(text).toMatch(/table\.py\D+412.+while turned:/);
  },
);
