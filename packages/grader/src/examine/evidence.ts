import { RULES, type Rule, type Standing, standingOf } from "@pelman/verifier";
import { type Effect, isRefusal } from "../plan/move.ts";
import { isSmaller } from "../shrink/shrinker.ts";
import { type Fault, faultsOf, isSquare, type Judged } from "./judged.ts";

const RULE_NAMES = Object.keys(RULES) as Rule[];

/** Faults that leave a program in a state of its own: what sets each off, and what it may mimic. */
const SOURCES: readonly { source: Rule; triggers: Effect[]; mimics: Rule[] }[] = [
  {
    source: "cover",
    triggers: ["miss"],
    mimics: ["reveal", "count", "complete", "redraw", "repick", "win"],
  },
  { source: "complete", triggers: ["open", "found"], mimics: ["count", "cover", "win"] },
];

/** The rules that say best what swapped rows and columns lead to. */
const SIGNS_OF_SWAP: readonly Rule[] = ["shape", "win", "runs"];

/** How many times more often a fault must show than another, to be taken for its source. */
const DOMINANCE = 4;

/** What a program's games have shown, rule by rule. */
export class Evidence {
  readonly games: Judged[] = [];
  readonly #faults = new Map<Rule, Fault[]>();
  readonly #passed = new Set<Rule>();

  /** Counts a game. Style is judged only where the logic held, as a fault changes the words too. */
  add(game: Judged): void {
    this.games.push(game);
    const counts = (rule: Rule): boolean => game.clean || RULES[rule].kind !== "style";
    for (const fault of faultsOf(game)) if (counts(fault.finding.rule)) this.charge(fault);
    for (const rule of RULE_NAMES)
      if (game.rules[rule] === "passed" && counts(rule)) this.pass(rule);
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

  /**
   * A fault is charged once, but now and then a game shows only its after-effects. So a rule is let
   * off if it broke rarely, and only downstream of a fault that shows all the time; or only on
   * oblong boards, when a plainer fault is confined to them too.
   */
  dropEchoes(): void {
    const oblong = [...this.#faults]
      .filter(([rule, faults]) => canEcho(rule) && !faults.some(({ game }) => isSquare(game)))
      .map(([rule]) => rule);
    if (oblong.some((rule) => SIGNS_OF_SWAP.includes(rule))) {
      for (const rule of oblong) if (!SIGNS_OF_SWAP.includes(rule)) this.#faults.delete(rule);
    }
    // A program that cannot find a symbol's only copy cannot win with one either.
    if (this.#faults.has("complete") && this.faults("win").every(endsWithSingle)) {
      this.#faults.delete("win");
    }
    for (const { source, triggers, mimics } of SOURCES) {
      const isDownstream = ({ game, turns }: Fault): boolean =>
        game.turns
          .slice(0, Math.max(0, turns - 1))
          .some(({ effect }) => effect && triggers.includes(effect));
      for (const [rule, faults] of this.#faults) {
        const rare = faults.length * DOMINANCE <= this.faults(source).length;
        if (mimics.includes(rule) && rare && faults.every(isDownstream)) this.#faults.delete(rule);
      }
    }
  }

  /** The smallest fault under each rule that has one, in the rules' order. */
  smallest(): Fault[] {
    return RULE_NAMES.flatMap((rule) => {
      const [first, ...others] = this.faults(rule);
      return first
        ? others.reduce((best, fault) => (isSmaller(fault, best) ? fault : best), first)
        : [];
    });
  }

  /** One game that breaks a rule outweighs any number that keep it. */
  get standing(): Standing {
    return standingOf((rule) => {
      if (this.#faults.has(rule)) return { kind: "failed" };
      return this.#passed.has(rule) ? { kind: "passed" } : undefined;
    });
  }
}

function endsWithSingle({ game }: Fault): boolean {
  const effects = game.turns.map(({ effect }) => effect).filter((effect) => !isRefusal(effect));
  return effects.at(-1) === "won" && effects.at(-2) !== "open";
}

/** The deal is settled before the first pick, so no other fault explains it. */
function canEcho(rule: Rule): boolean {
  return RULES[rule].kind === "logic" && rule !== "deal";
}
