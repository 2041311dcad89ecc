import { unwrap } from "@pelman/core";
import { RULE_NAMES, RULES, type Rule, type RuleStatus, type Verification } from "@pelman/verifier";
import type { GraderOptions, Program } from "../contract.ts";
import { openGrader } from "../run/node/index.ts";

export const LOGIC = RULE_NAMES.filter(
  (rule) => RULES[rule].kind === "logic" && rule !== "transcript",
);

/** The fixed games and a few generated ones, which must be enough to find each fixture's fault. */
export const QUICK = { timeout: 10, games: 24, suspects: false };

const usual = await openGrader(QUICK);

export async function grade(program: Program, options?: GraderOptions) {
  return unwrap(options ? await openGrader({ ...QUICK, ...options }) : usual).grade(program);
}

/** The rules of logic that have a status. */
export const logic = (result: Verification, status: RuleStatus) =>
  LOGIC.filter((rule) => result.rules[rule] === status);

export const finding = (result: Verification, rule: Rule) =>
  result.findings.find((one) => one.rule === rule);

/** The rules that cost points. */
export const charged = (result: Verification) =>
  logic(result, "failed").filter((rule) => !finding(result, rule)?.follows);
