import { type Position, quote, type View } from "@pelman/core";
import { compared } from "../../grid.ts";
import type { Drawing, ShownStep } from "../../observation.ts";
import { CAUSES } from "../../result/causes.ts";
import type { Fault } from "../blame.ts";
import type { Told } from "./count.ts";
import { FOUND } from "./wording.ts";

/** The fault in a pick of a card that is up, given any new `board` or `count` that it brought. */
export function repickFault(
  game: View,
  { typed, text }: ShownStep,
  board: Drawing | undefined,
  count: Told | undefined,
): Fault | undefined {
  const fault = (effect: string): Fault => ({
    rule: "repick",
    message: `The card at ${typed} is already up, but picking it ${effect}.`,
    fatal: true,
  });
  if (board) return { ...fault("changes the board"), ...compared(game, board) };
  const { round } = game;
  const found = round && text.find((line) => line.text.includes(`${FOUND} ${round.symbol}`));
  if (found) return { ...fault("ends the round"), line: found.line };
  if (!count) return undefined;
  const effect = round && `takes the count from ${round.remaining} to ${count.value}`;
  return { ...fault(effect ?? "starts a round"), line: count.line.line };
}

/**
 * The fault in a line that is no position on the board, given any new `board` that it brought and
 * the one card `taken` up there. The assignment leaves such lines open, so this is advice.
 */
export function nonsenseFault(
  game: View,
  step: ShownStep,
  board: Drawing | undefined,
  taken: Position | undefined,
): Fault | undefined {
  const { typed, position, ending, line } = step;
  const what = `${typed ? quote(typed) : "An empty line"} is no position on the board`;
  if (!board) {
    if (ending?.kind !== "failed" && ending?.kind !== "exited") return undefined;
    const how = ending.kind === "failed" ? ending.how : "It ended the program.";
    const message = `${what}, and should bring another prompt. ${how}`;
    return { rule: "bad-input", message, line: ending.line ?? line, fatal: true };
  }
  const change = { message: `${what}, but it changes the board.`, ...compared(game, board) };
  if (position && taken?.row === position.row + 1 && taken.col === position.col + 1) {
    return { ...change, rule: "reveal", cause: CAUSES.fromZero, fatal: true };
  }
  const cause = mayWrap(step) ? CAUSES.negativeIndex : undefined;
  return { ...change, rule: "bad-input", cause, fatal: !taken };
}

/** Whether Python would take the position from the far end of a list, without complaint. */
export function mayWrap({ position }: ShownStep): boolean {
  return position !== undefined && Math.min(position.row, position.col) < 1;
}
