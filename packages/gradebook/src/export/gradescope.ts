import { RULES } from "@pelman/verifier";
import { counts, type Mark } from "../mark/mark.ts";
import { GRADED_RULES, type GradedRule, type Rubric } from "../mark/rubric.ts";
import {
  describeFindings,
  formatFeedback,
  formatProvenance,
  type Hashes,
  type Provenance,
} from "./feedback.ts";
import { evidenceOf } from "./labels.ts";

// Gradescope takes `output` for HTML unless it is told otherwise, and students' output is quoted.
const AS_TEXT = { output_format: "text" } as const;

/** Gradescope's `results.json`. A blank mark has no score, so that it is not taken for a 0. */
export function formatGradescope(mark: Mark, provenance: Provenance, hashes: Hashes): string {
  const { rubric } = provenance;
  const blank = mark.score === null;
  const lead = blank
    ? formatFeedback(mark, rubric)
    : `${[evidenceOf(mark), ...mark.notes].join("\n")}\n`;
  const rules = GRADED_RULES.filter(
    (rule) => counts(rule, rubric) || mark.rules[rule] === "failed",
  );
  const results = {
    score: mark.score ?? undefined,
    output: `${lead}\n${formatProvenance(provenance, hashes)}`,
    ...AS_TEXT,
    tests: blank ? [] : rules.map((rule) => testOf(mark, rule, rubric)),
  };
  return `${JSON.stringify(results, undefined, 2)}\n`;
}

function testOf(mark: Mark, rule: GradedRule, rubric: Rubric): object {
  const status = mark.rules[rule];
  const findings = describeFindings(mark.findings.filter((finding) => finding.rule === rule));
  return {
    name: `${rule}: ${RULES[rule].holds}`,
    score: status === "passed" ? rubric[rule] : 0,
    max_score: rubric[rule],
    status: status === "passed" ? "passed" : "failed",
    output: status === "untested" ? "Untested: no game got far enough to try this rule." : findings,
    ...AS_TEXT,
    visibility: "visible",
  };
}
