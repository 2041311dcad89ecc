import { PAIRS, standingOf } from "@pelman/verifier";
import { describe, expect, test } from "vitest";
import { markOf } from "../mark/mark.ts";
import { rubricOf } from "../mark/rubric.ts";
import { fault, judged, judgementOf } from "../testing/judgements.ts";
import { formatCsv } from "./csv.ts";
import { formatFeedback, formatProvenance } from "./feedback/feedback.ts";
import { formatGradescope } from "./gradescope/results.ts";
import { formatJsonRow } from "./json.ts";
import { formatJUnit } from "./junit.ts";
import { formatReport } from "./report/report.ts";

const rubric = rubricOf(PAIRS);
const provenance = { assignment: PAIRS, rubric, settings: [] };
const STORY = "Pick any card, then the same card again.";
const played = { story: STORY, dialogue: "Card: 1\nK * *\nA match!", file: "examples/game.txt" };
const findings = [
  { ...fault("repick"), ...played },
  { ...fault("win", "repick"), ...played, story: "Find one pair twice." },
];
const failing = (rule) => findings.some((finding) => finding.rule === rule);
const mark = markOf(
  {
    ...judgementOf(findings),
    ...standingOf((rule) => ({ kind: failing(rule) ? "failed" : "passed" }), "pairs"),
  },
  rubric,
);
const blank = markOf(await judged({ "run.pdf": "%PDF-" }, { assignment: PAIRS }), rubric);

const VIEWS = {
  feedback: (one) => formatFeedback(one) + formatProvenance(provenance, []),
  json: formatJsonRow,
  junit: (one) => formatJUnit([one]),
  report: (one) => formatReport("class", [one], provenance).replace(/<style>.*<\/style>/s, ""),
  gradescope: (one) => formatGradescope(one, provenance, []),
};

test("a game of pairs has 100 points", () => {
  expect([mark, blank]).toMatchObject([
    { score: 85, maxScore: 100 },
    { score: null, maxScore: 100 },
  ]);
});

test.each(Object.entries({ ...VIEWS, csv: (one) => formatCsv([one], "pairs") }))(
  "%s names no rule of PyMatch's alone",
  (_, view) => {
    for (const one of [mark, blank])
      expect(view(one)).not.toMatch(/\b(count|redraw|wording|layout|symbols|seed's)\b/);
  },
);

describe("a story", () => {
  test.each(Object.entries(VIEWS))("is in %s, with its dialogue", (_, view) => {
    for (const text of [STORY, "K * *", "Find one pair twice."]) expect(view(mark)).toContain(text);
  });

  test("is followed by the command that replays it, and a follower's is short", () => {
    const feedback = formatFeedback(mark, { replayCommand: (file) => `pelman replay ${file}` });
    expect(feedback.slice(feedback.indexOf("repick: It"))).toBe(`repick: It breaks repick.
    To see it: ${STORY}
    As it went:
      │ Card: 1
      │ K * *
      │ A match!
    Or watch it: pelman replay examples/game.txt
    win (follows from repick): It breaks win.
        To see it: Find one pair twice.
`);
  });
});
