import { count, fail, ok, type Result, type Source } from "@pelman/core";
import { openRecording } from "./input/recording.ts";
import { LogReader } from "./read/log.ts";
import { judgeTranscript } from "./read/transcript.ts";
import { MOST_REPLAYED, Reels } from "./replay/kept-games.ts";
import { Playback } from "./replay/playback.ts";
import type { Replay } from "./replay/replay.ts";
import { Ledger } from "./result/ledger.ts";
import type { Verification, VerifyOptions } from "./result/verification.ts";

/** Judges a transcript or a console log. Any bytes get a verdict. */
export function verify(source: Source, options: VerifyOptions = {}): Verification {
  return judgeRecording(source, options);
}

/** The verdict on a file that could not be opened at all. */
export function unreadable(reason: string): Verification {
  const ledger = new Ledger();
  ledger.giveUp(reason);
  return ledger.close();
}

/** Each game of a recording, faulty ones too, to step through. */
export function openReplays(
  source: Source,
  options: VerifyOptions = {},
): Result<{ replays: readonly Replay[]; verification: Verification }> {
  const reels = new Reels();
  const verification = judgeRecording(source, options, reels);
  if (verification.reason) return fail("unreadable", verification.reason);
  if (reels.overflowed) {
    return fail(
      "too-long",
      `A replay is limited to ${count(MOST_REPLAYED, "pick")}; verify has no such limit.`,
    );
  }
  const replays = reels.all.map((reel, game) => {
    const findings = verification.findings.filter(({ at }) => (at?.game ?? game) === game);
    return new Playback(reel, findings);
  });
  return ok({ replays, verification });
}

function judgeRecording(source: Source, options: VerifyOptions, reels?: Reels): Verification {
  const opened = openRecording(source);
  if (!opened.ok) return unreadable(opened.problem.message);
  const recording = opened.value;
  const ledger = new Ledger();
  if (recording.format === "transcript") judgeTranscript(recording.source, ledger, reels);
  else new LogReader(recording.text, options, ledger, reels).read();
  return ledger.close(ledger.games > 0 ? recording.format : undefined, options.strict);
}
