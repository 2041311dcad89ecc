import type { Position, RecordedPick, Round, Size } from "@pelman/core";
import type { Topic } from "../assignment.ts";
import type { Misdeal } from "../deal/misdeal.ts";
import type { Grid } from "../grid.ts";
import type { Halt, Oddity, Sureness } from "../observation.ts";
import { type FindingKind, RULES, type Rule } from "../rule.ts";

interface Nature {
  readonly rule: Rule;
  /** Where it is not the rule's own. */
  readonly kind?: FindingKind;
  /** It leaves the program's game other than the rule's, and so explains what goes wrong later. */
  readonly upsets?: true;
  /** It is a matter of drawing, which no earlier fault explains. */
  readonly apart?: true;
}

/** All that can go wrong. The names are stable: scripts may rely on them. */
export const CODES = {
  "wrong-size": { rule: "shape", upsets: true },
  "starts-uncovered": { rule: "shape" },
  "position-refused": { rule: "shape", upsets: true },
  "wrong-deal": { rule: "deal", apart: true },
  "other-file": { rule: "deal", apart: true },
  "card-not-shown": { rule: "reveal" },
  "wrong-card-hidden": { rule: "reveal", apart: true },
  "open-card-hidden": { rule: "reveal" },
  "pick-ignored": { rule: "reveal", upsets: true },
  "other-card-turned": { rule: "reveal", upsets: true },
  "extra-card-turned": { rule: "reveal", upsets: true },
  "card-changes": { rule: "reveal", upsets: true },
  "wrong-count": { rule: "count" },
  "no-count": { rule: "count" },
  "round-ends-early": { rule: "complete", upsets: true },
  "round-goes-on": { rule: "complete", upsets: true },
  "match-taken-as-miss": { rule: "complete", upsets: true },
  "miss-stays-up": { rule: "cover", upsets: true },
  "miss-taken-as-match": { rule: "cover", upsets: true },
  "missed-card-back": { rule: "cover", upsets: true },
  "missed-card-refused": { rule: "cover", upsets: true },
  "missed-round-goes-on": { rule: "cover", upsets: true },
  "found-card-covered": { rule: "cover", upsets: true },
  "no-redraw": { rule: "redraw", apart: true },
  "repick-changes-board": { rule: "repick", upsets: true },
  "repick-changes-count": { rule: "repick", upsets: true },
  "repick-starts-round": { rule: "repick", upsets: true },
  "repick-ends-round": { rule: "repick", upsets: true },
  "repick-stops-program": { rule: "repick", upsets: true },
  "repick-upsets-game": { rule: "repick", upsets: true },
  "ends-early": { rule: "win" },
  "never-ends": { rule: "win" },
  crash: { rule: "runs" },
  hang: { rule: "runs" },
  flood: { rule: "runs" },
  "no-game": { rule: "runs" },
  "no-build": { rule: "runs" },
  "other-wording": { rule: "wording" },
  "missing-sentence": { rule: "wording" },
  "other-answers": { rule: "wording" },
  "false-sentence": { rule: "wording", kind: "advice" },
  "other-layout": { rule: "layout" },
  "no-first-board": { rule: "layout" },
  "nonsense-stops-program": { rule: "bad-input" },
  "nonsense-changes-board": { rule: "bad-input" },
  "misread-file": { rule: "symbols" },
  "not-pairs": { rule: "deal", apart: true },
  "never-shuffled": { rule: "deal", apart: true },
  "miss-not-shown": { rule: "reveal", apart: true },
  "face-changes": { rule: "reveal", upsets: true },
  "pair-not-kept": { rule: "complete", upsets: true },
  "miss-not-covered": { rule: "cover", upsets: true },
  "pair-covered": { rule: "cover", upsets: true },
  "repick-leaves-card-up": { rule: "repick", upsets: true },
  "repick-covers-pair": { rule: "repick", upsets: true },
  "repick-scores": { rule: "repick", upsets: true },
  "repick-ends-game": { rule: "repick", upsets: true },
  "win-called-loss": { rule: "win" },
  "misrecorded-symbol": { rule: "deal" },
  "misrecorded-count": { rule: "count" },
  "misrecorded-outcome": { rule: "complete" },
  "recorded-repick": { rule: "repick" },
  "pick-after-win": { rule: "win" },
  "pick-off-board": { rule: "transcript" },
  "time-runs-back": { rule: "transcript" },
  "malformed-line": { rule: "transcript" },
  "stops-short": { rule: "transcript", kind: "advice" },
} as const satisfies Record<string, Nature>;

/** A stable name for what went wrong. */
export type Code = keyof typeof CODES;

/** What is known of a code, whatever the case. */
export function natureOf(code: Code): Nature {
  return CODES[code];
}

/** What a pick did, by the rule. */
export type Truth =
  | ({ readonly kind: "open" } & Round)
  | { readonly kind: "found"; readonly symbol: string }
  | { readonly kind: "miss"; readonly sought: string };

/** The facts of a fault, for the codes that have any. */
interface Facts {
  "wrong-size": { asked: Size; drawn: Size };
  "wrong-deal": { card: Position; shown: string; due: string };
  "misread-file": Facts["wrong-deal"];
  "other-file": { opened: string; named: string };
  "open-card-hidden": { card: Position };
  "other-card-turned": { card: Position };
  "extra-card-turned": { card: Position };
  "card-changes": { card: Position; shown: string; due: string };
  "wrong-count": { told: number; quote?: string; round: Round };
  "no-count": { round: Round };
  "round-ends-early": { round: Round };
  "round-goes-on": { symbol: string };
  "match-taken-as-miss": { symbol: string };
  "miss-stays-up": { card: Position; miss: string };
  "miss-taken-as-match": { miss: string; shown: string; sought: string };
  "missed-card-back": { card: Position };
  "found-card-covered": { card: Position };
  "repick-changes-count": { from: number; to: number };
  "repick-stops-program": { halt: Halt };
  "repick-upsets-game": { repick: string; effect: Fault };
  "ends-early": { found: number; cards: number };
  crash: { halt: Halt };
  hang: { halt: Halt };
  flood: { halt: Halt };
  "no-game": { asked: boolean };
  "no-build": { errors: readonly string[] };
  "other-wording": { quote: string };
  "missing-sentence": { topic: Topic; symbol?: string };
  "other-answers": { takes: readonly string[]; sample: readonly string[] };
  "false-sentence": { quote: string; truth: Truth };
  "other-layout": { oddity: Oddity };
  "nonsense-stops-program": { halt: Halt };
  "not-pairs": { face: string; copies: number };
  "miss-not-shown": { turn: readonly string[]; which: "first" | "second" | "both" };
  "face-changes": { was: string; now: string };
  "pair-not-kept": { turn: readonly string[] };
  "miss-not-covered": { turn: readonly string[] };
  "pair-covered": { turn: readonly string[] };
  "repick-leaves-card-up": { repick: string };
  "repick-covers-pair": { repick: string };
  "repick-scores": { repick: string; told: number; due: number };
  "repick-ends-game": { repick: string; found: number; cards: number };
  "win-called-loss": { quote: string };
  "misrecorded-symbol": { stated: RecordedPick; due: string };
  "misrecorded-count": { stated: RecordedPick; truth: Truth };
  "misrecorded-outcome": { stated: RecordedPick; truth: Truth };
  "time-runs-back": { from: number; to: number };
  "malformed-line": { problem: string };
  "stops-short": { format: "log" | "transcript" };
}

/** A mistake in a program that would explain a fault. */
export type Cause =
  | Misdeal["cause"]
  | "swapped"
  | "one-size"
  | "from-zero"
  | "from-one"
  | "negative-index"
  | "counts-picked";

/** Something that went wrong: its code, its facts, and where to look. */
export type Breach<C extends Code = Code> = {
  [K in C]: { readonly code: K } & (K extends keyof Facts ? Readonly<Facts[K]> : unknown);
}[C] & {
  readonly line?: number;
  /** The board that should have been shown, beside the one that was. */
  readonly boards?: { readonly expected: Grid; readonly shown: Grid };
  /** The frame by which it had happened, where it took another pick to show. */
  readonly since?: number;
  /** The mistakes that this game cannot tell apart, and that it tells from all the other usual ones. */
  readonly causes?: readonly Cause[];
};

/** A moment in a game, and what was amiss by then. */
export interface Moment {
  /** 0 before the first pick. */
  readonly frame: number;
  /** The line that was last typed. */
  readonly typed: string;
  readonly line?: number;
  /** An inferred fault is only a suspicion. */
  readonly sure: Sureness;
  /** The rule of an earlier fault that upset the game. */
  readonly after?: Rule;
  /** The rules under which one other fault, so far unseen, would explain this one. */
  readonly rivals: readonly Rule[];
}

/** A breach at a moment. */
export type Fault<C extends Code = Code> = Breach<C> &
  Moment & {
    readonly rule: Rule;
    readonly kind: FindingKind;
    /** It is the fault that it comes `after`, seen from another rule. */
    readonly entailed?: boolean;
  };

/** A breach as a fault under its own rule. */
export function faultOf(breach: Breach, moment: Moment): Fault {
  const { rule, kind = RULES[rule].kind } = natureOf(breach.code);
  // Breaches have so many shapes that V8 is several times slower to spread them.
  return Object.assign({ rule, kind }, moment, breach, { line: breach.line ?? moment.line });
}
