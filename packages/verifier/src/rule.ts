/** Only `logic` makes a verdict invalid; under `strict`, `style` does too. */
export type FindingKind = "logic" | "style" | "advice";

/** Every rule, in the order that reports list them. */
export const RULES = {
  shape: { kind: "logic", holds: "The board has the size asked for, and starts covered." },
  deal: { kind: "logic", holds: "The seed's symbols fill the board a row at a time." },
  reveal: { kind: "logic", holds: "A pick turns up that card and no other, match or not." },
  count: { kind: "logic", holds: "The player hears the true number of copies left." },
  complete: { kind: "logic", holds: "A round ends with its last copy, and not before." },
  cover: { kind: "logic", holds: "A miss covers the round's cards and leaves found ones up." },
  redraw: { kind: "logic", holds: "After a miss the covered board is drawn again." },
  repick: { kind: "logic", holds: "Picking a card that is up changes nothing." },
  win: { kind: "logic", holds: "The game ends with the last card found, and not before." },
  runs: { kind: "logic", holds: "Legal input brings no crash, hang or flood." },
  wording: { kind: "style", holds: "The text is the sample's." },
  layout: { kind: "style", holds: "Boards look like the sample's." },
  "bad-input": { kind: "advice", holds: "A position that makes no sense brings another prompt." },
  symbols: { kind: "advice", holds: "Any well-formed symbol file works." },
  transcript: { kind: "logic", holds: "A transcript's lines are well formed and in order." },
} as const satisfies Record<string, { kind: FindingKind; holds: string }>;

/** The name of a rule. */
export type Rule = keyof typeof RULES;

/** Every rule's name, in the order that reports list them. */
export const RULE_NAMES = Object.keys(RULES) as readonly Rule[];

/** `failed` was seen, and `passed` was seen to hold and never seen broken. All else is `untested`. */
export type RuleStatus = "passed" | "failed" | "untested";

/** The games that Pelman judges. */
export type GameName = "pymatch" | "pairs";

/** The rules that each game has, and what they ask of it. */
const HOLDS: Readonly<Record<GameName, Partial<Record<Rule, { readonly holds: string }>>>> = {
  pymatch: RULES,
  pairs: {
    shape: { holds: "The board has the size asked for, and starts covered." },
    deal: { holds: "Every face is there twice, and the cards are shuffled." },
    reveal: { holds: "Both cards of a turn are seen before they are covered." },
    complete: { holds: "A matching pair is found, and stays found." },
    cover: { holds: "A miss is covered again, and found cards stay up." },
    repick: { holds: "A card that is up, or picked twice, scores and changes nothing." },
    win: { holds: "The game ends with the last pair, and not before." },
    runs: RULES.runs,
    "bad-input": RULES["bad-input"],
  },
};

/** A game's rules, in the order that reports list them. */
export function rulesOf(game: GameName = "pymatch"): readonly Rule[] {
  return Object.keys(HOLDS[game]) as Rule[];
}

/** What a rule asks of a game, as a sentence. */
export function holdsIn(rule: Rule, game: GameName = "pymatch"): string {
  return (HOLDS[game][rule] ?? RULES[rule]).holds;
}
