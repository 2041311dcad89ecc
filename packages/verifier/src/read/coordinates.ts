import type { Line } from "../input/terminal.ts";
import { answerIn, isColumnLabels } from "./typed-line.ts";

const ONE_NUMBER = /^(.{0,200}\p{L}.{0,40}[:?>]) ?(-?\d{1,9})$/u;

/**
 * Where a program asks for the row and then the column, its lines with each such pair made one.
 * `head` is their beginning, in which the two questions are the last before a board.
 */
export function joinCoordinates(lines: Iterable<Line>, head: readonly Line[]): Iterable<Line> {
  if (head.some(({ text }) => answerIn(text) && !isColumnLabels(text))) return lines;
  const questions = head.map(({ text }) => questionIn(text));
  const at = questions.findIndex(
    (question, index) => question && questions[index + 1] && !questions[index + 2],
  );
  return at < 0 ? lines : joined(lines, questions[at + 1] as string);
}

function* joined(lines: Iterable<Line>, second: string): Generator<Line> {
  let held: Line | undefined;
  for (const line of lines) {
    const col = held && questionIn(line.text) === second && /-?\d+$/.exec(line.text)?.[0];
    if (held) yield col ? { ...held, text: `${held.text} ${col}` } : held;
    held = col || !questionIn(line.text) ? undefined : line;
    if (!col && !held) yield line;
  }
  if (held) yield held;
}

/** The prompt before a single number, without any numbers of its own. */
function questionIn(text: string): string | undefined {
  return ONE_NUMBER.exec(text)?.[1]?.replace(/\d+/g, "");
}
