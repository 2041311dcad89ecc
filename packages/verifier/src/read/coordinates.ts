import type { Line } from "../input/terminal.ts";
import { answerIn, isColumnLabels } from "./typed-line.ts";

const ONE_NUMBER = /^(.{0,200}\p{L}.{0,40}[:?>]) ?(-?\d{1,9})$/u;
const NUMBER_OR_LETTER = /^(.{0,200}\p{L}.{0,40}[:?>]) ?(-?\d{1,9}|[a-zA-Z])$/u;

/**
 * Where a program asks for the row and then the column, its lines with each such pair made one.
 * `head` is their beginning, in which the two questions are the last before a board. `pick` is
 * the assignment's.
 */
export function joinCoordinates(
  lines: Iterable<Line>,
  head: readonly Line[],
  pick: readonly string[] = [],
): Iterable<Line> {
  if (pick.some((line) => /\{card\}|\{letter\}.*\{|\}.*\{letter\}/i.test(line))) return lines;
  const form = /\{letter\}/i.test(pick.join()) ? NUMBER_OR_LETTER : ONE_NUMBER;
  if (head.some(({ text }) => answerIn(text) && !isColumnLabels(text))) return lines;
  const questions = head.map(({ text }) => questionIn(text, form));
  const at = questions.findIndex(
    (question, index) => question && questions[index + 1] && !questions[index + 2],
  );
  return at < 0 ? lines : joined(lines, questions[at + 1] as string, form);
}

function* joined(lines: Iterable<Line>, second: string, form: RegExp): Generator<Line> {
  let held: Line | undefined;
  for (const line of lines) {
    const col = held && questionIn(line.text, form) === second && form.exec(line.text)?.[2];
    if (held) yield col ? { ...held, text: `${held.text} ${col}` } : held;
    held = col || !questionIn(line.text, form) ? undefined : line;
    if (!col && !held) yield line;
  }
  if (held) yield held;
}

/** The prompt before a single number, without any numbers of its own. */
function questionIn(text: string, form: RegExp): string | undefined {
  return form.exec(text)?.[1]?.replace(/\d+/g, "");
}
