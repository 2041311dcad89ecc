import { RULES, type Rule, type RuleStatus } from "@pelman/verifier";
import { type Fault, faultsOf, type Judged } from "./judged.ts";
import { isSmaller } from "./shrinking.ts";

/** What a program's games have shown, rule by rule. */
export class Evidence {
  readonly games: Judged[] = [];
  readonly #faults = new Map<Rule, Fault[]>();
  readonly #passed = new Set<string>();

  /** Counts a game, with all that the judge found in it. */
  add(game: Judged): void {
    this.games.push(game);
    for (const fault of faultsOf(game)) this.charge(fault);
    for (const [rule, status] of Object.entries(game.rules))
      if (status === "passed") this.#passed.add(rule);
  }

  charge(fault: Fault): void {
    const { rule } = fault.finding;
    this.#faults.set(rule, [...this.faults(rule), fault]);
  }

  pass(rule: Rule): void {
    this.#passed.add(rule);
  }

  faults(rule: Rule): readonly Fault[] {
    return this.#faults.get(rule) ?? [];
  }

  /** The smallest fault under each rule that has one, in the rules' order. */
  smallest(): Fault[] {
    return (Object.keys(RULES) as Rule[]).flatMap((rule) => {
      const [first, ...others] = this.faults(rule);
      return first
        ? others.reduce((best, fault) => (isSmaller(fault, best) ? fault : best), first)
        : [];
    });
  }

  /** One game that breaks a rule outweighs any number that keep it. */
  get rules(): Record<Rule, RuleStatus> {
    const statusOf = (rule: Rule): RuleStatus =>
      this.#faults.has(rule) ? "failed" : this.#passed.has(rule) ? "passed" : "untested";
    const rules = Object.keys(RULES) as Rule[];
    return Object.fromEntries(rules.map((rule) => [rule, statusOf(rule)])) as Record<
      Rule,
      RuleStatus
    >;
  }
}
