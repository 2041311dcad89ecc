import type { Size } from "@pelman/core";
import type { PyMatch } from "../assignment.ts";
import type { Grid } from "../grid.ts";
import type { Dialogue, Exchange } from "../input/dialogue.ts";
import { type Line, screenLines } from "../input/terminal.ts";
import type { ObservedGame, Step } from "../observation.ts";
import { survey, TYPED } from "./board/board-layout.ts";
import { BoardReader } from "./board/boards.ts";
import { keep, keepBoard, openStep } from "./log-steps.ts";
import { Prose } from "./prose.ts";

/** The first turns show the layout, and no more of them is looked at. */
const SURVEYED = { turns: 4, lines: 200 } as const;

/** Reads a game whose typed lines are known, so that no step is a guess. */
export function readDialogue(dialogue: Dialogue, assignment: PyMatch): ObservedGame {
  const { rows, cols, seed, file, end, experiments, variant } = dialogue;
  const symbols = symbolsIn(file.text);
  const turns = turnsOf(dialogue.exchanges);
  const outputs = turns.map((turn, index) =>
    (index === 0 ? afterSetUp(turn, turns.length > 1 || end.kind === "waiting") : turn).flatMap(
      linesOf,
    ),
  );
  const reader = readerFor(outputs, dialogue, symbols);
  const prose = new Prose(assignment, reader?.symbols ?? new Set(symbols));

  const steps = turns.map((turn, index): Step => {
    const [{ picks, line } = {}] = index === 0 ? [] : turn;
    const typed = index === 0 ? [] : turn.flatMap((exchange) => exchange.typed || []);
    const step = openStep(typed.join(" "), { line: line && line - 1 }, picks ?? undefined);
    const whole = index < turns.length - 1 || end.kind === "waiting" || end.kind === "exited";
    for (const gap of reader?.read(outputs[index] as Line[], whole) ?? []) {
      for (const text of gap.text) keep(step.remarks, prose.remarkOf(text));
      keepBoard(step, gap);
    }
    return index === turns.length - 1 ? { ...step, ending: end } : step;
  });
  const asked = (turns[0] as Exchange[]).slice(0, -1).flatMap((one) => linesOf(one).slice(-1));
  const draws = steps.some(({ boards }) => boards.length > 0);
  return {
    ...{ rows, cols, seed, file: file.name, source: { symbols, text: file.text }, experiments },
    variant,
    questions: asked.map((line) => prose.remarkOf(line)),
    drawn: draws ? reader?.size : undefined,
    steps,
    oddity: () => reader?.oddity,
  };
}

/** Reads the boards of a game while it is played. */
export class Onlooker {
  readonly #asked: Size;
  readonly #symbols: readonly string[];
  readonly #opening: readonly Line[];
  #reader: BoardReader | undefined;

  /** `opening` is all that came before the first pick, and `file` the text of the symbol file. */
  constructor(asked: Size, file: string, opening: readonly Exchange[]) {
    this.#asked = asked;
    this.#symbols = symbolsIn(file);
    this.#opening = afterSetUp(opening).flatMap(linesOf);
    this.#reader = readerFor([this.#opening], asked, this.#symbols);
  }

  /** The size of the boards that the program draws, once it has drawn one. */
  get size(): Size | undefined {
    return this.#reader?.size;
  }

  /** The boards in the answer to one pick. */
  boardsIn(turn: readonly Exchange[]): Grid[] {
    const lines = turn.flatMap(linesOf);
    this.#reader ??= readerFor([this.#opening, lines], this.#asked, this.#symbols);
    return [...(this.#reader?.read(lines, true) ?? [])].flatMap(({ board }) =>
      board ? [board.grid] : [],
    );
  }
}

/** The exchanges before the first pick, and then those of each pick. */
function turnsOf(exchanges: readonly Exchange[]): Exchange[][] {
  const turns: Exchange[][] = [[]];
  for (const exchange of exchanges) {
    if (exchange.picks === undefined) turns.at(-1)?.push(exchange);
    else turns.push([exchange]);
  }
  return turns;
}

/** What comes before the first question may be a title or an example, but is not the game. */
function afterSetUp(opening: readonly Exchange[], goesOn = true): readonly Exchange[] {
  // A program that is set up by its arguments has no such question.
  return opening.length === 1 && goesOn ? opening : opening.slice(1);
}

function symbolsIn(file: string): string[] {
  return file.trim().split(/\s+/);
}

function linesOf({ output, line: first }: Exchange): Line[] {
  return Array.from(screenLines(output), ({ text, indent, afterBlank, line = 1 }) => ({
    text,
    indent,
    afterBlank,
    line: first && first + line - 1,
  }));
}

function readerFor(
  outputs: readonly (readonly Line[])[],
  size: Size,
  symbols: readonly string[],
): BoardReader | undefined {
  const turns = outputs.slice(0, SURVEYED.turns).map((lines) => lines.slice(0, SURVEYED.lines));
  const found = survey(
    turns.flatMap((lines) => [...lines, TYPED]),
    size,
    new Set(symbols),
  );
  return found && new BoardReader(found, symbols);
}
