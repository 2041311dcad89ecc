import { positionOf, symbolOn } from "@pelman/core";
import type { Rule } from "@pelman/verifier";
import { isRefusal } from "../plan/move.ts";
import type { Game } from "../talk/game.ts";

const OF_A_ROUND = ["complete", "count", "win", "runs", "cover", "redraw"] as const;
const ANY = [
  "shape",
  "runs",
  "win",
  "reveal",
  "count",
  "complete",
  "cover",
  "redraw",
  "repick",
] as const;

/**
 * Things in a game that one slip of a program's may hang on, the most telling first. With each go the
 * rules that such a slip can break; the first of them that is broken is the one to charge.
 */
export const CIRCUMSTANCES = {
  /** A position with two digits has been typed. */
  "two-digits": ANY,
  /** The board is not square. */
  oblong: ANY,
  /** A card that is up has been picked. */
  repick: ["repick", "reveal", "count", "complete", "cover", "redraw", "win", "runs"],
  /** An earlier pick was a miss. */
  "after-miss": ["count", "complete", "cover", "win", "runs", "reveal", "repick"],
  /** A symbol's only copy has been picked. */
  single: OF_A_ROUND,
  /** A card of a group of more than two has been picked. */
  "large-group": OF_A_ROUND,
  /** An earlier pick found a group. */
  "after-found": ["complete", "count", "cover", "reveal", "win", "runs"],
} as const satisfies Record<string, readonly Rule[]>;

/** The name of one of them. */
export type Circumstance = keyof typeof CIRCUMSTANCES;

/** What has come about in a game by the end of a turn; by default, of its last. */
export function circumstancesOf(
  { setup, turns, board }: Game,
  frame = turns.length,
): Set<Circumstance> {
  const present = new Set<Circumstance>(setup.rows === setup.cols ? [] : ["oblong"]);
  for (const [index, { cell, effect }] of turns.slice(0, frame).entries()) {
    if (cell === undefined) continue;
    const { row, col } = positionOf(board ?? setup, cell);
    if (Math.max(row, col) > 9) present.add("two-digits");
    if (isRefusal(effect)) present.add("repick");
    const earlier = index < frame - 1;
    if (earlier && effect === "miss") present.add("after-miss");
    if (earlier && effect === "found") present.add("after-found");
    // What is not known to be absent cannot show that a fault does without it.
    if (!board) {
      present.add("single").add("large-group");
      if (earlier) present.add("after-found");
      if (earlier && index > 0) present.add("after-miss");
      continue;
    }
    const symbol = symbolOn(board, cell);
    const copies = board.cards.filter((card) => board.symbols[card] === symbol).length;
    if (copies !== 2) present.add(copies === 1 ? "single" : "large-group");
  }
  return present;
}
