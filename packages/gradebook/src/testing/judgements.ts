import { type Rule, type Showing, standingOf } from "@pelman/verifier";
import { judgeSubmission } from "../mark/judge.ts";
import type { FiledFinding, Judgement } from "../mark/judgement.ts";
import { markOf } from "../mark/mark.ts";
import { DEFAULT_RUBRIC, type Rubric } from "../mark/rubric.ts";
import { type Files, submissionOf } from "./uploads.ts";

/** A logic finding, which may follow from another rule's fault. */
export const fault = (rule: Rule, follows?: Rule): FiledFinding => ({
  rule,
  kind: "logic",
  code: `${rule}-broken`,
  message: `It breaks ${rule}.`,
  follows,
});

/** A program's judgement: the rules with findings fail, and the rest pass unless shown otherwise. */
export function judgementOf(
  findings: readonly FiledFinding[],
  showings: Partial<Record<Rule, Showing>> = {},
): Judgement {
  const failed = findings.filter(({ kind }) => kind !== "advice").map(({ rule }) => rule);
  return {
    id: "ada",
    name: "ada",
    late: false,
    verdict: failed.length > 0 ? "invalid" : "valid",
    basis: "program",
    ...standingOf(
      (rule) => showings[rule] ?? { kind: failed.includes(rule) ? "failed" : "passed" },
    ),
    findings,
    games: 1,
    notes: [],
  };
}

/** Its mark under the default rubric, but for these points. */
export const marked = (judgement: Judgement, points: Partial<Rubric> = {}) =>
  markOf(judgement, { ...DEFAULT_RUBRIC, ...points });

/** One student's files, judged where no program can be run. */
export async function judged(files: Files, options = {}) {
  const runner = { missing: "No programs here." };
  return (await judgeSubmission(submissionOf(files), { runner, ...options })).judgement;
}
