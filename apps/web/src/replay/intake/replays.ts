import { checkSize, fail, type Result, readTranscript } from "@pelman/core";
import { openReplays, type Replay, type Verification, type VerifyOptions } from "@pelman/verifier";

/** The games of a recording, and the verdict on them. */
export interface Replays {
  readonly replays: readonly Replay[];
  readonly verification: Verification;
}

/** Opens a recording, if it has boards and none has more cards than the page can lay out. */
export function openForPage(
  bytes: Uint8Array,
  maxCards: number,
  options?: VerifyOptions,
): Result<Replays> {
  // A transcript's first line is enough to refuse it, before a million picks are judged in vain.
  const [first] = readTranscript(bytes, maxCards);
  if (first?.kind === "unreadable" && first.problem.code === "too-many-cards") {
    return { ok: false, problem: first.problem };
  }
  const opened = openReplays(bytes, options);
  if (!opened.ok) return opened;
  const { replays, verification } = opened.value;
  for (const size of replays.map((replay) => checkSize(replay, maxCards)))
    if (!size.ok) return size;
  return replays.length > 0 ? opened : fail("no-board", verification.findings[0]?.message ?? "");
}
