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

/** A rule that no game reached is `untested`, never `passed`. */
export type RuleStatus = "passed" | "failed" | "untested";

/** A board as rows of symbols, with `.` for a covered card. */
export type Grid = readonly (readonly string[])[];

/** One way in which a recording or a program departs from a rule. */
export interface Finding {
  readonly rule: Rule;
  readonly kind: FindingKind;
  /** A stable name for what went wrong, such as `wrong-card-hidden`. */
  readonly code?: string;
  /** The rule whose fault explains this one. Such a finding costs no points. */
  readonly follows?: Rule;
  /** What happened and what should have, as a sentence. It may quote a student's text. */
  readonly message: string;
  /** Counted from 1, where the finding comes from a file. */
  readonly line?: number;
  /** Where a replay shows it: the index of the game in its file, and of the frame in that game. */
  readonly at?: { readonly game: number; readonly frame: number };
  /** The board that should have been shown, beside the one that was. */
  readonly boards?: { readonly expected: Grid; readonly shown: Grid };
  /** The mistake that would explain it, where the evidence fits one. */
  readonly cause?: string;
  /** From a running program: the lines typed, set-up included. */
  readonly inputs?: readonly string[];
  /** From a running program: the symbols in the file that it was given. */
  readonly symbols?: readonly string[];
}
