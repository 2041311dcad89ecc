import { type Finding, judgeDialogue, type Rule, type Verification } from "@pelman/verifier";
import { failureOf } from "./ending.ts";
import type { Played } from "./player.ts";

/** A game, and what the judge made of it. */
export interface Judged
  extends Played,
    Pick<Verification, "findings" | "rules" | "picks" | "won" | "reason"> {
  /** Whether it could be read, and broke no rule of logic. */
  readonly clean: boolean;
  /** The turns taken by its last fault; all of them if it could not be read. */
  readonly lastFault: number;
  /** Higher for a game that went further with fewer faults: what two ways of playing compete on. */
  readonly merit: number;
}

/** A finding, with the game that showed it and the turns that that took. */
export interface Fault {
  readonly finding: Finding;
  readonly game: Judged;
  readonly turns: number;
}

/**
 * Puts a game before the judge that logs go before. `timeout` is in seconds; `failing` are the
 * rules that the program is known to break with no re-pick to blame.
 */
export function judge(played: Played, timeout: number, failing: readonly Rule[]): Judged {
  const { setup, opening, turns, end } = played;
  const failed = failureOf(end, timeout);
  const { findings, rules, picks, won, reason } = judgeDialogue({
    ...setup,
    symbols: setup.file.symbols,
    symbolText: setup.file.text,
    failing,
    opening,
    turns,
    end: failed ? { failed } : end.kind === "waiting" ? "waiting" : "exited",
  });
  const faults = findings.filter(({ kind }) => kind === "logic");
  const clean = reason === undefined && faults.length === 0;
  const lastFault = Math.max(
    reason ? turns.length : 0,
    ...faults.map(({ at }) => at?.frame ?? turns.length),
  );
  const merit = reason
    ? 0
    : 1000 + 100 * picks + 10 * Number(rules.shape === "passed") - faults.length;
  return { ...played, findings, rules, picks, won, reason, clean, lastFault, merit };
}

/** Each of a game's findings, as a fault. */
export function faultsOf(game: Judged): Fault[] {
  return game.findings.map((finding) => ({
    finding,
    game,
    turns: finding.at?.frame ?? game.turns.length,
  }));
}
