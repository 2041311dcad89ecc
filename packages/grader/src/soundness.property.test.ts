import { runs } from "@pelman/testkit";
import { RULE_NAMES, RULES } from "@pelman/verifier";
import fc from "fast-check";
import { expect, test } from "vitest";
import { students } from "../../verifier/src/testing/class.ts";
import { areApart, faultsShown, slips } from "../../verifier/src/testing/shown.ts";
import { FAULTS, type Slip } from "../../verifier/src/testing/student.ts";
import { needs } from "./testing/programs.ts";
import { gradeReal, gradeSimulated, type StudentGame } from "./testing/students.ts";

const LOGIC = RULE_NAMES.filter((rule) => RULES[rule].kind === "logic" && rule !== "transcript");
const MOST_UNTESTED = 0.03;
const OPTIONS = { games: 30, timeout: 20, suspects: false };

/** Faults that come about in one circumstance, as the effects of one slip would. */
const KINDRED: readonly (readonly Slip[])[] = [
  ["transposed", "countsOnSquare", "winsOnSquare"],
  [
    "keepsMissedPicks",
    "countsOnAfterMiss",
    "barsMissedCards",
    "coversFound",
    "neverCovers",
    "neverCompares",
  ],
];

const someSlips = fc.oneof(slips(0), slips(1), slips(1), slips(2), slips(2));

/** Checks a student's mark, and gives the rules that its games reach. */
async function check(grade: typeof gradeSimulated, style, faults: Slip[]) {
  const student = { ...style, faults };
  const games: StudentGame[] = [];
  const { verdict, findings, rules, untested } = await grade(student, games, OPTIONS);
  const logic = findings.filter(({ kind }) => kind === "logic");
  const charged = logic.filter(({ follows }) => !follows);
  const shown = new Set<Slip>();
  for (const { symbols, lines } of games) {
    if (shown.size === faults.length) break;
    for (const fault of faultsShown(student, symbols, lines)) shown.add(fault);
  }
  const report = JSON.stringify([logic.map(({ code, follows }) => [code, follows]), untested]);

  expect(verdict, report).toBe(faults.length === 0 ? "valid" : "invalid");
  expect(charged.length, report).toBeLessThanOrEqual(faults.length);
  for (const fault of shown) {
    expect(
      FAULTS[fault].filter((rule) => rules[rule] !== "passed"),
      report,
    ).not.toEqual([]);
  }
  if (faults.length === 1) expect(FAULTS[faults[0]], report).toContain(charged[0].rule);
  const kindred = KINDRED.some((kind) => faults.every((fault) => kind.includes(fault)));
  const settled = faults.every((fault) =>
    FAULTS[fault].every((rule) => rules[rule] !== "untested"),
  );
  if (shown.size === 2 && areApart(faults[0], faults[1]) && !kindred && settled) {
    expect(charged, report).toHaveLength(2);
  }

  // A program that crashes at every miss never reaches what comes after one.
  const beyond = faults.includes("crashesOnMiss") ? ["cover", "redraw"] : [];
  return LOGIC.filter((rule) => !beyond.includes(rule)).map((rule) => rules[rule]);
}

test("each fault of a program costs one rule, none that showed is passed, and few rules are untested", async () => {
  const reached: string[] = [];
  await fc.assert(
    fc.asyncProperty(students, someSlips, async (style, faults) => {
      reached.push(...(await check(gradeSimulated, style, faults)));
    }),
    { numRuns: Math.max(100, runs()) },
  );
  const untested = reached.filter((status) => status === "untested");
  expect(untested.length / reached.length).toBeLessThanOrEqual(MOST_UNTESTED);
});

test("so it is for a real process", async (context) => {
  needs(context, "Python");
  await fc.assert(
    fc.asyncProperty(students, someSlips, async (style, faults) => {
      await check(gradeReal, style, faults);
    }),
    { numRuns: runs(10) },
  );
});
