import { COVER, type Position } from "@pelman/core";
import { isCovered, isFaceUp, turnedUp } from "../grid.ts";
import type { Line } from "../input/terminal.ts";
import type { Drawing, Ending, Remark, Step, Sureness } from "../observation.ts";
import type { Queue } from "../queue.ts";
import type { Gap } from "./board/boards.ts";
import { endingOf, isFailure, type Traceback } from "./ending.ts";
import type { Prompts } from "./picks.ts";
import type { Prose } from "./prose.ts";
import { answerIn, asks } from "./typed-line.ts";

/** A step while its output is still being read. */
export interface OpenStep extends Step {
  sure: Sureness;
  boards: Drawing[];
  remarks: Remark[];
  fragment?: Step["fragment"];
  overlooked?: (Position & Pick<Line, "line">)[];
  ending?: Ending;
  shared?: boolean;
  unasked?: boolean;
}

/** A game's text, parted into boards and the gaps between them. */
export interface GameText {
  readonly gaps: Queue<Gap>;
  readonly prose: Prose;
  /** Once the gaps are read: the traceback that followed them, if one did. */
  traceback(): Traceback | undefined;
}

/** Of a longer output than this, both ends are kept. */
const MOST_KEPT = 200;
/** So many lines or boards in answer to one pick are a loop that does not end. */
const FLOOD = 1000;
const MOST_ROUTINE = 1000;
const BARE_WORD = /^\P{L}{0,3}\p{Ll}{1,12}$/u;
const YES = /(^|[\s:?>)\]])(y|yes|ja?|oui|s[ií]?)$/i;

/** A step for a line that was typed `where`, with no output yet. */
export function openStep(
  typed: string,
  where?: Pick<Line, "line" | "t">,
  position?: Position,
  unusual?: boolean,
): OpenStep {
  const [line, t] = [where?.line, where?.t];
  const output = { boards: [], remarks: [], fragment: undefined, ending: undefined };
  return { typed, position, line, t, unusual, sure: "seen", ...output };
}

/** Adds to a step's boards or remarks. */
export function keep<T>(list: T[], item: T): void {
  if (list.push(item) > MOST_KEPT) list.splice(MOST_KEPT / 4, MOST_KEPT / 2);
}

/** Adds a gap's board, or what there is of one, to a step. */
export function keepBoard(step: OpenStep, { board, fragment, doubtful }: Gap): void {
  if (doubtful) step.sure = "inferred";
  if (board) keep(step.boards, board);
  if (fragment) step.fragment ??= { quote: fragment.text, line: fragment.line };
}

/**
 * The steps of one game, the first being its opening, for which nothing was typed. It stops where
 * the program deals again unasked.
 */
export function* logSteps({ gaps, prose, traceback }: GameText, prompts: Prompts): Generator<Step> {
  let step = openStep("");
  let printed = 0;
  const routine = new Set<string>();
  const finished = (next: OpenStep): Step => {
    const done = step;
    if (routine.size < MOST_ROUTINE) for (const { phrase } of done.remarks) routine.add(phrase);
    // If the next line was not typed after all, its output belongs here.
    if (next.sure === "inferred") done.sure = "inferred";
    step = next;
    printed = 0;
    return done;
  };
  const say = (line: Line, text = line.text): void => {
    if (text) keep(step.remarks, prose.remarkOf({ text, line: line.line }));
  };

  /** How many more of the picks that worked had a comma than had none. */
  let commas = 0;
  let prompted = false;
  let last: Line | undefined;
  let ragged: Gap["ragged"];
  for (let gap = gaps.peek(); gap; gap = gaps.peek()) {
    if (step.position && dealsAgain(gap)) {
      return yield { ...step, ending: { kind: "exited", status: 0 } };
    }
    gaps.take();
    const { typed: picks, overlooked } = prompts.picksIn(gap);
    let next = 0;
    for (let index = 0; index < gap.text.length && !prompted; index++) {
      const line = gap.text[index] as Line;
      const pick = picks[next];
      printed++;
      last = line;
      if (pick?.index === index) {
        next++;
        say(line, pick.prompt);
        const comma = pick.typed.includes(",");
        const position = { row: pick.row, col: pick.col };
        const typed = openStep(
          line.written?.typed ?? pick.typed,
          line,
          position,
          comma !== commas > 0,
        );
        typed.sure = gap.doubtful ? "inferred" : prompts.surenessOf(pick);
        typed.unasked = !prompts.isAsked(pick);
        yield finished(typed);
        if (pick.hit) commas += comma ? 1 : -1;
        continue;
      }
      const stray = overlooked.find((candidate) => candidate.index === index);
      if (stray) {
        step.overlooked ??= [];
        keep(step.overlooked, { row: stray.row, col: stray.col, line: line.line });
      }
      const answered = (pick?.index === index + 1 && !pick.prompt) || picks[next - 1]?.hit;
      const typed = answered ? undefined : prompts.answerTo(line.text);
      say(line, typed ? line.text.slice(0, -typed.length).trim() : line.written?.text);
      if (typed === undefined) continue;
      // A last prompt may be followed by anything: a word to quit, ^C, the shell's own prompt.
      prompted = !pick && !gaps.peek() && !isFailure(traceback());
      const below = gap.text[index + 1]?.text ?? "";
      if (!prompted) yield finished(openStep(typed || (below.length < 12 ? below : ""), line));
    }
    // A round that is covered next may be the answer to a pick that was overlooked.
    const passedOver =
      step.boards[0] && overlooked.some(({ question }) => asks(question)) && covers(gap);
    if (picks.length === 0 && (passedOver || hidesTypedLine(step, gap, prompts)))
      step.sure = "inferred";
    if (gap.board) last = undefined;
    keepBoard(step, gap);
    ragged = gap.ragged;
    printed++;
  }

  const failure = traceback();
  const mistyped = isFailure(failure) && lastTyped(step, last, failure, prompts);
  if (mistyped) yield finished(mistyped);
  // A board in play that follows a full one shows that to have been a key to the cards.
  const won = isFaceUp(step.boards.findLast(({ grid }) => !isCovered(grid))?.grid ?? [[COVER]]);
  const flooded = printed > FLOOD && step.position && !won && !prompted;
  const { remarks } = step;
  const isRoutine = ({ phrase }: Remark): boolean =>
    [...routine].some((other) => other.startsWith(phrase));
  const drawnAt = step.boards.at(-1)?.line;
  const output = { remarks, drawnAt, traceback: failure, prompted, isRoutine };
  step.ending = flooded
    ? { kind: "flooded", line: step.line }
    : endingOf({ ...output, finished: won && prompts.worded });
  const broken = last?.unended && (won ? prose.begins(last.text) : !asks(last.text));
  yield cutShort(step, ragged, broken ? last : undefined);
}

/** A last step, with what is in doubt if the recording stops at a `ragged` row or in an `unended` line. */
export function cutShort(step: Step, ragged: Gap["ragged"], unended?: Line): Step {
  const part = ragged ?? unended;
  const { kind, sure } = step.ending ?? {};
  // Output that is known to be whole has a row too many, and no telling which.
  const spare = kind === "waiting" || (kind === "exited" && sure !== "inferred" && ragged?.surely);
  if (ragged && spare) return { ...step, sure: "inferred" };
  if (!part || (kind !== "cut" && sure !== "inferred")) return step;
  const whole = step.boards.some(({ grid }) => isFaceUp(grid)) && step.boards.length === 1;
  const fragment =
    (whole || !ragged?.surely) && !unended ? step.fragment : { quote: part.text, line: part.line };
  return { ...step, fragment, sure: ragged ? "inferred" : step.sure };
}

/**
 * Where no prompt plainly ends, a line that is no position may have been typed unnoticed, and the
 * next board be its answer. The signs are a second card that turns up, or a bare word.
 */
function hidesTypedLine(
  { boards, position }: Step,
  { before, board, text }: Gap,
  prompts: Prompts,
): boolean {
  if (!position || !board || boards.length === 0 || text.length === 0) return false;
  if (prompts.worded) return text.some((line) => prompts.opens(line.text));
  return turnedUp(before, board.grid).length > 0 || text.some((line) => BARE_WORD.test(line.text));
}

function covers({ before, upcoming }: Gap): boolean {
  return !!before && !!upcoming?.some((grid) => turnedUp(grid, before).length > 0);
}

/** A line that was typed just before a crash, at a prompt that is empty or was never seen before. */
function lastTyped(
  { boards, overlooked }: Step,
  line: Line | undefined,
  traceback: Traceback,
  prompts: Prompts,
): OpenStep | undefined {
  if (boards.length === 0) return undefined;
  const answer = answerIn(line?.text ?? "");
  if (answer && (answer.prompt === "" || asks(answer.prompt))) {
    const step = openStep(
      line?.written?.typed ?? answer.typed,
      line,
      answer,
      answer.typed.includes(","),
    );
    // The prompt may end in a digit of its own, or this may be the program's echo of a pick.
    return answer.row < 10 && !overlooked ? step : { ...step, sure: "inferred" };
  }
  if (!traceback.parsing && !(line && prompts.resembles(line.text))) return undefined;
  return openStep(line?.text.slice(-80).replace(/^.*[:?>] */, "") ?? "", line ?? traceback);
}

/** "Play again?" was answered, and a covered board follows the finished one. */
function dealsAgain({ before, board, text }: Gap): boolean {
  if (!before || !board || !isFaceUp(before) || !isCovered(board.grid)) return false;
  return text.some((line) => YES.test(line.text.slice(-8)));
}
