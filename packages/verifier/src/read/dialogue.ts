import type { Size } from "@pelman/core";
import type { PyMatch } from "../assignment.ts";
import type { Grid } from "../grid.ts";
import type { Dialogue, Exchange } from "../input/dialogue.ts";
import { type Line, screenLines } from "../input/terminal.ts";
import { memo } from "../memo.ts";
import type { ObservedGame, Step } from "../observation.ts";
import { survey, TYPED } from "./board/board-layout.ts";
import { BoardReader } from "./board/boards.ts";
import { keep, keepBoard, openStep } from "./log-steps.ts";
import { Prose } from "./prose.ts";

/** The first turns show the layout, and no more of them is looked at. */
const SURVEYED = { turns: 4, lines: 200 } as const;
const MOST_FILES = 20;

/** Reads a game whose typed lines are known, so that no step is a guess. */
export function readDialogue(dialogue: Dialogue, assignment: PyMatch): ObservedGame {
  const { rows, cols, seed, file, end, experiments, variant } = dialogue;
  const symbols = symbolsIn(file.text);
  const turns = turnsOf(dialogue.exchanges);
  const outputs = turns.map((turn, index) =>
    linesOf(index === 0 ? afterSetUp(turn, turns.length > 1 || end.kind === "waiting") : turn),
  );
  const reader = readerFor(outputs, dialogue, symbols);
  const prose = new Prose(assignment, reader?.symbols ?? symbols);

  const steps = turns.map((turn, index): Step => {
    const [{ picks, line } = {}] = index === 0 ? [] : turn;
    const typed = index === 0 ? [] : turn.map((exchange) => exchange.typed).filter(Boolean);
    const step = openStep(typed.join(" "), { line: line && line - 1 }, picks ?? undefined);
    if (index === turns.length - 1) step.ending = end;
    const whole = index < turns.length - 1 || end.kind === "waiting" || end.kind === "exited";
    for (const gap of reader?.read(outputs[index] as Line[], whole) ?? []) {
      for (const text of gap.text) keep(step.remarks, prose.remarkOf(text));
      keepBoard(step, gap);
    }
    return step;
  });
  const asked = (turns[0] as Exchange[]).slice(0, -1).flatMap((one) => linesOf([one]).slice(-1));
  const draws = steps.some(({ boards }) => boards.length > 0);
  return {
    ...{ rows, cols, seed, file: file.name, experiments },
    source: { symbols: listIn(file.text), text: file.text },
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
  readonly #symbols: ReadonlySet<string>;
  readonly #opening: readonly Line[];
  #reader: BoardReader | undefined;

  /** `opening` is all that came before the first pick, and `file` the text of the symbol file. */
  constructor(asked: Size, file: string, opening: readonly Exchange[]) {
    this.#asked = asked;
    this.#symbols = symbolsIn(file);
    this.#opening = linesOf(afterSetUp(opening));
    this.#reader = readerFor([this.#opening], asked, this.#symbols);
  }

  /** The size of the boards that the program draws, once it has drawn one. */
  get size(): Size | undefined {
    return this.#reader?.size;
  }

  /** The boards in the answer to one pick. */
  boardsIn(turn: readonly Exchange[]): Grid[] {
    const lines = linesOf(turn);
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

/** One set for each file, so that what is learnt of its rows serves every game. */
const symbolsIn = memo((file): ReadonlySet<string> => new Set(listIn(file)), MOST_FILES);

function listIn(file: string): string[] {
  return file.trim().split(/\s+/);
}

function linesOf(exchanges: readonly Exchange[]): Line[] {
  const lines: Line[] = [];
  for (const { output, line: first } of exchanges) {
    for (const { text, indent, afterBlank, line = 1 } of screenLines(output))
      lines.push({ text, indent, afterBlank, line: first && first + line - 1 });
  }
  return lines;
}

function readerFor(
  outputs: readonly (readonly Line[])[],
  size: Size,
  symbols: ReadonlySet<string>,
): BoardReader | undefined {
  const head: Line[] = [];
  for (const lines of outputs.slice(0, SURVEYED.turns))
    head.push(...lines.slice(0, SURVEYED.lines), TYPED);
  const found = survey(head, size, symbols);
  return found && new BoardReader(found, symbols);
}
