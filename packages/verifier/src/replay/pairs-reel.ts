import type { Size } from "@pelman/core";
import type { Turn } from "../judge/pairs/course.ts";
import type { PairsGame, PairsStep, Sight } from "../observation.ts";
import { EVEN_PACE_MS } from "./reel.ts";

/** A pick, its time, and the board that the program drew for it. */
export interface Shot extends Pick<PairsStep, "typed" | "cards"> {
  readonly sight: Sight;
  readonly t: number;
}

/** One game of a log of pairs, as plain data. */
export interface PairsReel extends Size {
  readonly shots: readonly Shot[];
  readonly turns: readonly Turn[];
  /** Where each frame begins in the file, or 0. */
  readonly lines: readonly number[];
  readonly lastLine: number;
  readonly timed: boolean;
}

/** What a replay needs of a game of pairs, and of the turns that the judge took it to have. */
export function pairsReelOf(
  { board, steps }: Pick<PairsGame, "board" | "steps">,
  turns: readonly Turn[],
): PairsReel {
  const { rows, cols, covers } = board;
  const began = steps[0]?.t ?? 0;
  let drawn: Sight = covers.map(() => null);
  let time = -EVEN_PACE_MS;
  const shots = steps.map(({ typed, cards, boards, t }, index) => {
    const sights = index === 0 ? [] : boards.map(({ sight }) => sight);
    drawn = sights.at(-1) ?? drawn;
    time = Math.max(time, t === undefined ? time + EVEN_PACE_MS : t - began);
    const sight = sights.find((shown) => cards.some((cell) => shown[cell])) ?? drawn;
    return { typed, cards, sight, t: time };
  });
  return {
    rows,
    cols,
    shots,
    timed: steps.some(({ t }) => t !== undefined),
    // A chain of turns is too deep for a worker to send.
    turns: turns.map((turn) => ({ ...turn, before: undefined })),
    lines: steps.map(({ line, boards }) => line ?? boards[0]?.line ?? 0),
    lastLine: (steps.at(-1)?.boards.at(-1)?.line ?? 0) + rows - 1,
  };
}
