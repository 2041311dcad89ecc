import {
  type Accepted,
  type Cell,
  COVER,
  cellAt,
  Game,
  mapRows,
  positionOf,
  quote,
} from "@pelman/core";
import { Blame, type Fault } from "./blame.ts";
import { CAUSES } from "./causes.ts";
import { Counts } from "./counts.ts";
import type { Dealing } from "./dealing.ts";
import { differences, displayFaults } from "./display.ts";
import type { Grid, Rule } from "./finding.ts";
import { isFaceUp, shownAt, turnedUp } from "./grid.ts";
import type { Ledger } from "./ledger.ts";
import { misstatement, stillCovered } from "./statement.ts";
import type { Ending, Output, ShownStep, StatedStep, Step } from "./step.ts";
import { FOUND, MATCHING, wording } from "./style.ts";

/** What a judge is told besides the steps. */
export interface Brief extends Pick<Dealing, "board" | "counted"> {
  /** The program can be run again, so nothing need be charged on half the evidence. */
  readonly live?: boolean;
  /** Rules that the program is known to break whatever is picked. */
  readonly failing?: readonly Rule[];
}

/** The one judge. It plays a game's steps on the engine, and charges what was seen otherwise. */
export class Judge {
  /** Set once the program's state can no longer be followed. Later steps are not judged. */
  lost = false;
  readonly #brief: Brief;
  readonly #ledger: Ledger;
  readonly #game: Game;
  readonly #blame = new Blame();
  readonly #missed = new Set<Cell>();
  #counts: Counts | undefined;
  #previous: Accepted | undefined;
  #drawn: Grid | undefined;
  #frame = 0;
  #time = 0;

  constructor(brief: Brief, ledger: Ledger) {
    this.#brief = brief;
    this.#ledger = ledger;
    this.#game = new Game(brief.board);
  }

  /** Whether a rule of the game has been broken so far. */
  get faulted(): boolean {
    return this.#blame.hasLogic();
  }

  /** Judges what a program shows before the first pick. */
  open(opening: Output): void {
    const board = opening.boards.at(-1);
    this.#drawn = board?.grid;
    this.#counts = new Counts(this.#brief.board.symbols);
    this.#counts.open(opening);
    if (board && this.#differences(board.grid).length > 0) {
      const message = "The board does not start with every card covered.";
      this.#hold({ rule: "shape", message, ...this.#compare(board), fatal: true });
    }
    this.#checkWording(opening);
    if (opening.ending && !this.lost) this.#end(opening.ending, "the set-up");
  }

  /** Judges the next step. `ahead` has the few after it. */
  step(step: Step, ahead: readonly ShownStep[] = []): void {
    this.#frame++;
    if (this.lost) return;
    if ("stated" in step) this.#stated(step);
    else this.#shown(step, ahead);
  }

  finish(): void {
    const ledger = this.#ledger;
    const { picks, won } = this.#game;
    this.#blame.settle(ledger, this.#brief.failing);
    if (won && !this.lost) {
      ledger.pass("complete");
      ledger.pass("win");
      ledger.gamesWon++;
    }
    ledger.picks += picks;
    ledger.games++;
  }

  #stated({ stated, line }: StatedStep): void {
    const game = this.#game;
    const ledger = this.#ledger;
    const outcome = game.pick(cellAt(game, stated));
    let charge = misstatement(stated, outcome, game.won);
    const { t = this.#time } = stated;
    if (t < this.#time) {
      charge ??= { rule: "transcript", message: `Time runs back, from ${this.#time} to ${t} ms.` };
    }
    this.#time = t;
    if (charge) ledger.charge({ ...charge, line, at: { game: ledger.games, frame: this.#frame } });
    if (this.#frame === 1) ledger.pass("deal");
    if (outcome.kind === "found") ledger.pass("complete");
    if (stated.remaining !== undefined) ledger.pass("count");
  }

  #shown(whole: ShownStep, ahead: readonly ShownStep[]): void {
    const game = this.#game;
    if (game.won) {
      this.#end({ kind: "waiting", line: whole.line }, whole.typed);
      return;
    }
    const step = this.#withoutAnswerKey(whole);
    const cell = step.position ? cellAt(game, step.position) : -1;
    const turnedDown = step.unusual && !step.boards.some(({ grid }) => this.#changes(grid));
    if (cell < 0 || turnedDown) this.#nonsense(step, ahead);
    else this.#pick(step, cell, ahead);
    this.#drawn = step.boards.at(-1)?.grid ?? this.#drawn;
    if (step.ending && !this.lost) this.#end(step.ending, step.typed);
  }

  #pick(step: ShownStep, cell: Cell, ahead: readonly ShownStep[]): void {
    const game = this.#game;
    const outcome = game.pick(cell);
    if (outcome.kind === "refused") {
      this.#repick(step);
      return;
    }
    const counts = this.#counts as Counts;
    const previous = this.#previous;
    const endedEarly = counts.told && this.#blame.fellSilent(game.rounds);
    const { live = false, counted } = this.#brief;
    const missed = this.#missed;
    const faults = displayFaults({
      game,
      outcome,
      previous,
      step,
      ahead,
      missed,
      endedEarly,
      live,
    });
    for (const fault of faults) this.#hold(fault);
    this.#previous = outcome;
    if (this.lost) return;

    const certain = !counted || counted.has(outcome.symbol);
    if (outcome.kind !== "open") counts.between(step);
    if (certain && outcome.kind !== "miss") this.#checkRound(step, outcome);
    if (certain || outcome.kind === "miss") this.#checkWording(step, outcome);
    if (outcome.kind === "miss") for (const covered of outcome.covered) missed.add(covered);

    const ledger = this.#ledger;
    if (step.boards.length === 0) return;
    ledger.pass("runs");
    ledger.pass("reveal");
    if (previous?.kind === "found") ledger.pass("complete");
    if (previous?.kind === "miss") ledger.pass("cover");
    const last = step.boards.at(-1)?.grid as Grid;
    if (outcome.kind === "miss" && this.#differences(last).length === 0) {
      ledger.pass("cover");
      ledger.pass("redraw");
    }
  }

  /** Boards look the same whether a round goes on or not, but the count and the words differ. */
  #checkRound(step: ShownStep, outcome: Accepted): void {
    const { round } = this.#game;
    const { typed, text, ending } = step;
    if (!round) {
      const prompt = ending?.kind === "waiting" ? text.at(-1) : undefined;
      if (!prompt || !MATCHING.test(prompt.text)) return;
      const message = `The pick ${typed} is the last ${outcome.symbol}, but the round goes on.`;
      this.#hold({ rule: "complete", message, line: prompt.line, fatal: true });
      return;
    }
    const fault =
      ending?.kind === "failed" ? undefined : this.#counts?.check(step, round, this.#frame);
    const found = fault && text.find((line) => line.text.endsWith(`${FOUND} ${round.symbol}`));
    if (found) {
      const truth = stillCovered(round.remaining, round.symbol);
      const message = `After ${typed} the program ends the round; ${truth}.`;
      const pairs = this.#previous && this.#blame.has("count");
      const cause = pairs ? CAUSES.pairs : undefined;
      this.#hold({ rule: "complete", message, cause, line: found.line, fatal: true });
    } else if (fault) this.#hold(fault);
    else if (this.#counts?.told) this.#ledger.pass("count");
  }

  #repick(step: ShownStep): void {
    const game = this.#game;
    this.#blame.suspect("repick", step, game);
    const board = step.boards.find(({ grid }) => this.#changes(grid));
    const count = this.#blame.has("count") ? undefined : this.#counts?.changed(step, game.round);
    const pick = `The card at ${step.typed} is already up, but picking it`;
    if (board) {
      const message = `${pick} changes the board.`;
      this.#hold({ rule: "repick", message, ...this.#compare(board), fatal: true });
    } else if (count) {
      const effect = game.round
        ? `takes the count from ${game.round.remaining} to ${count.value}`
        : "starts a round";
      this.#hold({
        rule: "repick",
        message: `${pick} ${effect}.`,
        line: count.line.line,
        fatal: true,
      });
    } else if (step.ending?.kind !== "cut") this.#ledger.pass("repick");
  }

  /** A line that is no position on the board. The assignment leaves these open, so it is advice. */
  #nonsense(step: ShownStep, ahead: readonly ShownStep[]): void {
    const game = this.#game;
    const { typed, position, ending, line } = step;
    const board = step.boards.find(({ grid }) => this.#changes(grid));
    const what = `${typed ? quote(typed) : "An empty line"} is no position on the board`;
    if (ending?.kind === "failed" || ending?.kind === "exited") {
      const how = ending.kind === "failed" ? ending.how : "It ended the program.";
      const message = `${what}, and should bring another prompt. ${how}`;
      this.#hold({ rule: "bad-input", message, line: ending.line ?? line, fatal: true });
    } else if (!board) {
      // Python takes an index below 0 from the end, and the card may turn up unseen.
      if (position && Math.min(position.row, position.col) < 1)
        this.#blame.suspect("bad-input", step, game);
      if (ending?.kind !== "cut" && !step.unusual) this.#ledger.pass("bad-input");
    } else {
      const turned = turnedUp(this.#drawn, board.grid).filter((cell) => !game.symbolAt(cell));
      const taken = turned.length === 1 ? positionOf(game, turned[0] as Cell) : undefined;
      const shifted =
        taken && position && taken.row === position.row + 1 && taken.col === position.col + 1;
      const message = `${what}, but it changes the board.`;
      const cause =
        position && !shifted && Math.min(position.row, position.col) < 1
          ? CAUSES.negativeIndex
          : undefined;
      if (shifted)
        this.#hold({
          rule: "reveal",
          message,
          cause: CAUSES.fromZero,
          ...this.#compare(board),
          fatal: true,
        });
      else
        this.#hold({ rule: "bad-input", message, cause, ...this.#compare(board), fatal: !taken });
      if (taken && !shifted) this.#pick({ ...step, position: taken }, cellAt(game, taken), ahead);
    }
  }

  #end(ending: Ending, typed: string): void {
    const { won, rows, cols, foundCards } = this.#game;
    const { line } = ending;
    const square = rows === cols ? undefined : CAUSES.swapped;
    if (ending.kind === "failed") {
      const cause = /IndexError/.test(ending.how) ? square : undefined;
      const message = `The program does not get past ${typed}. ${ending.how}`;
      this.#hold({ rule: "runs", message, cause, line, fatal: true });
    } else if (ending.kind === "waiting" && won) {
      const message = "Every card is found, but the program asks for another pick.";
      this.#hold({ rule: "win", message, cause: square && CAUSES.oneSide, line, fatal: true });
    } else if (ending.kind === "exited" && !won) {
      const message = `The game ends after ${typed}, with ${foundCards} of ${rows * cols} cards found.`;
      this.#hold({ rule: "win", message, cause: square && CAUSES.oneSide, line, fatal: true });
    }
  }

  /** A student may print the whole board face up beside the real one, to debug. */
  #withoutAnswerKey(step: ShownStep): ShownStep {
    const covered = this.#game.rows * this.#game.cols - this.#game.foundCards;
    if (step.boards.length < 2 || !step.boards.some(({ grid }) => isFaceUp(grid))) return step;
    const open = this.#game.round
      ? differences(this.#drawn ?? [[]], () => undefined).length - this.#game.foundCards
      : 0;
    const boards = step.boards.filter(({ grid }) => !isFaceUp(grid));
    return covered - open > 1 && boards.length > 0 ? { ...step, boards } : step;
  }

  #checkWording(output: Output, outcome?: Accepted): void {
    const ledger = this.#ledger;
    const charge = ledger.hasFailed("wording") ? undefined : wording(output, this.#game, outcome);
    if (charge) ledger.charge({ ...charge, at: { game: ledger.games, frame: this.#frame } });
    ledger.pass("wording");
  }

  #differences(grid: Grid): Cell[] {
    return differences(grid, (cell) => this.#game.symbolAt(cell));
  }

  /** Whether a board is neither the game's nor just the last one drawn again. */
  #changes(grid: Grid): boolean {
    const drawn = this.#drawn;
    const same = drawn && differences(grid, (cell) => shownAt(drawn, cell)).length === 0;
    return !same && this.#differences(grid).length > 0;
  }

  #compare({ grid, line }: { grid: Grid; line?: number }): Pick<Fault, "boards" | "line"> {
    const expected = mapRows(this.#game, (cell) => this.#game.symbolAt(cell) ?? COVER);
    return { boards: { expected, shown: grid }, line };
  }

  #hold(fault: Fault): void {
    this.#blame.hold(fault, this.#frame, this.#game);
    if (fault.fatal) this.lost = true;
  }
}
