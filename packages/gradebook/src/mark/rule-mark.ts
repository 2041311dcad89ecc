import { holdsIn, RULES, type Rule, type RuleStatus } from "@pelman/verifier";
import { type Assessment, failsItsRule, type Judgement } from "./judgement.ts";
import type { Rubric } from "./rubric.ts";

/**
 * What a rule's status means for a mark. A failed rule is `charged`, or is `explained` by other
 * rules' faults, or is `free` because it carries no points. An untested one that was reached, but
 * could not be told, is `doubted`. Whatever its status, one whose points the teacher set is `hers`.
 */
export type Outcome = "passed" | "charged" | "explained" | "free" | "doubted" | "untested" | "hers";

/** One rule's part in a mark. */
export interface RuleMark {
  readonly rule: Rule;
  /** What it asks of this game. */
  readonly holds: string;
  readonly status: RuleStatus;
  readonly outcome: Outcome;
  /** Whether it bears on the score or the verdict. Reports list those that do. */
  readonly counts: boolean;
  readonly worth: number;
  readonly earned: number;
  /** The rules whose faults explain it, if it is `explained`. */
  readonly follows: readonly Rule[];
}

/** The points that a rule carries. */
export function worthOf(rule: Rule, rubric: Rubric): number {
  return rule === "transcript" ? 0 : (rubric[rule] ?? 0);
}

/** Whether a rule bears on the score or the verdict of a program or a log. */
export function counts(rule: Rule, rubric: Rubric): boolean {
  return rule !== "transcript" && (RULES[rule].kind === "logic" || worthOf(rule, rubric) > 0);
}

/** Weighs one rule. In play, rules carry no points of their own: a broken one costs them all. */
export function markRule(rule: Rule, assessment: Judgement, rubric: Rubric): RuleMark {
  const status = assessment.rules[rule];
  const inPlay = assessment.basis === "play";
  const worth = inPlay ? 0 : worthOf(rule, rubric);
  const bears = inPlay
    ? RULES[rule].kind === "logic" && status !== "untested"
    : counts(rule, rubric);
  const follows = status === "failed" ? explanationsOf(rule, assessment) : [];

  function outcomeOf(): Outcome {
    if (status === "passed") return "passed";
    if (status === "untested") return assessment.doubts[rule] ? "doubted" : "untested";
    if (follows.length > 0) return "explained";
    return (inPlay ? bears : worth > 0) ? "charged" : "free";
  }
  const outcome = outcomeOf();
  const earned = outcome === "passed" || outcome === "explained" ? worth : 0;
  const holds =
    rule === "deal" && assessment.anyDeal ? "Any deal will do." : holdsIn(rule, assessment.game);
  return { rule, holds, status, outcome, counts: bears, worth, earned, follows };
}

/** A rule's mark with the teacher's own points. */
export function overrule(ruleMark: RuleMark, earned: number | undefined): RuleMark {
  return earned === undefined
    ? ruleMark
    : { ...ruleMark, outcome: "hers", counts: ruleMark.counts || earned > 0, earned };
}

/** None, unless every finding that fails the rule follows from another. */
function explanationsOf(rule: Rule, { findings }: Assessment): Rule[] {
  const faults = findings.filter((one) => one.rule === rule && failsItsRule(one));
  const causes = faults.flatMap(({ follows }) => follows ?? []);
  return causes.length === faults.length ? [...new Set(causes)] : [];
}
