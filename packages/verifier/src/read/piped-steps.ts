import { cellAt, parsePosition, type Size } from "@pelman/core";
import { coversMiss, isCovered, isFaceUp, isUp, turnedUp } from "../grid.ts";
import type { Line } from "../input/terminal.ts";
import type { Step } from "../observation.ts";
import type { Gap } from "./board/boards.ts";
import { endingOf, isFailure } from "./ending.ts";
import { cutShort, type GameText, keep, keepBoard, openStep } from "./log-steps.ts";

/**
 * The steps of output that lacks the typed lines, the first being its opening. Nothing marks where
 * a line was read, so each pick takes the next board that differs, and the text between two picks'
 * boards goes to both.
 */
export function* pipedSteps(
  { gaps, prose, traceback }: GameText,
  typedLines: Iterable<Line>,
  size: Size,
): Generator<Step> {
  let step = openStep("");
  let ragged: Gap["ragged"];
  const say = (text: readonly Line[] = []): void => {
    for (const line of text) keep(step.remarks, prose.remarkOf(line));
  };
  const absorb = (): void => {
    const gap = gaps.take() as Gap;
    say(gap.text);
    keepBoard(step, gap);
    ragged = gap.ragged;
  };
  const absorbRest = (): void => {
    for (let gap = gaps.peek(); gap && !followsPick(gap); gap = gaps.peek()) absorb();
  };

  absorbRest();
  const [asked] = gaps.peek()?.text.flatMap(questionIn) ?? [];
  if (asked) say([asked]);
  let shown = step.boards.at(-1)?.grid;
  let refused: Step[] = [];
  for (const { text, written } of typedLines) {
    const position = parsePosition(text);
    const typed = written?.typed ?? text;
    const next = gaps.peek();
    const legal = position && cellAt(size, position) >= 0;
    // A card that is up can be picked if the program did not draw it covered again.
    const stale = legal && next?.board && shown && turnedUp(next.board.grid, shown).length > 0;
    const taken = legal && (!isUp(shown, position) || (stale && isUp(next?.board?.grid, position)));
    if (!next) {
      if (!isFailure(traceback())) break;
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
    say(gaps.peek()?.text);
    shown = step.boards.at(-1)?.grid;
  }
  const { remarks, boards } = step;
  const drawnAt = boards.at(-1)?.line ?? 0;
  const below = remarks.filter(({ line = 0 }) => line > drawnAt);
  const prompted = asked !== undefined && below.at(-1)?.quote === asked.text;
  // The text above the last board may be the pick's before it.
  const output = { remarks: below, traceback: traceback(), prompted, isRoutine: () => false };
  yield cutShort({ ...step, ending: endingOf(output) }, ragged);
}

/** A board needs a pick if it turns a card up, or covers a round whose wrong card was not shown. */
function followsPick({ before, board }: Gap): boolean {
  if (!board || !before) return false;
  if (isFaceUp(before) && isCovered(board.grid)) return false;
  if (turnedUp(before, board.grid).length > 0) return true;
  return turnedUp(board.grid, before).length > 0 && !coversMiss(before, board.grid);
}

/** The question that a line begins with, before whatever the answer brought. */
function questionIn(line: Line): Line[] {
  const [text] = /^[^:?>：？]*\p{L}[^:?>：？]*[:?>：？]/u.exec(line.text.slice(0, 200)) ?? [];
  return text ? [{ ...line, text }] : [];
}
