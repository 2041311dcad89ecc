import { type Accepted, DIALOGUE, quote, type Size, type View } from "@pelman/core";
import type { Line, Output, ShownStep } from "../../observation.ts";
import type { Charge } from "../../result/ledger.ts";

/** The sample's sentence for a finished group, up to the symbol. */
export const FOUND = "You have found all of the";
/** The sample's prompt in mid-round. */
const MATCHING = /Enter position to guess that matches \S*, there are (-?\d+) remaining:/;

const SAMPLE_PICKS = "11 12 13 21 22 23 32 32 31 12 13 21 22 33 33 12 13 21 22 23 31";

const FIXED = Object.values(DIALOGUE).map((sentence) => sentence.trim());
const SENTENCE = new RegExp(
  [MATCHING.source, `${FOUND} \\S*`, ...FIXED.map((text) => text.replace("?", "\\?"))].join("|"),
  "g",
);

/** How the questions that set a game up differ from the sample's. */
export function startWording(lines: readonly Line[]): Charge | undefined {
  const questions = [DIALOGUE.setup.trim(), DIALOGUE.symbolFile.trim()];
  const odd = lines.find(({ text }) => !questions.some((question) => text.includes(question)));
  return odd && { rule: "wording", message: unlike(odd), line: odd.line };
}

/** How the text after a pick, or before the first, differs from the sample's. */
export function wording(output: Output, game: View, outcome?: Accepted): Charge | undefined {
  const { text, ending } = output;
  // After a game's last words comes whatever else was in the window.
  const odd = ending ? undefined : text.find((line) => !isSample(line.text));
  if (odd) return { rule: "wording", message: unlike(odd), line: odd.line };
  if (ending && !game.won && ending.kind !== "waiting") return undefined;

  const expected: string[] = [];
  if (outcome?.kind === "found") expected.push(`${FOUND} ${outcome.symbol}`);
  if (outcome?.kind === "miss") expected.push(DIALOGUE.miss, DIALOGUE.tryAgain);
  if (game.won) expected.push(DIALOGUE.win);
  else expected.push(DIALOGUE.firstPick.slice(0, -2));
  const absent = expected.find((sentence) => !text.some((line) => line.text.includes(sentence)));
  const line = output.boards[0]?.line;
  return absent
    ? { rule: "wording", message: `The sample says "${absent}" here.`, line }
    : undefined;
}

/** How a program's boards differ from the sample's. `unlike` is a row that does. */
export function layoutFault(
  unlike: Line | undefined,
  opening: Output,
  first?: ShownStep,
): Charge | undefined {
  if (unlike) {
    const message = `The row ${quote(unlike.text)} is not drawn as in the sample.`;
    return { rule: "layout", message, line: unlike.line };
  }
  const message = "The covered board is not drawn before the first pick.";
  return first && opening.boards.length === 0
    ? { rule: "layout", message, line: first.line }
    : undefined;
}

/** Whether a game has the set-up and the picks of the course's sample. */
export function isSampleRun(
  { rows, cols, seed }: Size & { seed?: string },
  steps: readonly ShownStep[],
): boolean {
  const picks = steps.slice(0, SAMPLE_PICKS.length).map(({ typed }) => typed.replace(" ", ""));
  return `${rows} ${cols} ${seed}` === "3 3 1234" && picks.join(" ") === SAMPLE_PICKS;
}

function isSample(text: string): boolean {
  return FIXED.includes(text) || text.replace(SENTENCE, "").trim() === "";
}

function unlike({ text }: Line): string {
  return `${quote(text)} is not in the sample's text.`;
}
