import { type Cell, cellAt, formatPosition, parsePosition, positionOf } from "@pelman/core";
import type { Ask } from "../io/answers.ts";
import { print } from "../io/output.ts";
import { dialogueFor } from "./dialogue.ts";
import type { Seats } from "./seats.ts";
import type { Session } from "./session.ts";

/** Plays the PyMatch dialogue from its first board, to a win or the end of input. */
export function playByLines(session: Session, ask: Ask, seats?: Seats): void {
  const { table } = session;
  const { view } = table;
  const say = dialogueFor(session.deck);
  const onShow = (cell: Cell): string | undefined => {
    const face = table.faceAt(cell);
    return face.state === "covered" ? undefined : face.symbol;
  };
  for (; table.showing; session.advance()) {
    if (table.showing.cells.size > 0) print(`Preview:\n${say.board(view, onShow)}`);
  }
  print(say.board(view));
  while (!view.won) {
    const turn = view.round ? undefined : seats?.turnLine();
    const prompt = (turn ? `${turn}\n` : "") + say.prompt(view);
    let cell = seats?.botPick();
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
    print(say.outcome(view, session.pick(cell)));
  }
}
