import { startGame, type Transcript } from "@pelman/core";
import { type Review, reviewGame } from "@pelman/strategy";
import type { Replay } from "@pelman/verifier";
import { nameOf } from "./narration.ts";

/** A review, lined up with its replay. */
export interface Commentary {
  readonly review: Review;
  readonly transcript: Transcript;
  /** The frame of each reviewed pick. A log's refused picks have frames too, and no review. */
  readonly frames: readonly number[];
}

/** The review of a replay's game, if it is legal and has a pick. */
export function commentaryOn(replay: Replay): Commentary | undefined {
  const { transcript } = replay;
  if (!transcript?.picks.length) return undefined;
  const reviewed = reviewGame(transcript);
  if (!reviewed.ok) return undefined;

  const game = startGame(transcript.setup);
  const frames = Array.from({ length: replay.frames }, (_, frame) => frame).filter(
    (frame) => game.pick(replay.frameAt(frame).picked ?? -1).kind !== "refused",
  );
  // Explanations quote these symbols, and should name the pictures as the rest of the page does.
  const picks = reviewed.value.picks.map(({ symbol, sought, ...pick }) => ({
    ...pick,
    symbol: nameOf(symbol),
    sought: sought && nameOf(sought),
  }));
  return { review: { ...reviewed.value, picks }, transcript, frames };
}
