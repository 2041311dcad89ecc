import { rulesOf } from "@pelman/verifier";
import type { Judgement } from "./judgement.ts";
import { scorePlay } from "./play.ts";
import { type Rubric, roundPoints } from "./rubric.ts";
import { markRule, type Outcome, type RuleMark } from "./rule-mark.ts";

/** A judgement with its points. */
export interface Mark extends Judgement {
  /** Blank, never 0, where the verdict is `unreadable`. */
  readonly score: number | null;
  readonly maxScore: number;
  /** Points for rules that are untested: in `maxScore`, and not in `score`. */
  readonly untestedPoints: number;
  /** Present while some of those points are in doubt: the score if they are all awarded. */
  readonly scoreAtBest?: number;
  /** Every rule of its game, in the order that reports list them. */
  readonly ruleMarks: readonly RuleMark[];
}

/** The mark that a judgement earns under a rubric. It reads no file, so new points regrade nothing. */
export function markOf(judgement: Judgement, rubric: Rubric): Mark {
  const ruleMarks = rulesOf(judgement.game).map((rule) => markRule(rule, judgement, rubric));
  if (judgement.basis === "play") {
    const { score, maxScore, accounts } = scorePlay(judgement.played ?? [], rubric);
    const notes = [...accounts, ...judgement.notes];
    return { ...judgement, notes, score, maxScore, untestedPoints: 0, ruleMarks };
  }

  const total = (pointsOf: (ruleMark: RuleMark) => number): number =>
    roundPoints(ruleMarks.reduce((sum, ruleMark) => sum + pointsOf(ruleMark), 0));
  const score = judgement.verdict === "unreadable" ? null : total(({ earned }) => earned);
  const atBest = total(({ outcome, worth, earned }) => (outcome === "doubted" ? worth : earned));
  return {
    ...judgement,
    score,
    maxScore: total(({ worth }) => worth),
    untestedPoints: total(({ status, worth }) => (status === "untested" ? worth : 0)),
    scoreAtBest: score !== null && atBest > score ? atBest : undefined,
    ruleMarks,
  };
}

/** Whether a teacher has yet to settle points that Pelman could not tell. */
export function isProvisional(mark: Mark): boolean {
  return mark.scoreAtBest !== undefined;
}

/** The rules that count and have one of these outcomes. A blank mark has none. */
export function rulesThatAre(outcomes: readonly Outcome[], mark: Mark): RuleMark[] {
  if (mark.score === null) return [];
  return mark.ruleMarks.filter(({ counts, outcome }) => counts && outcomes.includes(outcome));
}
