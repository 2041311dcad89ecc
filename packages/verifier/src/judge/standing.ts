import { type GameName, type Rule, type RuleStatus, rulesOf } from "../rule.ts";

/**
 * Why Pelman cannot tell whether a rule held. `unclear`: it was reached, but too little can be read
 * to pass it. `suspect`: one way of reading breaks it, and another does not.
 */
export type Doubt = "unclear" | "suspect";

/** Where every rule stands. It has no points. */
export interface Standing {
  /** Present unless the game is PyMatch. A rule that this game lacks is in none of the rest. */
  readonly game?: GameName;
  readonly rules: Readonly<Record<Rule, RuleStatus>>;
  /** For each rule that is `untested`, a sentence that says why. */
  readonly untested: Readonly<Partial<Record<Rule, string>>>;
  /** The untested rules that were reached, and that a person could settle by reading. */
  readonly doubts: Readonly<Partial<Record<Rule, Doubt>>>;
}

/** One piece of evidence on one rule. */
export type Showing =
  | { readonly kind: "passed" | "failed" }
  | { readonly kind: Doubt | "blocked" | "unreached"; readonly why: string };

/** From the weakest up. One breach outweighs any number of passes, and so does a suspected one. */
const WEIGHTS: readonly Showing["kind"][] = [
  "unreached",
  "blocked",
  "unclear",
  "passed",
  "suspect",
  "failed",
];

const UNREACHED: Showing = { kind: "unreached", why: "No game reached it." };

/** The weightier of two showings; of equals, the first. */
export function weightier(a: Showing | undefined, b: Showing): Showing {
  return a && WEIGHTS.indexOf(a.kind) >= WEIGHTS.indexOf(b.kind) ? a : b;
}

/** The standing that has this showing for each rule of a game. */
export function standingOf(
  showingOf: (rule: Rule) => Showing | undefined,
  game: GameName = "pymatch",
): Standing {
  const rules = {} as Record<Rule, RuleStatus>;
  const untested: Partial<Record<Rule, string>> = {};
  const doubts: Partial<Record<Rule, Doubt>> = {};
  for (const rule of rulesOf(game)) {
    const showing = showingOf(rule) ?? UNREACHED;
    rules[rule] = "why" in showing ? "untested" : showing.kind;
    if ("why" in showing) untested[rule] = showing.why;
    if (showing.kind === "unclear" || showing.kind === "suspect") doubts[rule] = showing.kind;
  }
  return { ...(game !== "pymatch" && { game }), rules, untested, doubts };
}

/** What several recordings of one program show together. With none, every rule is unreached. */
export function combineStandings(standings: readonly Standing[], game?: GameName): Standing {
  return standingOf(
    (rule) =>
      standings
        .filter(({ rules }) => rule in rules)
        .map(({ rules, untested, doubts }): Showing => {
          const status = rules[rule];
          if (status !== "untested") return { kind: status };
          return { kind: doubts[rule] ?? "unreached", why: untested[rule] as string };
        })
        .reduce<Showing | undefined>(weightier, undefined),
    game,
  );
}
