import {
  type Accepted,
  type Cell,
  COVER,
  cellAt,
  formatPosition,
  type Position,
  positionOf,
  type View,
} from "@pelman/core";
import { cellsWhere, compared, differences, type Expectation, shownAt } from "../../grid.ts";
import type { Drawing, ShownStep } from "../../observation.ts";
import { CAUSES } from "../../result/causes.ts";
import type { Grid, Rule } from "../../result/finding.ts";
import type { Fault } from "../blame.ts";

/** An accepted pick, with all that bears on what its boards should be. */
export interface Turn {
  /** The game after the pick. */
  readonly game: View;
  readonly outcome: Accepted;
  /** The accepted pick before it. */
  readonly previous?: Accepted;
  readonly step: ShownStep;
  /** The next few steps. A board that is missing now tells its story in them. */
  readonly ahead: readonly ShownStep[];
  /** Every card that a miss has covered. */
  readonly missed: ReadonlySet<Cell>;
  /** The program seemed to take this pick's round as over before it. */
  readonly endedEarly: boolean;
  /** More picks can be tried, so there is no need to judge on half the evidence. */
  readonly live: boolean;
}

/** What is wrong with the boards that follow an accepted pick. */
export function displayFaults(turn: Turn): Fault[] {
  const { outcome } = turn;
  const check = new DisplayCheck(turn);
  return (outcome.kind === "miss" ? check.miss(outcome) : [check.match()]).filter(
    (fault) => !!fault,
  );
}

class DisplayCheck {
  readonly #turn: Turn;
  readonly #boards: readonly Drawing[];
  readonly #after: Expectation;
  /** The output may have been cut before its boards. */
  readonly #partial: boolean;

  constructor(turn: Turn) {
    this.#turn = turn;
    this.#boards = turn.step.boards;
    this.#after = (cell) => turn.game.symbolAt(cell);
    const kind = turn.step.ending?.kind;
    this.#partial = kind === "failed" || kind === "cut";
  }

  /** After `open` or `found`, the last board is the game's, and none shows more. */
  match(): Fault | undefined {
    const { game, outcome, previous } = this.#turn;
    const last = this.#boards.at(-1);
    if (!last) return this.#unshown();
    const intruder = this.#intruder(this.#after);
    if (intruder) return intruder;
    const missing = differences(last.grid, this.#after);
    if (missing.length === 0) return undefined;

    const others = missing.filter((cell) => cell !== outcome.cell);
    const wasShown = this.#boards.some(({ grid }) => shownAt(grid, outcome.cell) !== COVER);
    if (!wasShown && others.length === 0) return this.#unshown();
    const fault = (rule: Rule, what: string, fatal = true): Fault =>
      this.#fault(rule, what, last, this.#after, fatal);
    const covered = others.length < missing.length;
    if (covered && previous?.kind === "found") {
      return fault(
        "complete",
        `is taken as a miss, though the round for ${previous.symbol} was over`,
      );
    }
    if (covered && previous?.kind === "miss" && outcome.kind === "open") {
      return fault("cover", "is taken as a miss, though the last miss had ended the round");
    }
    const group = outcome.kind === "found" ? outcome.group : [];
    const lost = others.find((cell) => game.stateAt(cell) === "found" && !group.includes(cell));
    if (lost !== undefined) return fault("cover", `covers the found card at ${this.#name(lost)}`);
    if (covered && group.length > 1)
      return fault("cover", "covers the cards that it has just found");
    if (covered)
      return fault("complete", `is taken as a miss, though it is the round's ${outcome.symbol}`);
    return fault(
      "reveal",
      `hides the card at ${this.#name(others[0] as Cell)}, which is up`,
      false,
    );
  }

  /** After a miss, one board shows the wrong card, and the last has the round covered. */
  miss(outcome: Accepted & { kind: "miss" }): (Fault | undefined)[] {
    const round = new Set(outcome.covered);
    const during: Expectation = (cell) => {
      if (cell === outcome.cell) return outcome.symbol;
      return round.has(cell) ? outcome.sought : this.#after(cell);
    };
    const intruder = this.#intruder(during);
    if (intruder) return [intruder];

    const [first] = this.#boards;
    const shown = this.#boards.some(({ grid }) => shownAt(grid, outcome.cell) !== COVER);
    const excused = shown || (this.#partial && !first);
    const what = "is a miss, and the wrong card is never shown";
    const unshown = excused ? undefined : this.#fault("reveal", what, first, during, false);
    const uncovered = this.#uncovered(round);
    // A pick that the program took no notice of is one fault, not two.
    return uncovered?.fatal && !first ? [this.#ignored()] : [unshown, uncovered];
  }

  #uncovered(round: ReadonlySet<Cell>): Fault | undefined {
    const { step, endedEarly, live, ahead, game } = this.#turn;
    const last = this.#boards.at(-1);
    const wrong = last ? differences(last.grid, this.#after) : [...round];
    const lost = wrong.find((cell) => !round.has(cell));
    if (lost !== undefined) {
      const what = `is a miss, and covers the found card at ${this.#name(lost)}`;
      return this.#fault("cover", what, last, this.#after, true);
    }
    if (wrong.length === 0) return undefined;

    const next = this.#nextBoard();
    const stuck = ahead[0]?.position && wrong.includes(cellAt(game, ahead[0].position));
    const refusedAgain = stuck && ahead[0]?.boards.length === 0 && ahead[0].ending?.kind !== "cut";
    const telling = next ? [...round].filter((cell) => !next.picked.has(cell)) : [];
    const stillUp = telling.find((cell) => next && shownAt(next.grid, cell) !== COVER);
    const decided = telling.some((cell) => wrong.includes(cell));
    const redrawn = this.#boards.length > 1 && wrong.length < round.size;
    const stays = stillUp ?? (refusedAgain || (!decided && redrawn) ? wrong[0] : undefined);
    if (stays !== undefined) {
      const what = `is a miss, but the card at ${this.#name(stays)} stays up`;
      const early = endedEarly ? "; the round was ended before its last copy" : "";
      return this.#fault(endedEarly ? "complete" : "cover", what + early, last, this.#after, true);
    }
    if (!decided && (live || (step.ending && step.ending.kind !== "waiting"))) return undefined;
    const what = "is a miss, and the covered board is not drawn before the next pick";
    return this.#fault("redraw", what, last, this.#after, false);
  }

  /** A card that is up on some board and should not be, or that bears another symbol than before. */
  #intruder(expected: Expectation): Fault | undefined {
    const { outcome, missed, step } = this.#turn;
    for (const board of this.#boards) {
      const { grid } = board;
      const cells = cellsWhere(grid, (shown, cell) => shown !== COVER && shown !== expected(cell));
      const [cell] = cells;
      if (cell === undefined) continue;
      const fault = (rule: Rule, what: string, cause?: string): Fault => ({
        ...this.#fault(rule, what, board, expected, true),
        cause,
      });
      const place = this.#name(cell);
      if (expected(cell) !== undefined) {
        return fault(
          "reveal",
          `shows ${shownAt(grid, cell)} at ${place}, which was ${expected(cell)}`,
        );
      }
      const inPlace = shownAt(grid, outcome.cell) !== COVER;
      const cause = misplacement(
        step.position as Position,
        cells.map((at) => positionOf(this.#turn.game, at)),
        inPlace,
      );
      if (!inPlace && cause) return fault("reveal", `turns up the card at ${place} instead`, cause);
      if (cells.every((other) => missed.has(other))) {
        return fault("cover", `shows the card at ${place}, which a miss should have covered`);
      }
      return fault("reveal", `turns up the card at ${place} ${inPlace ? "too" : "instead"}`, cause);
    }
    return undefined;
  }

  /** The picked card is on no board. The next one tells whether the program took the pick at all. */
  #unshown(): Fault | undefined {
    const { outcome, step, missed, game } = this.#turn;
    const last = this.#boards.at(-1);
    if (this.#partial && (step.ending?.kind === "failed" || !last)) return undefined;
    const next = this.#nextBoard();
    const absent = !next || shownAt(next.grid, outcome.cell) === COVER;
    const [other, ...more] = next?.picked ?? [];
    const wentOn = next && more.length === 0 && shownAt(next.grid, other as Cell) !== COVER;
    const asksOn = !game.won || this.#turn.step.ending?.kind === "waiting";
    if (absent && (wentOn || (missed.has(outcome.cell) && asksOn))) return this.#ignored();
    return this.#fault(
      "reveal",
      "should turn up that card, and no board shows it",
      last,
      this.#after,
      false,
    );
  }

  #ignored(): Fault {
    const { outcome, missed, game, step } = this.#turn;
    const { row, col } = step.position as Position;
    const fault = (rule: Rule, what: string): Fault =>
      this.#fault(rule, what, this.#boards.at(-1), this.#after, true);
    if (missed.has(outcome.cell))
      return fault("cover", "is refused, though a miss covered that card");
    if (row <= game.cols && col <= game.rows)
      return fault("reveal", "is legal, but turns up nothing");
    return { ...fault("shape", "is on the board, but is refused"), cause: CAUSES.swapped };
  }

  /** The next board that a pick brings, and the cards that were picked by then. */
  #nextBoard(): { grid: Grid; picked: Set<Cell> } | undefined {
    const picked = new Set<Cell>();
    for (const { position, boards } of this.#turn.ahead) {
      const cell = position ? cellAt(this.#turn.game, position) : -1;
      if (cell < 0) continue;
      picked.add(cell);
      if (boards[0]) return { grid: boards[0].grid, picked };
    }
    return undefined;
  }

  #name(cell: Cell): string {
    return formatPosition(positionOf(this.#turn.game, cell));
  }

  #fault(
    rule: Rule,
    what: string,
    board: Drawing | undefined,
    expected: Expectation,
    fatal: boolean,
  ): Fault {
    const { game, step } = this.#turn;
    const where = board ? compared(game, board, expected) : { line: step.line };
    return { rule, message: `The pick ${step.typed} ${what}.`, ...where, fatal };
  }
}

function misplacement(
  { row, col }: Position,
  turned: readonly Position[],
  inPlace: boolean,
): string | undefined {
  const [first] = turned as [Position];
  if (inPlace) {
    const column = turned.every((other) => other.col === col);
    return column ? CAUSES.sharedRow : undefined;
  }
  if (first.row === col && first.col === row) return CAUSES.swapped;
  const fromZero = first.row === row + 1 && first.col === col + 1;
  return fromZero ? CAUSES.fromZero : undefined;
}
