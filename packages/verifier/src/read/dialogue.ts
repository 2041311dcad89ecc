import type { Position, Size } from "@pelman/core";
import { screenLines } from "../input/terminal.ts";
import { judgePlay } from "../judge/game.ts";
import type { Ending, Line, Output, ShownStep } from "../observation.ts";
import type { Grid, Rule } from "../result/finding.ts";
import { Ledger } from "../result/ledger.ts";
import type { Verification } from "../result/verification.ts";
import { survey } from "./board/board-layout.ts";
import { BoardReader } from "./board/boards.ts";

/** One game with a running program, of which every typed line is known. */
export interface Dialogue extends Size {
  readonly seed: string;
  readonly symbols: readonly string[];
  /** The text of the symbol file, which shows how a program misread it. */
  readonly symbolText?: string;
  /** The cards that an earlier run of the same set-up showed, a row at a time. */
  readonly board?: readonly (string | undefined)[];
  /** Rules that the program breaks with no refused pick, which are then not blamed on one. */
  readonly failing?: readonly Rule[];
  /** All the output before the first pick. */
  readonly opening: string;
  /** Each line typed, with no position if it is nonsense, and all the output up to the next. */
  readonly turns: readonly {
    readonly typed: string;
    readonly position?: Position;
    readonly output: string;
  }[];
  /** `failed` is a sentence on the crash, hang or flood. */
  readonly end: "waiting" | "exited" | { readonly failed: string };
}

/** Judges a game with a running program. `learnt` has the symbol that each picked card showed. */
export function judgeDialogue(
  dialogue: Dialogue,
): Verification & { readonly learnt: (string | undefined)[] } {
  const { rows, cols, symbols, symbolText, end } = dialogue;
  const turns = [{ typed: "", output: dialogue.opening }, ...dialogue.turns];
  const texts = turns.map(({ output }) => linesOf(output));
  const reader = readerFor(texts, dialogue, symbols);
  const ending: Ending =
    typeof end === "string" ? { kind: end } : { kind: "failed", how: end.failed };
  const ledger = new Ledger();
  let seen: ReadonlyMap<number, string> = new Map();

  if (reader) {
    const steps = turns.map(
      ({ output, ...typed }, index): ShownStep => ({
        ...typed,
        ...outputOf(texts[index] as Line[], reader),
        ending: index === turns.length - 1 ? ending : undefined,
      }),
    );
    const source = { symbols, text: symbolText };
    const known = { source, learnt: dialogue.board, drawn: reader.size, live: true };
    seen = judgePlay({ ...dialogue, ...known, steps, unlike: () => reader.unlike }, ledger);
  } else if (ending.kind === "failed") {
    const message = `The program draws no board. ${ending.how}`;
    ledger.charge({ rule: "runs", message, at: { game: 0, frame: dialogue.turns.length } });
    ledger.games++;
  } else ledger.giveUp("The program draws no board that can be read.");
  const learnt = Array.from({ length: rows * cols }, (_, cell) => seen.get(cell));
  return { ...ledger.close("log"), learnt };
}

/** The boards of a given size in a program's output. Its `opening` shows how it draws them. */
export function readBoards(
  output: string,
  size: Size,
  symbols: readonly string[],
  opening = "",
): Grid[] {
  const [first, lines] = [linesOf(opening), linesOf(output)];
  const reader = readerFor([first, lines], size, symbols);
  if (reader?.size.rows !== size.rows || reader.size.cols !== size.cols) return [];
  return outputOf(lines, reader).boards.map(({ grid }) => grid);
}

function linesOf(output: string): Line[] {
  return Array.from(screenLines(output), (line) => ({ ...line, line: undefined }));
}

function readerFor(
  outputs: readonly Line[][],
  size: Size,
  symbols: readonly string[],
): BoardReader | undefined {
  const pick = { text: "Pick: 1 1" };
  const lines = outputs.slice(0, 4).flatMap((output) => [...output.slice(0, 200), pick]);
  const found = survey(lines, size, new Set(symbols));
  return found && new BoardReader({ ...found, prefixed: true }, symbols);
}

function outputOf(lines: readonly Line[], reader: BoardReader): Output {
  const gaps = [...reader.read(lines)];
  return {
    boards: gaps.flatMap(({ board }) => board ?? []),
    text: gaps.flatMap(({ text }) => text),
    garbled: gaps.find(({ garbled }) => garbled)?.garbled,
  };
}
