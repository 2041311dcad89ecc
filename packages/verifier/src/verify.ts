import { count, fail, ok, type Result, type Source } from "@pelman/core";
import { checkPairs, isPairsLog } from "./check/pairs.ts";
import { checkPyMatch } from "./check/pymatch.ts";
import { checkTranscript } from "./check/transcript.ts";
import { hasFooter, parseDialogue, withoutFooter } from "./input/dialogue.ts";
import { openRecording } from "./input/recording.ts";
import { KeptGames, MOST_REPLAYED, replayOf } from "./replay/kept-games.ts";
import type { Replay } from "./replay/replay.ts";
import { Ledger } from "./result/ledger.ts";
import type { Verification, VerifyOptions } from "./result/verification.ts";
import type { GameName } from "./rule.ts";

const CHANGED_EXAMPLE =
  "This log has been changed since Pelman saved it, so it was read as plain text; how the program stopped may be lost.";
const PAIRS_HINT = "It looks like a game of pairs, which --assignment pairs reads.";

/** Judges a transcript or a console log. Any bytes get a verdict. */
export function verify(source: Source, options: VerifyOptions = {}): Verification {
  return judgeRecording(source, options);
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
  const replays = kept.reels.map((reel, game) => replayOf(reel, game, verification.findings));
  return ok({ replays, verification });
}

function judgeRecording(source: Source, options: VerifyOptions, kept?: KeptGames): Verification {
  const opened = openRecording(source);
  if (!opened.ok) return unreadable(opened.problem.message, options.assignment?.game);
  const recording = opened.value;
  if (recording.format === "log") return judgeLog(recording.text, options, kept);
  const ledger = new Ledger();
  checkTranscript(recording.source, ledger, kept);
  return ledger.close("transcript", options.strict);
}

/** An example that Pelman saved says which game it is of. For any other log, the assignment does. */
function judgeLog(text: string, options: VerifyOptions, kept?: KeptGames): Verification {
  const saved = parseDialogue(text);
  const log = saved ?? withoutFooter(text);
  const isPairs = saved ? "sketch" in saved : options.assignment?.game === "pairs";
  const ledger = new Ledger(isPairs ? "pairs" : "pymatch");
  if (!saved && hasFooter(text)) ledger.note(CHANGED_EXAMPLE);
  if (typeof log !== "string" && "sketch" in log) checkPairs(log, options, ledger, kept);
  else if (typeof log === "string" && isPairs) checkPairs(log, options, ledger, kept);
  else checkPyMatch(log, options, ledger, kept);
  const verification = ledger.close("log", options.strict);
  const { reason } = verification;
  const hints = reason && !options.assignment && typeof log === "string" && isPairsLog(log);
  return hints ? { ...verification, reason: `${reason} ${PAIRS_HINT}` } : verification;
}
