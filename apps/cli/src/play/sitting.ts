import { checkSetup, freshSeed, unwrap } from "@pelman/core";
import { dailyBoard, dayOf, resultOn } from "@pelman/strategy";
import { newGamePath } from "../saved/data-folder.ts";
import { GameFile } from "../saved/game-file.ts";
import { savedGames } from "../saved/history.ts";
import { missedBoard } from "./missed.ts";
import { describeResult } from "./result.ts";
import { resumeTable } from "./resume.ts";
import { type Dealt, Session } from "./session.ts";

/** Where a player can go from a game. */
export type NextBoard = "new" | "same" | "daily" | "missed";

/** The games of one run of `play`, each saved in a file of its own. */
export class Sitting {
  readonly sessions: Session[];
  /** Whether a daily board is previewed. */
  readonly #preview: boolean;
  readonly #results = new Map<Session, readonly string[]>();

  constructor(first: Session, preview: boolean) {
    this.sessions = [first];
    this.#preview = preview;
  }

  /** The game in hand. */
  get session(): Session {
    return this.sessions.at(-1) as Session;
  }

  /** How a game that is won or left went. It is told once, since later games change the bests. */
  resultOf(session: Session): readonly string[] {
    const result = this.#results.get(session) ?? describeResult(session);
    this.#results.set(session, result);
    return result;
  }

  offers(board: NextBoard): boolean {
    const { table, deck } = this.session;
    if (board === "daily")
      return dayOf(table.transcript.setup) !== dayOf(dailyBoard(new Date(), false));
    return (
      board !== "missed" || (table.view.won && missedBoard(table.transcript, deck) !== undefined)
    );
  }

  /** Leaves the game in hand, which stays saved, for a board that is offered. */
  goOn(board: NextBoard): void {
    const left = this.session;
    const next = board === "daily" ? dailySession(this.#preview) : start(this.#after(left, board));
    left.clock.stop();
    left.recorder?.close();
    this.sessions.push(next);
  }

  #after({ table, deck }: Session, board: Exclude<NextBoard, "daily">): Dealt {
    const { transcript } = table;
    if (board === "missed") return missedBoard(transcript, deck) as Dealt;
    if (board === "same") return { setup: transcript.setup, deck };
    const setup = unwrap(checkSetup({ ...transcript.setup, seed: freshSeed() }));
    return { setup, deck: deck?.on(setup) };
  }
}

/** Today's board. A first try at it that is unfinished is carried on, since no other would count. */
export function dailySession(preview: boolean): Session {
  const setup = dailyBoard(new Date(), preview);
  const begun = resultOn(
    setup,
    savedGames((other) => dayOf(other) === dayOf(setup)),
  );
  if (!begun || begun.table.view.won) return start({ setup });
  const { table, recorder } = resumeTable(begun.file);
  return new Session(table, recorder);
}

function start(dealt: Dealt): Session {
  return Session.start(dealt, new GameFile(newGamePath()));
}
