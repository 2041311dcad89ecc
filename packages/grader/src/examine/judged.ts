import { type Finding, judgeDialogue, type Rule, type Verification } from "@pelman/verifier";
import { isRefusal } from "../plan/move.ts";
import { failureOf } from "../run/ending.ts";
import type { Played } from "../talk/player.ts";

type Verdicts = Pick<Verification, "findings" | "rules" | "picks" | "won" | "reason">;

/** A game, and what the judge made of it. */
export interface Judged extends Played, Verdicts {
  /** Whether it could be read, and broke no rule of logic. */
  readonly clean: boolean;
  /** How many different cards turned up when they were picked. */
  readonly shown: number;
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
  const failure = failureOf(end, timeout);
  const { findings, rules, picks, won, reason, learnt } = judgeDialogue({
    ...setup,
    symbols: setup.file.symbols,
    symbolText: setup.file.text,
    failing,
    opening,
    turns,
    end: failure ? { failed: `It ${failure}.` } : end.kind === "waiting" ? "waiting" : "exited",
  });
  const clean = reason === undefined && findings.every(({ kind }) => kind !== "logic");
  const shown = learnt.filter(Boolean).length;
  return { ...played, findings, rules, picks, won, reason, clean, shown };
}

/** Each of a game's findings, as a fault. */
export function faultsOf(game: Judged): Fault[] {
  return game.findings.map((finding) => ({
    finding,
    game,
    turns: finding.at?.frame ?? game.turns.length,
  }));
}

/** Whether a game was on a board with as many rows as columns. */
export function isSquare({ setup }: Played): boolean {
  return setup.rows === setup.cols;
}

/** Whether a fault comes at or after a pick that should have been refused. */
export function followsRepick({ game, turns }: Fault): boolean {
  return game.turns.slice(0, turns).some(({ effect }) => isRefusal(effect));
}

/** Above 0 if one way of playing a game went further than another, or as far with fewer faults. */
export function compareGames(a: Judged, b: Judged): number {
  const merits = (game: Judged): number[] => [
    game.shown,
    Number(game.rules.shape === "passed"),
    Number(game.clean),
    game.picks,
    -game.findings.filter(({ kind }) => kind === "logic").length,
    // With no board to go by, the likelier form is the one of which more was taken.
    game.shown === 0 ? Math.min(game.exchanges.length, 3) : 0,
  ];
  const others = merits(b);
  return (
    merits(a)
      .map((merit, index) => merit - (others[index] as number))
      .find(Boolean) ?? 0
  );
}
