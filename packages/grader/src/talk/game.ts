import {
  type Dialogue,
  type Ending,
  type Experiments,
  type Fault,
  type GameJudgement,
  judgeDialogue,
  type PyMatch,
  variantOf,
} from "@pelman/verifier";
import { PROGRAM_LIMITS, type Reply } from "../run/session.ts";
import { argsFor } from "./dialect.ts";
import type { Played } from "./player.ts";

/** A game, and what the judge made of it. */
export interface Game extends Played {
  readonly dialogue: Dialogue;
  /** What the program was started with, if anything. */
  readonly args?: readonly string[];
  readonly judgement: GameJudgement;
}

/** A fault that was seen, with the game that showed it. */
export interface Sighting {
  readonly fault: Fault;
  readonly game: Game;
}

/** What a program is held to. `timeout` is in seconds. */
export interface Terms {
  readonly assignment: PyMatch;
  readonly timeout: number;
  /** It was shown to deal the seed's board, so a card with another face is wrongly drawn. */
  readonly seeded?: boolean;
}

/** Puts a game before the judge that logs go before. */
export function judge(played: Played, terms: Terms, experiments: Experiments = {}): Game {
  const { setup, exchanges, end } = played;
  const variant = variantOf(terms.assignment);
  const dialogue = { ...setup, exchanges, end: endingOf(end, terms.timeout), experiments, variant };
  return {
    ...played,
    args: argsFor(terms.assignment, setup),
    dialogue,
    judgement: judgeDialogue(dialogue, terms.assignment),
  };
}

/** A game as it stood after so many turns, judged anew. */
export function cutTo(
  game: Game,
  turns: number,
  terms: Terms,
  culprit?: Experiments["culprit"],
): Game {
  const next = game.turns[turns];
  const exchanges = game.exchanges.slice(0, next?.after);
  const end = next ? ({ kind: "waiting", prompt: next.prompt } as const) : game.end;
  const played = { ...game, turns: game.turns.slice(0, turns), exchanges, end };
  return judge(played, terms, { ...game.dialogue.experiments, culprit });
}

/** The faults of a kind that a game was seen to have. */
export function sightingsIn(game: Game, kind: Fault["kind"] = "logic"): Sighting[] {
  return game.judgement.faults
    .filter((fault) => fault.kind === kind && fault.sure === "seen")
    .map((fault) => ({ fault, game }));
}

/** Whether a game drew boards that could all be read, or else stopped in a way that can be judged. */
export function isReadable({ judgement }: Game): boolean {
  return !judgement.unread && (judgement.held.size > 0 || judgement.faults.length > 0);
}

/** Whether a game could be read, and broke no rule of logic. */
export function isClean(game: Game): boolean {
  return isReadable(game) && sightingsIn(game).length === 0;
}

/** How a run stops, with the limit that it went past. */
export function endingOf(end: Reply["state"], timeout: number): Ending {
  switch (end.kind) {
    case "waiting":
      return { kind: "waiting" };
    case "hung":
      return { ...end, limit: timeout };
    case "flooded":
      return { ...end, limit: PROGRAM_LIMITS.outputBytes };
    case "crashed":
      return end.crash.error === "MemoryError"
        ? { ...end, limit: PROGRAM_LIMITS.memoryBytes }
        : end;
    case "exited":
      return end;
  }
}
