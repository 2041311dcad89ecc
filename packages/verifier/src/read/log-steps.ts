import type { Position } from "@pelman/core";
import { isCovered, isFaceUp } from "../grid.ts";
import type { Drawing, Ending, Line, ShownStep } from "../observation.ts";
import type { Queue } from "../queue.ts";
import type { Gap } from "./board/boards.ts";
import { type Crash, endingOf, isFailure } from "./ending.ts";
import type { Prompts } from "./picks.ts";
import { answerIn, asks } from "./typed-line.ts";

/** A step while its output is still being read. */
export interface OpenStep extends ShownStep {
  boards: Drawing[];
  text: Line[];
  garbled?: Line;
  ending?: Ending;
  shared?: boolean;
}

/** Of a longer output than this, both ends are kept. */
const MOST_KEPT = 200;
/** So many lines or boards in answer to one pick are a loop that does not end. */
const FLOOD = 1000;
const MOST_ROUTINE = 1000;
const YES = /(^|[\s:?>)\]])(y|yes|ja?|oui|s[ií]?)$/i;

/** A step for a line that was typed `where`, with no output yet. */
export function openStep(
  typed: string,
  where?: Pick<Line, "line" | "t">,
  position?: Position,
  unusual?: boolean,
): OpenStep {
  const [line, t] = [where?.line, where?.t];
  return {
    typed,
    position,
    line,
    t,
    unusual,
    boards: [],
    text: [],
    garbled: undefined,
    ending: undefined,
  };
}

/** Adds to a step's boards or text. */
export function keep<T>(list: T[], item: T): void {
  if (list.push(item) > MOST_KEPT) list.splice(MOST_KEPT / 4, MOST_KEPT / 2);
}

/**
 * The steps of one game, the first being its opening, for which nothing was typed. It stops where
 * the program deals again unasked. `crash` tells, once the gaps are read, if a traceback followed.
 */
export function* logSteps(
  gaps: Queue<Gap>,
  prompts: Prompts,
  crash: () => Crash | undefined,
): Generator<ShownStep> {
  let step = openStep("");
  let printed = 0;
  const routine = new Set<string>();
  const finished = (next: OpenStep): ShownStep => {
    const done = step;
    if (routine.size < MOST_ROUTINE) for (const { text } of done.text) routine.add(text);
    step = next;
    printed = 0;
    return done;
  };
  const keepPrompt = ({ line, t }: Line, text: string): void => {
    if (text) keep(step.text, { text, line, t });
  };

  /** How many more of the picks that worked had a comma than had none. */
  let commas = 0;
  let prompted = false;
  for (let gap = gaps.peek(); gap; gap = gaps.peek()) {
    if (step.position && dealsAgain(gap)) return yield { ...step, ending: { kind: "exited" } };
    gaps.take();
    const picks = prompts.picksIn(gap);
    let next = 0;
    for (let index = 0; index < gap.text.length && !prompted; index++) {
      const line = gap.text[index] as Line;
      const pick = picks[next];
      printed++;
      if (pick?.index === index) {
        next++;
        keepPrompt(line, pick.prompt);
        const comma = pick.typed.includes(",");
        const position = { row: pick.row, col: pick.col };
        yield finished(openStep(pick.typed, line, position, comma !== commas > 0));
        if (pick.hit) commas += comma ? 1 : -1;
        continue;
      }
      const answered = (pick?.index === index + 1 && !pick.prompt) || picks[next - 1]?.hit;
      const typed = answered ? undefined : prompts.answerTo(line.text);
      if (typed) keepPrompt(line, line.text.slice(0, -typed.length).trim());
      else keep(step.text, line);
      if (typed === undefined) continue;
      // A last prompt may be followed by anything: a word to quit, ^C, the shell's own prompt.
      prompted = !pick && !gaps.peek() && !isFailure(crash());
      const below = gap.text[index + 1]?.text ?? "";
      if (!prompted) yield finished(openStep(typed || (below.length < 12 ? below : ""), line));
    }
    if (gap.board) keep(step.boards, gap.board);
    step.garbled ??= gap.garbled;
    printed++;
  }

  const failure = crash();
  const mistyped = isFailure(failure) && lastTyped(step, failure, prompts);
  if (mistyped) yield finished(mistyped);
  const isRoutine = ({ text }: Line): boolean =>
    [...routine].some((other) => prompts.templateOf(other) === prompts.templateOf(text));
  const won = step.boards.some(({ grid }) => isFaceUp(grid));
  const flooded = printed > FLOOD && step.position && !won && !prompted;
  step.ending = flooded
    ? { kind: "failed", how: "It prints on and on, and asks for nothing.", line: step.line }
    : endingOf(
        step.text,
        { crash: failure, prompted, drawnAt: step.boards.at(-1)?.line },
        isRoutine,
      );
  yield step;
}

/** A line that was typed just before a crash, at a prompt that is empty or was never seen before. */
function lastTyped(
  { boards, text }: ShownStep,
  crash: Crash,
  prompts: Prompts,
): OpenStep | undefined {
  const board = boards.at(-1);
  if (!board) return undefined;
  const line = text.findLast((one) => (one.line as number) > (board.line as number));
  const answer = answerIn(line?.text ?? "");
  if (answer && (answer.prompt === "" || asks(answer.prompt))) {
    return openStep(answer.typed, line, answer, answer.typed.includes(","));
  }
  if (!crash.parsing && !(line && prompts.resembles(line.text))) return undefined;
  return openStep(line?.text.slice(-80).replace(/^.*[:?>] */, "") ?? "", line ?? crash);
}

/** "Play again?" was answered, and a covered board follows the finished one. */
function dealsAgain({ before, board, text }: Gap): boolean {
  if (!before || !board || !isFaceUp(before) || !isCovered(board.grid)) return false;
  return text.some((line) => YES.test(line.text.slice(-8)));
}
