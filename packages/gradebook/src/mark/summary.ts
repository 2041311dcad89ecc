import { formatNumber } from "@pelman/core";
import { RULES, type Rule } from "@pelman/verifier";
import { counts, type Mark, rulesThat } from "./mark.ts";
import type { Rubric } from "./rubric.ts";

/** How a class did. Blank marks are in none of the figures but their own. */
export interface Summary {
  readonly submissions: number;
  readonly blank: number;
  readonly late: number;
  /** As percentages of the most that could be had. Absent where nobody has a mark. */
  readonly average?: { readonly mean: number; readonly median: number };
  /** How many marks fall in each tenth of the scale. Full marks are in the last. */
  readonly spread: readonly number[];
  /** Rules that someone failed, the commonest first; style and advice after those that count. */
  readonly mostFailed: readonly RuleTally[];
}

/** How many failed a rule, and whether it bears on a mark. */
export interface RuleTally {
  readonly rule: Rule;
  readonly failed: number;
  readonly counts: boolean;
}

const BANDS = 10;

/** The figures at the head of a report. */
export function summarise(marks: readonly Mark[], rubric: Rubric): Summary {
  const marked = marks.filter(({ score }) => score !== null);
  const shares = marked
    .filter(({ maxScore }) => maxScore > 0)
    .map(({ score, maxScore }) => (100 * (score ?? 0)) / maxScore)
    .sort((a, b) => a - b);
  const bandOf = (share: number): number => Math.min(BANDS - 1, Math.floor((share * BANDS) / 100));
  return {
    submissions: marks.length,
    blank: marks.length - marked.length,
    late: marks.filter(({ late }) => late).length,
    average: averageOf(shares),
    spread: Array.from(
      { length: BANDS },
      (_, band) => shares.filter((share) => bandOf(share) === band).length,
    ),
    mostFailed: tallyRules(marked, rubric),
  };
}

/** A summary's headline figures, each with its label. */
export function figuresOf({ submissions, average, late, blank }: Summary): [string, string][] {
  const percent = (value: number | undefined): string => (value === undefined ? "–" : `${value}%`);
  const figures: [string, string][] = [
    ["Submissions", formatNumber(submissions)],
    ["Mean", percent(average?.mean)],
    ["Median", percent(average?.median)],
  ];
  if (late > 0) figures.push(["Late", formatNumber(late)]);
  if (blank > 0) figures.push(["No mark", formatNumber(blank)]);
  return figures;
}

function averageOf(sorted: readonly number[]): Summary["average"] {
  if (sorted.length === 0) return undefined;
  const mean = (values: readonly number[]): number =>
    Math.round((10 * values.reduce((sum, value) => sum + value)) / values.length) / 10;
  const middle = (sorted.length - 1) / 2;
  return {
    mean: mean(sorted),
    median: mean(sorted.slice(Math.floor(middle), Math.ceil(middle) + 1)),
  };
}

function tallyRules(marks: readonly Mark[], rubric: Rubric): RuleTally[] {
  const failures = marks.flatMap((mark) => rulesThat("failed", mark));
  return (Object.keys(RULES) as Rule[])
    .map((rule) => ({
      rule,
      failed: failures.filter((failed) => failed === rule).length,
      counts: counts(rule, rubric),
    }))
    .filter(({ failed }) => failed > 0)
    .sort((a, b) => Number(b.counts) - Number(a.counts) || b.failed - a.failed);
}
