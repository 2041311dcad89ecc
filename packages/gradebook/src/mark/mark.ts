import {
  type Finding,
  RULES,
  type Rule,
  type RuleStatus,
  type Verdict,
  type Verification,
} from "@pelman/verifier";
import type { Submission } from "../roster/submission.ts";
import { GRADED_RULES, type Rubric } from "./rubric.ts";

/** What a mark rests on. A log is the weakest: it shows only the game that its author chose. */
export type Basis = "program" | "logs" | "play";

/** A finding, with the recording that shows it. */
export interface FiledFinding extends Finding {
  /** The path of a student's log, or of the example saved for a program. */
  readonly file?: string;
}

/** One student's result. It is plain data, and is what `--json` prints. */
export interface Mark extends Pick<Submission, "id" | "name" | "late"> {
  readonly verdict: Verdict;
  /** Absent where nothing could be read. */
  readonly basis?: Basis;
  /** Blank, never 0, where the verdict is `unreadable`. */
  readonly score: number | null;
  readonly maxScore: number;
  /** Points for rules that no game reached: in `maxScore`, and not in `score`. */
  readonly untestedPoints: number;
  readonly rules: Verification["rules"];
  readonly findings: readonly FiledFinding[];
  readonly games: number;
  /** Why the verdict is `unreadable`. */
  readonly reason?: string;
  /** For a program that could not be driven: what was typed, and what came. */
  readonly dialogue?: string;
  /** Present if a log is the course's sample run, which anyone can paste. */
  readonly sample?: true;
  readonly notes: readonly string[];
}

/** What was made of a submission, before any points. */
export type Judgement = Pick<
  Mark,
  "verdict" | "rules" | "findings" | "games" | "notes" | "reason" | "dialogue" | "sample"
>;

/** Gives each rule that passed its points. */
export function markByRules(
  submission: Submission,
  basis: Basis | undefined,
  judgement: Judgement,
  rubric: Rubric,
): Mark {
  const points = (wanted?: RuleStatus): number =>
    GRADED_RULES.filter((rule) => !wanted || judgement.rules[rule] === wanted).reduce(
      (sum, rule) => sum + rubric[rule],
      0,
    );
  return markOf(submission, basis, judgement, {
    score: points("passed"),
    maxScore: points(),
    untestedPoints: points("untested"),
  });
}

/** The mark for what could not be read or run: blank, for the teacher to fill in. */
export function blankMark(submission: Submission, reason: string, rubric: Rubric): Mark {
  const rules = rulesOf(() => "untested");
  const nothing = { rules, findings: [], games: 0, notes: [] };
  return markByRules(submission, undefined, { verdict: "unreadable", reason, ...nothing }, rubric);
}

/** Puts a student, a judgement and points together. */
export function markOf(
  { id, name, late, notes }: Submission,
  basis: Basis | undefined,
  judgement: Judgement,
  points: Record<"score" | "maxScore" | "untestedPoints", number>,
): Mark {
  const { verdict, rules, findings, games, reason, dialogue, sample } = judgement;
  return {
    id,
    name,
    late,
    verdict,
    basis,
    score: verdict === "unreadable" ? null : roundPoints(points.score),
    maxScore: roundPoints(points.maxScore),
    untestedPoints: roundPoints(points.untestedPoints),
    rules,
    findings,
    games,
    reason,
    dialogue,
    sample,
    notes: [...notes, ...judgement.notes],
  };
}

const ALL_RULES = Object.keys(RULES) as readonly Rule[];

/** A status for every rule. */
export function rulesOf(statusOf: (rule: Rule) => RuleStatus): Mark["rules"] {
  const rules: Partial<Record<Rule, RuleStatus>> = {};
  for (const rule of ALL_RULES) rules[rule] = statusOf(rule);
  return rules as Mark["rules"];
}

/** The rules with this status, in the order that reports list them. */
export function rulesThat(status: RuleStatus, { rules }: Pick<Mark, "rules">): Rule[] {
  return ALL_RULES.filter((rule) => rules[rule] === status);
}

/** Whether a rule bears on a mark or a verdict under this rubric. */
export function counts(rule: Rule, rubric: Rubric): boolean {
  return rule === "transcript" || RULES[rule].kind === "logic" || rubric[rule] > 0;
}

/** To hundredths, so that 0.1 + 0.2 points reads as 0.3. */
export function roundPoints(points: number): number {
  return Math.round(points * 100) / 100;
}
