import type { Accepted, View } from "@pelman/core";
import type { Ending, ShownStep } from "../../observation.ts";
import { CAUSES } from "../../result/causes.ts";
import type { Fault } from "../blame.ts";
import { stillCovered } from "../transcript.ts";
import type { Told } from "./count.ts";
import { FOUND } from "./wording.ts";

/**
 * A round that the program's words end too soon or too late. Boards show that only a pick later,
 * so words are heeded where they are plain. `miscount` is this step's, if any, and `lingers` is
 * a count that is told though the round is over, where no later board will show what it means.
 */
export function roundFault(
  { typed, text, shared }: ShownStep,
  outcome: Accepted,
  miscount: Fault | undefined,
  lingers: Told | undefined,
): Fault | undefined {
  const { kind, symbol } = outcome;
  if (lingers) {
    const message = `The pick ${typed} is the last ${symbol}, but the round goes on.`;
    return { rule: "complete", message, line: lingers.line.line, fatal: true };
  }
  const found = miscount && text.find((line) => line.text.includes(`${FOUND} ${symbol}`));
  if (kind !== "open" || !found || shared) return undefined;
  const message = `After ${typed} the program ends the round; ${stillCovered(outcome.remaining, symbol)}.`;
  return { rule: "complete", message, cause: CAUSES.copies, line: found.line, fatal: true };
}

/** What is wrong with the way that a game stops, after the line `typed`. */
export function endFault(game: View, ending: Ending, typed: string): Fault | undefined {
  const { won, rows, cols, foundCards } = game;
  const oblong = rows !== cols;
  const fault = { line: ending.line, fatal: true };
  if (ending.kind === "failed") {
    const cause = oblong && ending.how.includes("IndexError") ? CAUSES.swapped : undefined;
    const message = `The program does not get past ${typed}. ${ending.how}`;
    return { ...fault, rule: "runs", message, cause };
  }
  if (ending.kind !== (won ? "waiting" : "exited")) return undefined;
  const message = won
    ? "Every card is found, but the program asks for another pick."
    : `The game ends after ${typed}, with ${foundCards} of ${rows * cols} cards found.`;
  const fitsSquare = oblong && (won || foundCards >= Math.min(rows, cols) ** 2);
  return { ...fault, rule: "win", message, cause: fitsSquare ? CAUSES.oneSide : undefined };
}
