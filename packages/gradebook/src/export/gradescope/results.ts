import { count } from "@pelman/core";
import type { Mark } from "../../mark/mark.ts";
import type { RuleMark } from "../../mark/rule-mark.ts";
import { formatFeedback, formatProvenance } from "../feedback/feedback.ts";
import { describeRuleFindings } from "../findings.ts";
import { evidenceOf, notesOf, provisoOf, remarkOn, untestedOf } from "../labels.ts";
import type { Hashes, Provenance } from "../provenance.ts";

// Gradescope takes `output` for HTML unless it is told otherwise, and students' output is quoted.
const AS_TEXT = { output_format: "text" } as const;

const NOT_A_MARK =
  "NOT MARKED. Gradescope needs a number, so it shows 0 until a teacher has marked this work.";

/** Gradescope's `results.json`. It must have a score, so a blank mark says first that its 0 is none. */
export function formatGradescope(mark: Mark, provenance: Provenance, hashes: Hashes): string {
  const blank = mark.score === null;
  const lead = [provisoOf(mark) ?? [], untestedOf(mark, ["doubted"]), evidenceOf(mark)];
  const account = blank
    ? `${NOT_A_MARK}\n\n${formatFeedback(mark)}`
    : `${[...lead, notesOf(mark)].flat().join("\n")}\n`;
  const shown = mark.ruleMarks.filter(({ counts, status }) => counts || status === "failed");
  const results = {
    score: mark.score ?? 0,
    output: `${account}\n${formatProvenance(provenance, hashes)}`,
    ...AS_TEXT,
    tests: blank ? [] : shown.map((ruleMark) => testOf(ruleMark, mark)),
  };
  return `${JSON.stringify(results, undefined, 2)}\n`;
}

function testOf(ruleMark: RuleMark, mark: Mark): object {
  const { rule, holds, status, outcome, worth, earned } = ruleMark;
  const name = `${rule}: ${holds}`;
  const remark = remarkOn(ruleMark, mark);
  const said = outcome === "untested" ? `Untested: ${remark}` : remark;
  const output = [said, describeRuleFindings(mark, rule)].filter(Boolean).join("\n\n");
  const text = { output, ...AS_TEXT, visibility: "visible" };
  // Gradescope has no third status, and without one it fails a test that scores below its maximum.
  if (outcome === "doubted")
    return { name: `${name} (${count(worth, "point")} in doubt)`, ...text };
  const result = status === "passed" ? "passed" : "failed";
  return { name, score: earned, max_score: worth, status: result, ...text };
}
