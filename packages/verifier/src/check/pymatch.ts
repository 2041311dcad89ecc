import { checkSetup, count, quote } from "@pelman/core";
import { PYMATCH, type PyMatch } from "../assignment.ts";
import type { Dialogue } from "../input/dialogue.ts";
import { type GameJudgement, judgeGame } from "../judge/game.ts";
import type { ObservedGame } from "../observation.ts";
import { readDialogue } from "../read/dialogue.ts";
import { type LogEntry, LogReader } from "../read/log.ts";
import type { KeptGames } from "../replay/kept-games.ts";
import { noFrames, stepsInto } from "../replay/reel.ts";
import type { Ledger } from "../result/ledger.ts";
import type { VerifyOptions } from "../result/verification.ts";

const NEEDS_SYMBOLS =
  "This looks like a fault, but piped output runs its prompts into its boards, and may be misread without the symbol file; give it with --symbols.";

/** Judges one game with a running program, just as `verify` does once it is saved. */
export function judgeDialogue(dialogue: Dialogue, assignment: PyMatch): GameJudgement {
  return judgeGame(readDialogue(dialogue, assignment), assignment);
}

/** Enters each game of a PyMatch log, or the one that Pelman saved. */
export function checkPyMatch(
  log: string | Dialogue,
  options: VerifyOptions,
  ledger: Ledger,
  kept?: KeptGames,
): void {
  const assignment = options.assignment?.game === "pymatch" ? options.assignment : PYMATCH;
  const entries: Iterable<LogEntry> =
    typeof log === "string"
      ? new LogReader(log, options, assignment).read()
      : [{ kind: "game", game: readDialogue(log, assignment) }];
  let excuse: (LogEntry & { kind: "no-game" }) | undefined;
  for (const entry of entries) {
    if (entry.kind === "game") enterGame(entry.game, assignment, ledger, kept);
    else if (entry.kind === "note") ledger.note(entry.note);
    else if (entry.kind === "unreadable") ledger.giveUp(entry.reason, entry.line);
    else excuse ??= entry;
  }
  if (ledger.games === 0 && excuse) ledger.giveUp(excuse.reason, excuse.line);
}

function enterGame(
  game: ObservedGame,
  assignment: PyMatch,
  ledger: Ledger,
  kept?: KeptGames,
): void {
  const frames = noFrames();
  const keep = stepsInto(frames, game.drawn ?? game, game.questions[0]?.line);
  const judgement = judgeGame(game, assignment, kept && ((step) => kept.admits() && keep(step)));
  const { dealing, faults, unread, sample } = judgement;
  const { board, setup, fit } = dealing;
  if (kept) {
    const checked = setup && !game.variant ? checkSetup(setup) : undefined;
    const header = checked?.ok ? { setup: checked.value } : undefined;
    kept.reels.push({ ...frames, board, header, ownNotation: game.variant !== undefined });
  }
  // Pelman saves a game for a rule only after it has seen, in other games, whether that rule can hold.
  const vouched = game.experiments ? faults.map((fault) => ({ ...fault, entailed: true })) : faults;
  ledger.add({ ...judgement, faults: vouched });
  ledger.sample ||= sample;
  if (fit.kind === "proven" && fit.listed) {
    const list = count(fit.listed, "symbol");
    ledger.note(
      `The symbol file was not found; the deal fits a list of ${list}, which was inferred.`,
    );
  }
  const misplayed = faults.find(
    ({ kind, rule, sure }) =>
      sure === "seen" && kind === "logic" && rule !== "runs" && rule !== "shape",
  );
  if (game.frail && misplayed) ledger.giveUp(NEEDS_SYMBOLS, misplayed.line);
  if (!unread) return;
  const reason = `${quote(unread.quote)} is part of a board that cannot be read.`;
  // A misread file can leave empty symbols, and rows of those are blank.
  const explained = faults.some(
    ({ kind, code, sure }) => sure === "seen" && (kind === "logic" || code === "misread-file"),
  );
  if (explained) ledger.note(`Judging stopped early: ${reason}`);
  else ledger.giveUp(reason, unread.line);
}
