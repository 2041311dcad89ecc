import { expect, test } from "vitest";
import { evidenceOf } from "./evidence.ts";

const guess = (chance: number, outcome: string, seat = 0) => ({ chance, outcome, seat });
/** The mean of the shares 0.05, 0.1, 0.25, 0.5, 0.75, 0.9 and 1. */
const MEAN_SHARE = 3.55 / 7;

test("a match on a chance of 1 in 11 is likelier by 10 for each share of cards known", () => {
  expect(10 ** evidenceOf([guess(1 / 11, "found")], 1)).toBeCloseTo(1 + 10 * MEAN_SHARE, 10);
});

test("a miss counts against every share, and rules out knowing all", () => {
  const ratios = [0.05, 0.1, 0.25, 0.5, 0.75, 0.9].map((share) => (1 - share) * (1 + 99 * share));
  const evidence = evidenceOf([guess(0.5, "miss"), guess(0.01, "open")], 1);
  expect(10 ** evidence).toBeCloseTo(ratios.reduce((a, b) => a + b) / 7, 10);
});

test("later misses do not wash out a run of matches", () => {
  const run = [guess(0.01, "found"), guess(0.01, "found")];
  expect(evidenceOf([...run, guess(0.5, "miss")], 1)).toBe(evidenceOf(run, 1));
});

test("a pick that was certain either way says nothing", () => {
  const lucky = guess(0.1, "found");
  expect(evidenceOf([guess(0, "miss"), guess(1, "found"), lucky], 1)).toBe(evidenceOf([lucky], 1));
});

test("each of two players is weighed apart, and counts for half", () => {
  const alone = evidenceOf([guess(0.01, "found")], 1);
  const evidence = evidenceOf([guess(0.5, "miss", 0), guess(0.01, "found", 1)], 2);
  expect(10 ** evidence).toBeCloseTo(10 ** alone / 2, 10);
});

test("a ratio too large for a number keeps its logarithm", () => {
  const picks = Array.from({ length: 200 }, () => guess(0.001, "found"));
  expect(evidenceOf(picks, 1)).toBeCloseTo(600 - Math.log10(7), 6);
});
