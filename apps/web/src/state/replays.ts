import { checkSize, fail, type Problem, type Result, readTranscript } from "@pelman/core";
import { openReplays, type Replay, type Verification, type VerifyOptions } from "@pelman/verifier";
import { MAX_CARDS } from "./boards.ts";

/** The games of a recording, and the verdict on them. */
export interface Replays {
  readonly replays: readonly Replay[];
  readonly verification: Verification;
}

/** Opens a recording, if it has boards and the page can lay them out. */
export function openForPage(bytes: Uint8Array, options?: VerifyOptions): Result<Replays> {
  // A transcript's first line is enough to refuse it, before a million picks are judged in vain.
  const [first] = readTranscript(bytes, MAX_CARDS);
  if (first?.kind === "unreadable" && first.problem.code === "too-many-cards") {
    return tooLarge(first.problem);
  }
  const opened = openReplays(bytes, options);
  if (!opened.ok) return opened;
  const { replays, verification } = opened.value;
  for (const size of replays.map((replay) => checkSize(replay, MAX_CARDS))) {
    if (!size.ok) return tooLarge(size.problem);
  }
  const why = verification.findings[0]?.message ?? "";
  return replays.length > 0 ? opened : fail("no-board", `There is no board in it to show. ${why}`);
}

function tooLarge({ code, message }: Problem): Result<never> {
  return fail(code, `${message} In a terminal, try pelman replay.`);
}
