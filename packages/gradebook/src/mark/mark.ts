import { type Rule, rulesOf } from "@pelman/verifier";
import type { Judgement } from "./judgement.ts";
import { scorePlay } from "./play.ts";
import { type Rubric, roundPoints } from "./rubric.ts";
import { markRule, type Outcome, overrule, type RuleMark } from "./rule-mark.ts";

/** What the teacher said of one student's work. It stands over what Pelman made of it. */
export interface Ruling {
  readonly score?: number;
  readonly points: Readonly<Partial<Record<Rule, number>>>;
  readonly comment?: string;
}

/** A judgement with its points. */
export interface Mark extends Judgement {
  /** Blank, never 0, where the verdict is `unreadable` and the teacher has given none. */
  readonly score: number | null;
  readonly maxScore: number;
  /** Points for rules that are untested: in `maxScore`, and not in `score`. */
  readonly untestedPoints: number;
  /** Present while some of those points are in doubt: the score if they are all awarded. */
  readonly scoreAtBest?: number;
  /** Every rule of its game, in the order that reports list them. */
  readonly ruleMarks: readonly RuleMark[];
  /** What the teacher said, which `score` includes, and the score without it. */
  readonly teacher?: Ruling & { readonly pelmanScore: number | null };
  /** Present if the work or its points have changed since she said it. */
  readonly changed?: true;
  /** The IDs of students whose programs are much like this one. It is for the teacher alone. */
  readonly similar?: readonly string[];
}

/** The mark that a judgement earns under a rubric. It reads no file, so new points regrade nothing. */
export function markOf(judgement: Judgement, rubric: Rubric, ruling?: Ruling): Mark {
  const ruleMarks = rulesOf(judgement.game).map((rule) => markRule(rule, judgement, rubric));
  const own = addUp(judgement, ruleMarks, rubric);
  if (!ruling) return own;
  const byRules = own.score !== null && judgement.basis !== "play";
  const overruled = ruleMarks.map((ruleMark) => overrule(ruleMark, ruling.points[ruleMark.rule]));
  return {
    ...(byRules ? addUp(judgement, overruled, rubric) : own),
    ...(ruling.score !== undefined && {
      score: ruling.score,
      untestedPoints: 0,
      scoreAtBest: undefined,
    }),
    teacher: { ...ruling, pelmanScore: own.score },
  };
}

function addUp(judgement: Judgement, ruleMarks: readonly RuleMark[], rubric: Rubric): Mark {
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
    untestedPoints: total(({ status, outcome, worth }) =>
      status === "untested" && outcome !== "hers" ? worth : 0,
    ),
    scoreAtBest: score !== null && atBest > score ? atBest : undefined,
    ruleMarks,
  };
}

/** Whether a teacher has yet to settle points that Pelman could not tell. */
export function isProvisional(mark: Mark): boolean {
  return mark.scoreAtBest !== undefined;
}

/** The rules that count and have one of these outcomes. What could not be read has none. */
export function rulesThatAre(outcomes: readonly Outcome[], mark: Mark): RuleMark[] {
  if (mark.verdict === "unreadable") return [];
  return mark.ruleMarks.filter(({ counts, outcome }) => counts && outcomes.includes(outcome));
}
