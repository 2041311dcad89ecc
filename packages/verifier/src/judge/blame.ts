import { RULE_NAMES, type Rule } from "../rule.ts";
import type { Fault } from "./fault.ts";

/** A fault that stands, and the rule that it follows from if it costs nothing. */
export interface Charge<F extends Fault = Fault> {
  readonly fault: F;
  readonly follows?: Rule;
}

/** Where two faults could each explain the other, the earlier of these gives way. */
export const YIELDING: readonly Rule[] = [
  "redraw",
  "win",
  "runs",
  "repick",
  "reveal",
  "cover",
  "complete",
  "count",
];

/**
 * Charges each bug of a log once. A log allows no experiments, so only a table explains one fault
 * by another: it comes after a fault that upset the game, or it names a charged rule as its rival.
 * Gives one charge for each rule that has a fault.
 */
export function blame<F extends Fault>(faults: readonly F[]): Charge<F>[] {
  const own = (rule: Rule): F[] => faults.filter((fault) => fault.rule === rule && !fault.after);
  const charged = new Set(RULE_NAMES.filter((rule) => own(rule).length > 0));
  const rivalOf = ({ rivals, rule }: F): Rule | undefined =>
    // A wrong count is the first sign of a round that will end wrongly.
    [...rivals, ...(rivals.includes("complete") ? (["count"] as const) : [])].find(
      (rival) => rival !== rule && charged.has(rival),
    );
  const explainers = new Map<Rule, Rule>();
  for (const rule of YIELDING) {
    const [first] = own(rule);
    if (!first || !own(rule).every(rivalOf)) continue;
    explainers.set(rule, rivalOf(first) as Rule);
    charged.delete(rule);
  }
  const rootOf = (rule: Rule): Rule => {
    const explainer = explainers.get(rule);
    return explainer ? rootOf(explainer) : rule;
  };

  return RULE_NAMES.flatMap((rule): Charge<F>[] => {
    const direct = own(rule);
    const [first = faults.find((fault) => fault.rule === rule)] = direct;
    if (!first) return [];
    if (!charged.has(rule)) return [{ fault: first, follows: rootOf(first.after ?? rule) }];
    // The plainest is the one that leaves the fewest other rules in doubt.
    const unexplained = direct.filter((fault) => !rivalOf(fault));
    const fewest = Math.min(...unexplained.map(({ rivals }) => rivals.length));
    return [{ fault: unexplained.find(({ rivals }) => rivals.length === fewest) ?? first }];
  });
}
