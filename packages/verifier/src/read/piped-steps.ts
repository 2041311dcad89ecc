import { cellAt, parsePosition, type Size } from "@pelman/core";
import { coversMiss, isCovered, isFaceUp, isUp, turnedUp } from "../grid.ts";
import type { Line, ShownStep } from "../observation.ts";
import type { Queue } from "../queue.ts";
import type { Gap } from "./board/boards.ts";
import { type Crash, endingOf, isFailure } from "./ending.ts";
import { keep, openStep } from "./log-steps.ts";
import { asks } from "./typed-line.ts";

/**
 * The steps of output that lacks the typed lines, the first being its opening. Nothing marks where
 * a line was read, so each pick takes the next board that differs, and the text between two picks'
 * boards goes to both.
 */
export function* pipedSteps(
  gaps: Queue<Gap>,
  typedLines: Iterable<Line>,
  size: Size,
  crash: () => Crash | undefined,
): Generator<ShownStep> {
  let step = openStep("");
  const absorb = (): void => {
    const { text, board, garbled } = gaps.take() as Gap;
    for (const line of text) keep(step.text, line);
    if (board) keep(step.boards, board);
    step.garbled ??= garbled;
  };
  const absorbRest = (): void => {
    for (let gap = gaps.peek(); gap && !followsPick(gap); gap = gaps.peek()) absorb();
  };

  absorbRest();
  const prompt = gaps.peek()?.text.find(({ text }) => asks(text) && /\p{L}/u.test(text));
  if (prompt) step.text.push(prompt);
  let shown = step.boards.at(-1)?.grid;
  let refused: ShownStep[] = [];
  for (const { text: typed } of typedLines) {
    const position = parsePosition(typed);
    const next = gaps.peek();
    const legal = position && cellAt(size, position) >= 0;
    // A card that is up can be picked if the program did not draw it covered again.
    const stale = legal && next?.board && shown && turnedUp(next.board.grid, shown).length > 0;
    const taken = legal && (!isUp(shown, position) || (stale && isUp(next?.board?.grid, position)));
    if (!next) {
      if (!isFailure(crash())) break;
    } else if (!taken) {
      if (position) keep(refused, openStep(typed, undefined, position));
      continue;
    }
    yield step;
    yield* refused;
    refused = [];
    step = openStep(typed, next?.board, position);
    step.shared = true;
    if (!next) break;
    absorb();
    absorbRest();
    for (const line of gaps.peek()?.text ?? []) keep(step.text, line);
    shown = step.boards.at(-1)?.grid;
  }
  const after = step.text.filter(({ line = 0 }) => line >= (step.boards.at(-1)?.line ?? 0));
  const prompted = prompt !== undefined && after.at(-1)?.text === prompt.text;
  yield { ...step, ending: endingOf(after, { crash: crash(), prompted }, () => false) };
}

/** A board needs a pick if it turns a card up, or covers a round whose wrong card was not shown. */
function followsPick({ before, board }: Gap): boolean {
  if (!board || !before) return false;
  if (isFaceUp(before) && isCovered(board.grid)) return false;
  if (turnedUp(before, board.grid).length > 0) return true;
  return turnedUp(board.grid, before).length > 0 && !coversMiss(before, board.grid);
}
