import { type Board, cellAt, Game } from "@pelman/core";
import type { Ledger } from "./ledger.ts";
import { misstatement } from "./statement.ts";
import type { StatedStep } from "./step.ts";

/** Plays a game's steps on the engine, and charges what the recording shows otherwise. */
export class Judge {
  readonly #game: Game;
  readonly #ledger: Ledger;
  #frame = 0;
  #time = 0;

  constructor(board: Board, ledger: Ledger) {
    this.#game = new Game(board);
    this.#ledger = ledger;
  }

  step({ stated, line }: StatedStep): void {
    this.#frame++;
    const game = this.#game;
    const outcome = game.pick(cellAt(game, stated));
    let charge = misstatement(stated, outcome, game.won);
    const { t = this.#time } = stated;
    if (t < this.#time) {
      charge ??= { rule: "transcript", message: `Time runs back, from ${this.#time} to ${t} ms.` };
    }
    this.#time = t;
    if (charge) {
      this.#ledger.charge({
        ...charge,
        line,
        at: { game: this.#ledger.games, frame: this.#frame },
      });
    }
  }

  finish(): void {
    const ledger = this.#ledger;
    const { picks, won, foundCards } = this.#game;
    if (picks > 0) ledger.pass("deal");
    if (picks > 0) ledger.pass("count");
    if (foundCards > 0) ledger.pass("complete");
    if (won) ledger.pass("win");
    ledger.games++;
    ledger.picks += picks;
    if (won) ledger.gamesWon++;
  }
}
