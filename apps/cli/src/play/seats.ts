import { type Player, printable, type Table, unwrap } from "@pelman/core";
import { findBot, type NextBotPick, seatBots } from "@pelman/strategy";
import { refusal } from "../io/failure.ts";

/** The players that these names stand for. A bot's name seats that bot. */
export function playersNamed(names: readonly string[]): Player[] {
  if (names.some((name) => name.trim() === "")) throw refusal("A player's name is empty.");
  return names.map((name) => {
    const bot = findBot(name);
    return bot.ok ? { name: bot.value.name, bot: bot.value.name } : { name: name.trim() };
  });
}

/** Who sits at a table, and whose turn it is. Its lines are undefined where one plays alone. */
export class Seats {
  readonly botPick: NextBotPick;
  readonly #table: Table;
  readonly #players: readonly Player[];
  readonly #names: readonly string[];

  constructor(table: Table) {
    this.botPick = unwrap(seatBots(table));
    this.#table = table;
    this.#players = table.transcript.setup.players;
    const alike = this.#players[0]?.name === this.#players[1]?.name;
    this.#names = this.#players.map(({ name }, seat) =>
      printable(alike ? `${name} (${seat + 1})` : name),
    );
  }

  get botToPlay(): boolean {
    return this.#players[this.#table.view.turn]?.bot !== undefined;
  }

  /** `Ada 2 – Ben 1`. */
  scoreLine(): string | undefined {
    const { scores } = this.#table.view;
    if (scores.length < 2) return undefined;
    return scores.map((score, seat) => `${this.#names[seat]} ${score}`).join(" – ");
  }

  turnLine(): string | undefined {
    const { scores, turn } = this.#table.view;
    return scores.length < 2 ? undefined : `Turn: ${this.#names[turn]}.`;
  }

  /** Who has won, once the game is over. */
  winnerLine(): string | undefined {
    const [first = 0, second] = this.#table.view.scores;
    if (second === undefined) return undefined;
    if (first === second) return `A draw, ${first}–${second}.`;
    const margin = `${Math.max(first, second)}–${Math.min(first, second)}`;
    return `${this.#names[first > second ? 0 : 1]} won, ${margin}!`;
  }
}
