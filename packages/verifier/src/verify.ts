import {
  checkSetup,
  count,
  deal,
  fail,
  formatPosition,
  ok,
  quote,
  type Result,
  readTranscript,
  type Source,
} from "@pelman/core";
import { PYMATCH, type PyMatch } from "./assignment.ts";
import {
  type Dialogue,
  hasFooter,
  type PairsDialogue,
  parseDialogue,
  withoutFooter,
} from "./input/dialogue.ts";
import { openRecording } from "./input/recording.ts";
import { type Breach, faultOf } from "./judge/fault.ts";
import { type GameJudgement, judgeGame } from "./judge/game.ts";
import { judgePairs, type PairsJudgement } from "./judge/pairs/game.ts";
import { Referee } from "./judge/pairs/referee.ts";
import { TranscriptJudge } from "./judge/transcript.ts";
import type { ObservedGame, Step } from "./observation.ts";
import { readDialogue } from "./read/dialogue.ts";
import { type LogEntry, LogReader } from "./read/log.ts";
import { BoardPattern } from "./read/pairs/board-pattern.ts";
import { partsOf, readPairsStep } from "./read/pairs/onlooker.ts";
import { KeptGames, MOST_REPLAYED } from "./replay/kept-games.ts";
import { Playback } from "./replay/playback.ts";
import type { Replay } from "./replay/replay.ts";
import { Ledger } from "./result/ledger.ts";
import type { Verification, VerifyOptions } from "./result/verification.ts";
import type { GameName } from "./rule.ts";

const CHANGED_EXAMPLE =
  "This log has been changed since Pelman saved it, so it was read as plain text; how the program stopped may be lost.";

/** Judges a transcript or a console log. Any bytes get a verdict. */
export function verify(source: Source, options: VerifyOptions = {}): Verification {
  return judgeRecording(source, options);
}

/** Judges one game with a running program, just as `verify` does once it is saved. */
export function judgeDialogue(dialogue: Dialogue, assignment: PyMatch): GameJudgement {
  return judgeGame(readDialogue(dialogue, assignment), assignment);
}

/** The same, for a game of pairs. */
export function judgePairsDialogue({
  sketch,
  exchanges,
  end,
  terms,
}: PairsDialogue): PairsJudgement {
  const pattern = new BoardPattern(sketch);
  const referee = new Referee(pattern);
  const parts = partsOf(exchanges);
  const stops = end.kind !== "waiting" && end.kind !== "cut";
  for (const part of parts)
    referee.take(readPairsStep(part, pattern), stops && part === parts.at(-1));
  return judgePairs(referee, end, terms);
}

/** The verdict on a file that could not be opened at all. */
export function unreadable(reason: string, game?: GameName): Verification {
  const ledger = new Ledger(game);
  ledger.giveUp(reason);
  return ledger.close();
}

/** Each game of a recording, faulty ones too, to step through. */
export function openReplays(
  source: Source,
  options: VerifyOptions = {},
): Result<{ replays: readonly Replay[]; verification: Verification }> {
  const kept = new KeptGames();
  const verification = judgeRecording(source, options, kept);
  if (verification.reason) return fail("unreadable", verification.reason);
  if (kept.overflowed) {
    return fail(
      "too-long",
      `A replay is limited to ${count(MOST_REPLAYED, "pick")}; verify has no such limit.`,
    );
  }
  const replays = kept.games.map((game, index) => {
    const findings = verification.findings.filter(({ at }) => (at?.game ?? index) === index);
    return new Playback(game, findings);
  });
  return ok({ replays, verification });
}

function judgeRecording(source: Source, options: VerifyOptions, kept?: KeptGames): Verification {
  const game = options.assignment?.game;
  const opened = openRecording(source);
  if (!opened.ok) return unreadable(opened.problem.message, game);
  const recording = opened.value;
  const saved = recording.format === "log" ? parseDialogue(recording.text) : undefined;
  if (saved && "sketch" in saved) {
    const ledger = new Ledger("pairs");
    ledger.add(judgePairsDialogue(saved));
    return ledger.close("log", options.strict);
  }
  const ledger = new Ledger(recording.format === "log" ? game : undefined);
  if (recording.format === "transcript") judgeTranscript(recording.source, ledger, kept);
  else judgeLog(recording.text, saved, options, ledger, kept);
  return ledger.close(ledger.games > 0 ? recording.format : undefined, options.strict);
}

function judgeLog(
  text: string,
  dialogue: Dialogue | undefined,
  options: VerifyOptions,
  ledger: Ledger,
  kept?: KeptGames,
): void {
  const assignment = options.assignment?.game === "pymatch" ? options.assignment : PYMATCH;
  if (!dialogue && hasFooter(text)) ledger.note(CHANGED_EXAMPLE);
  const entries: Iterable<LogEntry> = dialogue
    ? [{ kind: "game", game: readDialogue(dialogue, assignment) }]
    : new LogReader(withoutFooter(text), options, assignment).read();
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
  const steps: Step[] = [];
  const judgement = judgeGame(
    game,
    assignment,
    kept && ((step) => kept.admits() && steps.push(step)),
  );
  const { dealing, faults, unread, sample } = judgement;
  const { board, setup, fit } = dealing;
  if (kept) {
    const checked = setup && !game.variant ? checkSetup(setup) : undefined;
    const header = checked?.ok ? { setup: checked.value } : undefined;
    kept.games.push({ board, header, opening: steps.shift(), steps });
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
  if (!unread) return;
  const reason = `${quote(unread.quote)} is part of a board that cannot be read.`;
  // A misread file can leave empty symbols, and rows of those are blank.
  const explained = faults.some(
    ({ kind, code, sure }) => sure === "seen" && (kind === "logic" || code === "misread-file"),
  );
  if (explained) ledger.note(`Judging stopped early: ${reason}`);
  else ledger.giveUp(reason, unread.line);
}

/** Judges each game of a transcript as its lines arrive. Only `kept` holds on to the picks. */
function judgeTranscript(source: Source, ledger: Ledger, kept?: KeptGames): void {
  let judge: TranscriptJudge | undefined;
  let frame = 0;
  /** With a pick missing, every later one would seem wrong. */
  let broken = false;
  const finish = (): void => {
    const { picks = 0, won = false } = judge?.game ?? {};
    if (judge) ledger.add({ held: judge.held, picks, won: won && !broken });
  };
  const charge = (breach: Breach, line: number, typed?: string): void => {
    const moment = { frame, typed: typed ?? "", line, sure: "seen", rivals: [] } as const;
    ledger.charge(faultOf(breach, moment), typed !== undefined);
  };
  for (const entry of readTranscript(source)) {
    const { line } = entry;
    switch (entry.kind) {
      case "header": {
        finish();
        const board = deal(entry.header.setup);
        [judge, frame, broken] = [new TranscriptJudge(board), 0, false];
        if (kept?.admits()) kept.games.push({ board, header: entry.header, steps: [] });
        break;
      }
      case "pick": {
        frame++;
        const breach = broken ? undefined : judge?.check(entry.pick);
        if (breach) charge(breach, line, formatPosition(entry.pick));
        if (kept?.admits()) kept.games.at(-1)?.steps.push(entry.pick);
        break;
      }
      case "cut":
        charge({ code: "stops-short", format: "transcript" }, line);
        break;
      case "malformed":
        charge({ code: "malformed-line", problem: entry.problem.message }, line);
        broken = true;
        break;
      case "unreadable":
        ledger.giveUp(entry.problem.message, line > 1 ? line : undefined);
    }
  }
  finish();
}
