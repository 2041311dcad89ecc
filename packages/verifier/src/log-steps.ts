import type { Gap } from "./boards.ts";
import { type Crash, endingOf, wasInterrupted } from "./ending.ts";
import { isCovered, isFaceUp } from "./grid.ts";
import type { Candidate, Prompts } from "./prompts.ts";
import type { Queue } from "./queue.ts";
import type { Drawing, Line, ShownStep } from "./step.ts";

/** A step while its output is still being read. */
export interface OpenStep extends ShownStep {
  boards: Drawing[];
  text: Line[];
  garbled?: Line;
}

/** Of a longer output than this, both ends are kept. */
const MOST_KEPT = 200;
/** So many lines or boards in answer to one pick are a loop that does not end. */
const FLOOD = 1000;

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
  let step: OpenStep = { typed: "", boards: [], text: [] };
  const routine = new Set<string>();
  let commas = 0;
  let printed = 0;
  let prompted = false;
  function* begin(next: Omit<ShownStep, "boards" | "text">): Generator<ShownStep> {
    if (routine.size < 1000)
      for (const { text } of step.text) routine.add(prompts.templateOf(text));
    yield step;
    printed = 0;
    step = { ...next, boards: [], text: [] };
  }

  for (let gap = gaps.peek(); gap; gap = gaps.peek()) {
    if (step.position && dealsAgain(gap)) return yield { ...step, ending: { kind: "exited" } };
    gaps.take();
    const picks = prompts.picksIn(gap);
    const last = !gaps.peek();
    const failed = last && isFailure(crash());
    let next = 0;
    for (const [index, line] of gap.text.entries()) {
      const pick = picks[next];
      if (pick?.index === index) {
        next++;
        if (pick.prompt) keep(step.text, { ...line, text: pick.prompt });
        const comma = pick.typed.includes(",");
        const unusual = comma ? commas <= 0 : commas > 0;
        if (pick.hit) commas += comma ? 1 : -1;
        yield* begin({ ...stepOf(pick, line), unusual });
        continue;
      }
      const answered = (pick?.index === index + 1 && !pick.prompt) || picks[next - 1]?.hit;
      const typed = answered ? undefined : prompts.answerTo(line.text);
      keep(step.text, typed ? { ...line, text: line.text.slice(0, -typed.length).trim() } : line);
      if (typed === undefined) continue;
      // A last prompt may be followed by anything: a word to quit, ^C, the shell's own prompt.
      prompted = last && !pick && !failed;
      if (prompted) break;
      const below = gap.text[index + 1]?.text ?? "";
      yield* begin({
        typed: typed || (below.length < 12 ? below : ""),
        line: line.line,
        t: line.t,
      });
    }
    if (gap.board) keep(step.boards, gap.board);
    step.garbled ??= gap.garbled;
    printed += gap.text.length + 1;
  }

  const failure = crash();
  // With no prompt to show it, a mistyped line is known by the crash after a finished turn.
  if (isFailure(failure) && failure.parsing && prompts.silent && step.boards.length > 0) {
    yield* begin({ typed: step.text.at(-1)?.text ?? "", line: failure.line });
  }
  const won = step.boards.some(({ grid }) => isFaceUp(grid));
  if (printed > FLOOD && step.position && !won && !prompted) {
    const how = "It prints on and on, and asks for nothing.";
    return yield { ...step, ending: { kind: "failed", how, line: step.line } };
  }
  const isRoutine = (line: Line): boolean => routine.has(prompts.templateOf(line.text));
  yield { ...step, ending: endingOf(step.text, { crash: failure, prompted }, isRoutine) };
}

function stepOf(
  { typed, row, col }: Candidate,
  { line, t }: Line,
): Omit<ShownStep, "boards" | "text"> {
  return { typed, position: { row, col }, line, t };
}

function isFailure(crash: Crash | undefined): crash is Crash {
  return crash !== undefined && !wasInterrupted(crash);
}

/** "Play again?" was answered, and a covered board follows the finished one. */
function dealsAgain({ before, board, text }: Gap): boolean {
  if (!before || !board || !isFaceUp(before) || !isCovered(board.grid)) return false;
  return text.some((line) => /(^|[\s:?>)\]])(y|yes|ja?|oui|s[ií]?)$/i.test(line.text.slice(-8)));
}
