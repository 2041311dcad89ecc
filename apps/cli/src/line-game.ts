import {
  type Cell,
  cellAt,
  formatOutcome,
  formatPosition,
  formatPrompt,
  formatView,
  parsePosition,
  positionOf,
} from "@pelman/core";
import type { Ask } from "./answers.ts";
import { print } from "./output.ts";
import type { Session } from "./session.ts";

/** What a game of two players adds to the dialogue. */
export interface Turns {
  /** A line that says whose turn it is. */
  announce(): string;
  /** The next pick, if it is the computer's to make. */
  botPick(): Cell | undefined;
}

/** Plays the PyMatch dialogue from its first board, to a win or the end of input. */
export function playByLines(session: Session, ask: Ask, turns?: Turns): void {
  const { view } = session.table;
  print(formatView(view));
  while (!view.won) {
    const prompt = (turns && !view.round ? turns.announce() : "") + formatPrompt(view);
    let cell = turns?.botPick();
    if (cell === undefined) {
      const answer = ask(prompt);
      if (answer === undefined) return;
      const position = parsePosition(answer);
      if (!position) {
        print("Give a row and a column, as in 1 2.\n");
        continue;
      }
      cell = cellAt(view, position);
    } else {
      print(`${prompt}${formatPosition(positionOf(view, cell))}\n`);
    }
    print(formatOutcome(view, session.pick(cell)));
  }
}
