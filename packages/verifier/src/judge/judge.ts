import { type Accepted, type Cell, cellAt, Game, positionOf } from "@pelman/core";
import type { Dealing } from "../deal/deal.ts";
import { compared, differences, isFaceUp, shownAt, turnedUp } from "../grid.ts";
import type { Drawing, Output, ShownStep, StatedStep, Step } from "../observation.ts";
import type { Grid, Rule } from "../result/finding.ts";
import type { Ledger } from "../result/ledger.ts";
import { Blame, type Fault } from "./blame.ts";
import { Counts } from "./rules/count.ts";
import { mayWrap, nonsenseFault, repickFault } from "./rules/repick.ts";
import { displayFaults } from "./rules/reveal.ts";
import { endFault, roundFault } from "./rules/win.ts";
import { wording } from "./rules/wording.ts";
import { misstatement } from "./transcript.ts";

/** What a judge is told besides the steps. */
export interface Brief extends Pick<Dealing, "board" | "counted"> {
  /** The program can be run again, so nothing need be charged on half the evidence. */
  readonly live?: boolean;
  /** Rules that the program is known to break whatever is picked. */
  readonly failing?: readonly Rule[];
}

/** The one judge. It plays a game's steps on the engine, and charges what was seen otherwise. */
export class Judge {
  /** Set once the recording's state can no longer be followed. Later steps are not judged. */
  lost = false;
  readonly #brief: Brief;
  readonly #ledger: Ledger;
  readonly #game: Game;
  readonly #counts: Counts;
  readonly #blame = new Blame();
  readonly #missed = new Set<Cell>();
  #previous: Accepted | undefined;
  #drawn: Grid | undefined;
  /** The last round in which a program that tells counts told none, as if the round were over. */
  #silentIn = 0;
  #frame = 0;
  #time = 0;

  constructor(brief: Brief, ledger: Ledger) {
    this.#brief = brief;
    this.#ledger = ledger;
    this.#game = new Game(brief.board);
    this.#counts = new Counts(brief.board.symbols);
  }

  /** Whether a rule of the game has been broken so far. */
  get faulted(): boolean {
    return this.#blame.hasLogic();
  }

  /** Judges what a program shows before the first pick. */
  open(opening: Output): void {
    const board = opening.boards.at(-1);
    this.#counts.open(opening);
    if (board && this.#isNews(board)) {
      const message = "The board does not start with every card covered.";
      this.#hold({ rule: "shape", message, ...compared(this.#game, board), fatal: true });
    }
    this.#checkWording(opening);
    this.#close(opening, "the set-up");
  }

  /** Judges the next step. `ahead` has the few after it. */
  step(step: Step, ahead: readonly ShownStep[] = []): void {
    this.#frame++;
    if (this.lost) return;
    if ("stated" in step) this.#stated(step);
    else if (this.#game.won)
      this.#hold(endFault(this.#game, { kind: "waiting", line: step.line }, step.typed));
    else this.#shown(step, ahead);
  }

  /** Enters the game in the ledger. */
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
    ledger.pass("deal");
    if (outcome.kind === "found") ledger.pass("complete");
    if (stated.remaining !== undefined) ledger.pass("count");
  }

  #shown(step: ShownStep, ahead: readonly ShownStep[]): void {
    const cell = step.position ? cellAt(this.#game, step.position) : -1;
    const turnedDown = step.unusual && !step.boards.some((board) => this.#isNews(board));
    if (cell < 0 || turnedDown) this.#nonsense(step, ahead);
    else this.#pick(step, cell, ahead);
    this.#close(step, step.typed);
  }

  #pick(whole: ShownStep, cell: Cell, ahead: readonly ShownStep[]): void {
    const game = this.#game;
    const outcome = game.pick(cell);
    const step = this.#relevant(whole, outcome.kind === "miss" ? outcome.covered.length : 0);
    if (outcome.kind === "refused") {
      this.#repick(step);
      return;
    }
    const { live = false } = this.#brief;
    const [previous, missed] = [this.#previous, this.#missed];
    const endedEarly = this.#silentIn === game.rounds;
    const turn = { game, outcome, previous, step, ahead, missed, endedEarly, live };
    for (const fault of displayFaults(turn)) this.#hold(fault);
    this.#previous = outcome;
    if (this.lost) return;

    if (outcome.kind === "miss") for (const covered of outcome.covered) missed.add(covered);
    if (this.#isCounted(outcome.symbol)) {
      this.#checkRound(step, outcome, ahead);
      this.#checkWording(step, outcome);
    }
    if (!game.round) this.#counts.between(step);
    this.#credit(step.boards.at(-1), outcome, previous);
  }

  /** Passes the rules that an accepted pick has reached. A fault under one still fails it. */
  #credit(last: Drawing | undefined, outcome: Accepted, previous?: Accepted): void {
    if (!last) return;
    const ledger = this.#ledger;
    const redrawn = outcome.kind === "miss" && this.#agrees(last);
    ledger.pass("runs");
    ledger.pass("reveal");
    if (previous?.kind === "found") ledger.pass("complete");
    if (previous?.kind === "miss" || redrawn) ledger.pass("cover");
    if (redrawn) ledger.pass("redraw");
  }

  #checkRound(step: ShownStep, outcome: Accepted, ahead: readonly ShownStep[]): void {
    const { round, won } = this.#game;
    const unsettled =
      outcome.kind === "found" && (step.ending?.kind === "waiting" || (won && ahead.length > 0));
    const told = unsettled ? this.#counts.changed(step, undefined) : undefined;
    // "0 left" is a fine thing to say of a group, but not to ask a pick with.
    const lingers = told?.line === step.text.at(-1) ? told : undefined;
    const counting = round && step.ending?.kind !== "failed";
    const miscount = counting ? this.#counts.check(step, round, this.#frame) : undefined;
    if (miscount?.untold && this.#counts.spoke) this.#silentIn = this.#game.rounds;
    this.#hold(roundFault(step, outcome, miscount, lingers) ?? miscount);
    if (this.#counts.told) this.#ledger.pass("count");
  }

  #repick(step: ShownStep): void {
    const game = this.#game;
    this.#blame.suspect("repick", step, game);
    const board = step.boards.find((drawing) => this.#isNews(drawing));
    const known = !this.#blame.has("count") && (!game.round || this.#isCounted(game.round.symbol));
    const count = known ? this.#counts.changed(step, game.round) : undefined;
    this.#hold(repickFault(game, step, board, count));
    if (step.ending?.kind !== "cut") this.#ledger.pass("repick");
  }

  #nonsense(whole: ShownStep, ahead: readonly ShownStep[]): void {
    const game = this.#game;
    const step = this.#relevant(whole, 0);
    const board = step.boards.find((drawing) => this.#isNews(drawing));
    const turned = board
      ? turnedUp(this.#drawn, board.grid).filter((at) => !game.symbolAt(at))
      : [];
    const cell = turned.length === 1 ? turned[0] : undefined;
    const position = cell === undefined ? undefined : positionOf(game, cell);
    this.#hold(nonsenseFault(game, step, board, position));
    if (step.ending?.kind !== "cut" && !step.unusual) this.#ledger.pass("bad-input");
    // The card that the program took it for is played, so that the rest can be judged.
    if (cell !== undefined && !this.lost) this.#pick({ ...step, position }, cell, ahead);
    else if (mayWrap(step)) this.#blame.suspect("bad-input", step, game);
  }

  #close({ boards, ending }: Output, typed: string): void {
    this.#drawn = boards.at(-1)?.grid ?? this.#drawn;
    if (ending && !this.lost) this.#hold(endFault(this.#game, ending, typed));
  }

  /**
   * A step without the boards that are not the game's: an answer key that is printed to debug, and
   * whatever follows the win. `missed` is how many cards this pick has just covered.
   */
  #relevant(step: ShownStep, missed: number): ShownStep {
    const { rows, cols, foundCards, won } = this.#game;
    const full = step.boards.length > 1 ? step.boards.findIndex(({ grid }) => isFaceUp(grid)) : -1;
    if (full < 0 || foundCards + missed === rows * cols) {
      return full >= 0 && won ? { ...step, boards: step.boards.slice(0, full + 1) } : step;
    }
    const boards = step.boards.filter(({ grid }) => !isFaceUp(grid));
    return boards.length > 0 ? { ...step, boards } : step;
  }

  #checkWording(output: Output, outcome?: Accepted): void {
    const ledger = this.#ledger;
    const charge = ledger.hasFailed("wording") ? undefined : wording(output, this.#game, outcome);
    if (charge) ledger.charge({ ...charge, at: { game: ledger.games, frame: this.#frame } });
    ledger.pass("wording");
  }

  /** Of a symbol with copies that were never seen, neither the count nor the end can be known. */
  #isCounted(symbol: string): boolean {
    return this.#brief.counted?.has(symbol) ?? true;
  }

  #agrees({ grid }: Drawing): boolean {
    return differences(grid, (cell) => this.#game.symbolAt(cell)).length === 0;
  }

  /** Whether a board is neither the game's nor just the last one drawn again. */
  #isNews(board: Drawing): boolean {
    const drawn = this.#drawn;
    const same = drawn && differences(board.grid, (cell) => shownAt(drawn, cell)).length === 0;
    return !same && !this.#agrees(board);
  }

  #hold(fault: Fault | undefined): void {
    if (!fault) return;
    this.#blame.hold(fault, this.#frame, this.#game);
    if (fault.fatal) this.lost = true;
  }
}
