import { type Accepted, type Cell, COVER, mapRows, type Position, positionOf } from "@pelman/core";
import type { Topic } from "../assignment.ts";
import { cellsWhere, differences, type Expectation, type Grid, shownAt } from "../grid.ts";
import type { Claim, Drawing, Remark, Step, Sureness } from "../observation.ts";
import type { Breach, Moment } from "./fault.ts";
import type { GameState } from "./game-state.ts";
import type { Habits } from "./habits.ts";
import type { Tally } from "./tally.ts";

/** An accepted pick, and what it brought. */
export interface Turn {
  readonly step: Step;
  readonly frame: number;
  readonly outcome: Accepted;
  /** The cards of the round that it went on with. */
  readonly before: readonly Cell[];
  /** No board has shown that the program took this pick. */
  unconfirmed?: boolean;
  /** The program told the true count in its usual place, so it took the round to be open. */
  counted?: boolean;
  /** The accepted pick before it, unless the game has been upset since. */
  previous?: Turn;
}

/** What a turn left undecided, which later boards may tell. */
export interface Question {
  /** Looks at a later step, before it is judged. True if that settles the question. */
  settle(step: Step, picked: Cell): boolean;
  /** The game stops with the question still open. */
  close(): void;
}

/** All that the rules share while they judge a game. */
export class Scene {
  readonly state: GameState;
  readonly tally: Tally;
  readonly habits: Habits;
  /** The last board that the program drew. */
  drawn: Grid | undefined;
  questions: Question[] = [];
  /** A card has turned up late, with no sign that the program counted it in its round. */
  uncounted = false;
  /** The last pick of a card that was up. */
  repick: Moment | undefined;

  /** The symbols that are made up for cards which never showed. */
  readonly #guessed: ReadonlySet<string>;

  constructor(state: GameState, tally: Tally, habits: Habits, unseen: Iterable<Cell>) {
    this.#guessed = new Set(Array.from(unseen, (cell) => state.faceOf(cell)));
    this.state = state;
    this.tally = tally;
    this.habits = habits;
  }

  /** Whether a round is open only for a copy that was never seen. */
  get isGuessedOpen(): boolean {
    const { round } = this.state;
    return round?.remaining === 1 && this.#guessed.has(round.symbol);
  }

  at(cell: Cell): Position {
    return positionOf(this.state, cell);
  }

  /** A fault's line and boards: the one drawn, beside the game's unless another is `expected`. */
  compare(
    board: Drawing | undefined,
    expected: Expectation = this.state.shows,
  ): Pick<Breach, "line" | "boards"> {
    if (!board) return {};
    const due = mapRows(this.state, (cell) => expected(cell) ?? COVER);
    return { line: board.line, boards: { expected: due, shown: board.grid } };
  }

  /** Whether a board is neither the game's nor just the last one drawn again. */
  isNews({ grid }: Drawing): boolean {
    const { drawn } = this;
    const same = drawn && differences(grid, (cell) => shownAt(drawn, cell)).length === 0;
    return !same && differences(grid, this.state.shows).length > 0;
  }

  /** Takes the game up from a board, less a card that is still to be judged. */
  resume({ grid }: Drawing, open?: readonly Cell[], except?: Cell): void {
    const up = cellsWhere(grid, (shown, cell) => shown !== COVER && cell !== except);
    this.state.resume(up, open);
    this.questions = [];
  }
}

/** Whether any of a step's boards has a card up. */
export function showsCard({ boards }: Step, cell: Cell): boolean {
  return boards.some(({ grid }) => shownAt(grid, cell) !== COVER);
}

/** Whether a step's output may stop before its end. */
export function isPartial({ ending, fragment }: Step): boolean {
  if (!ending || ending.kind === "waiting") return false;
  return fragment !== undefined || ending.kind !== "exited" || ending.status !== 0;
}

/** The first claim on a topic that a step makes as its own, and the remark that makes it. */
export function claimIn(
  { remarks, shared }: Step,
  topic: Topic,
  sure?: Sureness,
): (Pick<Claim, "symbol" | "count"> & { remark: Remark }) | undefined {
  if (shared) return undefined;
  for (const remark of remarks) {
    for (const claim of remark.claims) {
      if (claim.topic !== topic || (sure && claim.sure !== sure)) continue;
      return { symbol: claim.symbol, count: claim.count, remark };
    }
  }
  return undefined;
}
