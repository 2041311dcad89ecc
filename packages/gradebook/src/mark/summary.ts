import { RULE_NAMES, type Rule } from "@pelman/verifier";
import { isProvisional, type Mark } from "./mark.ts";

/** How a class did. Blank marks are in none of the figures but their own. */
export interface Summary {
  readonly submissions: number;
  readonly blank: number;
  readonly late: number;
  readonly provisional: number;
  /** Absent where nobody has a mark. */
  readonly average?: Average;
  /** What the average becomes if every point in doubt is awarded. */
  readonly averageAtBest?: Average;
  /** How many marks fall in each tenth of the scale. Full marks are in the last. */
  readonly spread: readonly number[];
  /** Rules that someone failed: first those that cost most students points; last, style and advice. */
  readonly mostFailed: readonly RuleTally[];
}

/** As percentages of the most that could be had. */
export interface Average {
  readonly mean: number;
  readonly median: number;
}

/** How many failed a rule, and whether it bears on a mark. */
export interface RuleTally {
  readonly rule: Rule;
  /** What it asks of the game. */
  readonly holds: string;
  /** How many lost points to it. */
  readonly charged: number;
  /** How many failed it and lost none. */
  readonly costless: number;
  readonly counts: boolean;
}

const BANDS = 10;

/** The figures at the head of a report. */
export function summarise(marks: readonly Mark[]): Summary {
  const marked = marks.filter(({ score }) => score !== null);
  const sharesOf = (scoreOf: (mark: Mark) => number | null): number[] =>
    marked
      .filter(({ maxScore }) => maxScore > 0)
      .map((mark) => (100 * (scoreOf(mark) ?? 0)) / mark.maxScore)
      .sort((a, b) => a - b);
  const shares = sharesOf(({ score }) => score);
  const bandOf = (share: number): number => Math.min(BANDS - 1, Math.floor((share * BANDS) / 100));
  return {
    submissions: marks.length,
    blank: marks.length - marked.length,
    late: marks.filter(({ late }) => late).length,
    provisional: marks.filter(isProvisional).length,
    average: averageOf(shares),
    averageAtBest: averageOf(sharesOf(({ score, scoreAtBest }) => scoreAtBest ?? score)),
    spread: Array.from(
      { length: BANDS },
      (_, band) => shares.filter((share) => bandOf(share) === band).length,
    ),
    mostFailed: tallyRules(marks),
  };
}

function averageOf(sorted: readonly number[]): Average | undefined {
  if (sorted.length === 0) return undefined;
  const mean = (values: readonly number[]): number =>
    Math.round((10 * values.reduce((sum, value) => sum + value)) / values.length) / 10;
  const middle = (sorted.length - 1) / 2;
  return {
    mean: mean(sorted),
    median: mean(sorted.slice(Math.floor(middle), Math.ceil(middle) + 1)),
  };
}

function tallyRules(marks: readonly Mark[]): RuleTally[] {
  const failures = marks.flatMap(({ ruleMarks }) =>
    ruleMarks.filter(({ status }) => status === "failed"),
  );
  return RULE_NAMES.flatMap((rule): RuleTally[] => {
    const own = failures.filter((failure) => failure.rule === rule);
    const charged = own.filter(({ outcome }) => outcome === "charged").length;
    const counts = own.some((failure) => failure.counts);
    const costless = own.length - charged;
    return own[0] ? [{ rule, holds: own[0].holds, charged, costless, counts }] : [];
  }).sort(
    (a, b) =>
      b.charged - a.charged || Number(b.counts) - Number(a.counts) || b.costless - a.costless,
  );
}
