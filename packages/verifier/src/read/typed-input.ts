import { parseSetupAnswer } from "@pelman/core";
import { PYMATCH, type PyMatch } from "../assignment.ts";
import { type Line, screenLines } from "../input/terminal.ts";
import { Queue } from "../queue.ts";
import { variantOf } from "../variant.ts";
import { inUsualNotation, joinPicks } from "./notation.ts";
import { baseName, type Start } from "./setup.ts";
import { type Filling, fillingOf } from "./template.ts";

/** The set-up that `--input` begins with, and its other lines. */
export function typedLines(
  input: string,
  assignment: PyMatch,
): { start: Start; lines: Iterable<Line> } | undefined {
  const lines = new Queue(screenLines(input));
  const start = ownTypedStart(lines, assignment) ?? usualTypedStart(lines);
  const variant = variantOf(assignment);
  return (
    start && {
      start,
      lines: variant ? inUsualNotation(joinPicks(lines, variant), variant, start) : lines,
    }
  );
}

/** Takes the lines of a course's own set-up, if they come first. */
function ownTypedStart(lines: Queue<Line>, assignment: PyMatch): Start | undefined {
  if (assignment.setup === PYMATCH.setup) return undefined;
  const answers = assignment.setup.filter((line) => line.trim() !== "");
  const fillings = lines
    .head(answers.length)
    .map(({ text }, at) => fillingOf(answers[at] as string)(text)?.values);
  const { rows, cols, seed, symbols }: Filling["values"] = Object.assign({}, ...fillings);
  if (rows === undefined || cols === undefined) return undefined;
  for (const _ of answers) lines.take();
  return {
    rows: Number(rows),
    cols: Number(cols),
    seed,
    file: symbols && baseName(symbols),
    manner: "piped",
    lines: [],
  };
}

function usualTypedStart(lines: Queue<Line>): Start | undefined {
  const texts = lines.head(4).map(({ text }) => text);
  for (const length of [1, 2, 3]) {
    const answer = parseSetupAnswer(texts.slice(0, length).join(" "));
    if (!answer.ok) continue;
    for (let taken = 0; taken <= length; taken++) lines.take();
    const file = baseName(texts[length] ?? "");
    return { ...answer.value, file, manner: "piped", lines: [] };
  }
  return undefined;
}
