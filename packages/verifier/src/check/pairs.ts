import { PAIRS } from "../assignment.ts";
import type { PairsDialogue } from "../input/dialogue.ts";
import { judgePairs, type PairsJudgement } from "../judge/pairs/game.ts";
import { judgeReadings, judgeTogether } from "../judge/pairs/log.ts";
import { followed } from "../judge/pairs/referee.ts";
import type { PairsGame } from "../observation.ts";
import { BoardPattern } from "../read/pairs/board-pattern.ts";
import { readPairsLog } from "../read/pairs/log/log.ts";
import { partsOf, readPairsStep } from "../read/pairs/onlooker.ts";
import type { KeptGames } from "../replay/kept-games.ts";
import { pairsReelOf } from "../replay/pairs-reel.ts";
import type { Ledger } from "../result/ledger.ts";
import type { VerifyOptions } from "../result/verification.ts";

const UNSHUFFLED =
  "A log cannot show that the cards are shuffled, so deal passes on the pairs alone.";
/** So many characters of a log tell whether it is of pairs. */
const GLANCE = 8000;

/** Judges one game of pairs with a running program, just as `verify` does once it is saved. */
export function judgePairsDialogue(dialogue: PairsDialogue): PairsJudgement {
  const { end, terms } = dialogue;
  const stops = end.kind !== "waiting" && end.kind !== "cut";
  return judgePairs(followed(readSaved(dialogue), stops), end, terms);
}

/** Enters each game of a log of pairs, or the one that Pelman saved. */
export function checkPairs(
  log: string | PairsDialogue,
  { assignment, input }: VerifyOptions,
  ledger: Ledger,
  kept?: KeptGames,
): void {
  const enter = (game: Pick<PairsGame, "board" | "steps">, judgement: PairsJudgement): void => {
    ledger.add(judgement);
    kept?.reels.push(pairsReelOf(game, judgement.turns));
  };
  if (typeof log !== "string") {
    enter(readSaved(log), judgePairsDialogue(log));
    return;
  }
  const {
    games,
    obstacle,
    strayCrash = false,
  } = readPairsLog(log, assignment?.game === "pairs" ? assignment : PAIRS, input);
  if (obstacle) ledger.giveUp(obstacle.reason, obstacle.line);
  const judgements = obstacle ? [] : judgeTogether(games.map(judgeReadings), strayCrash);
  for (const [index, judgement] of judgements.entries())
    enter(games[index]?.[0] as PairsGame, judgement);
  if (judgements.some(({ held }) => held.has("deal"))) ledger.note(UNSHUFFLED);
}

/** Whether a log begins with turns of two cards each. */
export function isPairsLog(log: string): boolean {
  const [readings] = readPairsLog(log.slice(0, GLANCE), PAIRS).games;
  const judgement = readings && judgeReadings(readings);
  return judgement !== undefined && judgement.lost === undefined && judgement.landed >= 4;
}

function readSaved({ sketch, exchanges }: PairsDialogue): Pick<PairsGame, "board" | "steps"> {
  const board = new BoardPattern(sketch);
  return { board, steps: partsOf(exchanges).map((part) => readPairsStep(part, board)) };
}
