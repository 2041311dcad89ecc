import { type Cell, mapRows, type Size } from "./cell.ts";
import type { Outcome, View } from "./game.ts";
import { fail, ok, type Result } from "./result.ts";
import { checkSeed, checkSize } from "./setup.ts";
import { COVER } from "./symbols/symbols.ts";
import type { Face } from "./table.ts";

/** The fixed sentences of the PyMatch assignment. */
export const DIALOGUE = {
  setup: "Enter Row, Col, Seed: ",
  symbolFile: "What is the symbol file name? ",
  firstPick: "Enter position to guess: ",
  miss: "No match this time:",
  tryAgain: "Try again!",
  win: "Congratulations, you win!",
} as const;

/** The answer to the dialogue's first question. */
export interface SetupAnswer extends Size {
  readonly seed: string;
}

/** Reads `3, 3, 1234`, with or without the spaces or the commas. */
export function parseSetupAnswer(text: string): Result<SetupAnswer> {
  const byCommas = text.split(",").map((field) => field.trim());
  const fields = byCommas.length === 3 ? byCommas : (text.match(/[^\s,]+/g) ?? []);
  const [rows = "", cols = "", seed = ""] = fields;
  const numeric = /^[+-]?\d+(\.\d+)?$/;
  if (fields.length !== 3 || !numeric.test(rows) || !numeric.test(cols)) {
    return fail("answer", "Give the rows, the columns and a seed, as in 3, 3, 1234.");
  }
  const answer = { rows: Number(rows), cols: Number(cols), seed };
  for (const result of [checkSize(answer), checkSeed(seed)]) if (!result.ok) return result;
  return ok(answer);
}

/** The answer that `parseSetupAnswer` reads, as the course's sample types it. */
export function formatSetupAnswer({ rows, cols, seed }: SetupAnswer): string {
  return `${rows}, ${cols}, ${seed}`;
}

/** A board as the dialogue prints it: a row a line, with a dot where `symbolAt` gives nothing. */
export function formatBoard(size: Size, symbolAt: (cell: Cell) => string | undefined): string {
  const rows = mapRows(size, (cell) => symbolAt(cell) ?? COVER);
  return rows.map((row) => `${row.join(" ")}\n`).join("");
}

/** The board as the player sees it. */
export function formatView(view: View): string {
  return formatBoard(view, (cell) => view.symbolAt(cell));
}

/** The board as it is drawn, with any cards that are only on show. */
export function formatFaces(size: Size, faces: { faceAt(cell: Cell): Face }): string {
  return formatBoard(size, (cell) => {
    const face = faces.faceAt(cell);
    return face.state === "covered" ? undefined : face.symbol;
  });
}

/** The question that asks for the next pick. */
export function formatPrompt({ round }: Pick<View, "round">): string {
  if (!round) return DIALOGUE.firstPick;
  const { symbol, remaining } = round;
  return `Enter position to guess that matches ${symbol}, there are ${remaining} remaining:\n`;
}

/** All that the dialogue says between a pick and the next prompt. `view` is the game after it. */
export function formatOutcome(view: View, outcome: Outcome): string {
  switch (outcome.kind) {
    case "refused":
      return outcome.reason === "face-up"
        ? "That card is already face up.\n"
        : `That is off the board: rows go from 1 to ${view.rows}, and columns to ${view.cols}.\n`;
    case "open":
      return formatView(view);
    case "found": {
      const win = view.won ? `${DIALOGUE.win}\n` : "";
      return `You have found all of the ${outcome.symbol}\n${formatView(view)}${win}`;
    }
    case "miss": {
      const shown = new Map(outcome.covered.map((cell) => [cell, outcome.sought]));
      shown.set(outcome.cell, outcome.symbol);
      const board = formatBoard(view, (cell) => shown.get(cell) ?? view.symbolAt(cell));
      return `${DIALOGUE.miss}\n${board}${DIALOGUE.tryAgain}\n${formatView(view)}`;
    }
  }
}
