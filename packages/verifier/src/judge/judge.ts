import { type Accepted, type Cell, cellAt } from "@pelman/core";
import type { Dealing } from "../deal/deal.ts";
import { isCovered, isFaceUp } from "../grid.ts";
import type { Ending, Experiments, Step } from "../observation.ts";
import type { Rule } from "../rule.ts";
import type { Truth } from "./fault.ts";
import { GameState } from "./game-state.ts";
import { Habits } from "./habits.ts";
import { checkNonsense } from "./rules/bad-input.ts";
import { checkLastCard, checkRoundWords, Rounds, soundsOver } from "./rules/complete.ts";
import { Counts } from "./rules/count.ts";
import { checkMiss } from "./rules/miss.ts";
import { blameRepick, checkRepick } from "./rules/repick.ts";
import {
  checkIntruders,
  checkMatch,
  checkOverlooked,
  misplacement,
  strayCard,
} from "./rules/reveal.ts";
import { runFault } from "./rules/runs.ts";
import { blameShape } from "./rules/shape.ts";
import { checkWin } from "./rules/win.ts";
import { falseSentence, wordingFault } from "./rules/wording.ts";
import { Scene, showsCard, type Turn } from "./scene.ts";
import type { Evidence, Tally } from "./tally.ts";

const MOST_REPICKS = 100;

/** Plays a game's steps on the engine, and has each rule compare that with what was seen. */
export class Judge {
  /** Set once no more steps are judged. */
  stopped = false;
  readonly state: GameState;
  readonly rounds: Rounds;
  readonly #scene: Scene;
  readonly #dealing: Dealing;
  readonly #counts: Counts;
  readonly #repicks: { frame: number; typed: string }[] = [];
  /** The last accepted pick, unless the game has been upset since. */
  #last: Turn | undefined;
  /** A position that Python takes from the far end of a list has been typed since. */
  #wrapped = false;

  /** `tally` is at the `opening`. */
  constructor(dealing: Dealing, tally: Tally, opening: Step) {
    this.state = new GameState(dealing.board);
    this.#scene = new Scene(this.state, tally, new Habits(), dealing.unseen);
    this.#dealing = dealing;
    tally.boardInDoubt = dealing.assumed ?? false;
    this.#counts = new Counts(this.#scene, opening);
    this.rounds = new Rounds(this.#scene);
    this.#scene.habits.learn(opening, "opening");
    this.#scene.drawn = opening.boards.at(-1)?.grid;
    this.#checkWords(opening);
    if (opening.ending) this.#end(opening.ending);
  }

  step(whole: Step): void {
    const scene = this.#scene;
    const { state, tally } = scene;
    if (this.stopped) return;
    const step = this.#withoutAnswerKey(whole);
    const picked = step.position ? cellAt(state, step.position) : -1;
    tally.enter(this.#wrapped ? { ...step, sure: "inferred" } : step);
    const { upsets } = tally;
    for (const question of scene.questions) {
      const open = scene.questions.includes(question);
      if (open && question.settle(step, picked)) {
        scene.questions = scene.questions.filter((other) => other !== question);
      }
    }
    if (tally.upsets > upsets) this.#upset();
    tally.pickInDoubt = scene.questions.length > 0 || scene.uncounted;
    // A card that was first shown too late to be learnt cannot be judged.
    if (
      this.#dealing.unseen.has(picked) &&
      showsCard(step, picked) &&
      (step.ending || step.sure === "seen")
    ) {
      this.abandon();
      return;
    }
    if (state.won && scene.questions.length === 0) {
      this.#end({ kind: "waiting", line: step.line });
      return;
    }

    const cell = this.#landing(step, picked);
    const refused = cell === undefined || state.isUp(cell);
    const before = tally.upsets;
    if (!refused) this.#accept(step, cell);
    else if (cell !== undefined) {
      checkRepick(scene, step, this.#last, this.#counts.slots);
      if (this.#repicks.push(tally.now) > MOST_REPICKS) this.#repicks.splice(1, 1);
    }
    if (tally.upsets > before) this.#upset();
    checkOverlooked(scene, step);
    scene.drawn = step.boards.at(-1)?.grid ?? scene.drawn;
    // How a program ends on a line that it should refuse is that line's own fault.
    if (step.ending) this.#end(refused && step.ending.kind !== "waiting" ? CUT : step.ending);
  }

  /** The next step cannot be read, so nothing more is judged. */
  abandon(): void {
    this.#scene.questions = [];
    this.#end(CUT);
  }

  /** All that the game showed. */
  finish(culprit: Experiments["culprit"]): Evidence {
    const { tally } = this.#scene;
    if (!this.stopped) this.#end(CUT);
    this.#counts.close();
    const evidence = blameRepick(tally.evidence, this.#repicks, culprit === "repick");
    return culprit === "shape" ? blameShape(evidence) : evidence;
  }

  /** The card that the program took a line for. Where that is another, it is played instead. */
  #landing(step: Step, picked: Cell): Cell | undefined {
    const scene = this.#scene;
    const { position } = step;
    const turnedDown = step.unusual && !step.boards.some((board) => scene.isNews(board));
    if (!position || picked < 0 || turnedDown) {
      this.#wrapped ||= position !== undefined && Math.min(position.row, position.col) < 1;
      return checkNonsense(scene, step);
    }
    const stray = strayCard(scene, step, picked);
    if (!stray || (this.state.isUp(picked) && !scene.tally.has("reveal"))) return picked;
    const card = scene.at(stray.cell);
    const where = scene.compare(stray.board, (cell) =>
      cell === picked ? this.state.faceOf(cell) : this.state.shows(cell),
    );
    const causes = misplacement(position, card, scene.tally.base);
    scene.tally.charge({ code: "other-card-turned", card, causes, ...where });
    return stray.cell;
  }

  #accept(step: Step, cell: Cell): void {
    const scene = this.#scene;
    const { state, tally } = scene;
    const missed = state.missed.has(cell);
    const before = [...state.open];
    const outcome = state.pick(cell) as Accepted;
    const previous = this.#last;
    const turn: Turn = { step, frame: tally.now.frame, outcome, before, previous };
    // No rule looks further back than two turns, and a game may have millions.
    if (previous?.previous) previous.previous.previous = undefined;
    const { upsets } = tally;
    const questions = scene.questions.length;
    this.#wrapped = false;
    if (outcome.kind === "miss") checkMiss(scene, { ...turn, outcome }, missed);
    else if (!checkIntruders(scene, turn, state.shows))
      checkMatch(scene, turn, !this.#dealing.unseen.has(cell));
    const known = this.#dealing.unseen.size === 0;
    if (tally.upsets === upsets && known && !turn.unconfirmed) checkRoundWords(scene, turn);
    if (tally.upsets > upsets) return;

    const drawn = step.boards.length > 0 && scene.questions.length === questions;
    if (step.boards.length > 0) tally.hold("runs");
    if (drawn && tally.repicked) tally.hold("repick");
    if (drawn && previous) this.#bearOut(previous);
    if (outcome.kind === "open" && known) this.#counts.check(turn, outcome);
    else if (outcome.kind === "open") tally.cannotTell("count", "cards-unseen");
    if (drawn && known) {
      this.rounds.follow(turn);
      this.#checkWords(step, outcome);
    }
    if (outcome.kind === "miss") this.#counts.endRound(false);
    this.#last = turn;
  }

  /** The next turn has gone as it should, so the program had the last one as the rule does. */
  #bearOut(turn: Turn): void {
    const { tally, habits } = this.#scene;
    const { kind } = turn.outcome;
    const misheard = kind === "open" && soundsOver(this.#scene, turn);
    if (!tally.now.after && !misheard) habits.learn(turn.step, kind);
    if (kind !== "open" && turn.frame > (this.#repicks.at(-1)?.frame ?? 0)) tally.repicked = false;
    if (kind === "miss") tally.hold("cover");
    if (kind !== "found") return;
    this.#counts.endRound(true);
    if (this.#dealing.unseen.size === 0) this.rounds.confirm(turn);
    else tally.cannotTell("complete", "cards-unseen");
  }

  #upset(): void {
    if (this.#last && this.#scene.tally.has("complete")) this.#counts.excuse(this.#last);
    this.#counts.endRound(false);
    this.rounds.close();
    this.#last = undefined;
  }

  #checkWords(step: Step, truth?: Truth): void {
    const { state, tally } = this.#scene;
    if (tally.now.after) return;
    const untrue = truth && falseSentence(step, truth, state.won);
    const unlike = wordingFault(step, truth, state.won);
    if (untrue) tally.charge(untrue);
    if (unlike) tally.charge(unlike);
    else tally.hold("wording");
  }

  #end(ending: Ending): void {
    const scene = this.#scene;
    const { state, tally } = scene;
    const last = this.#last;
    const undecided = scene.questions.length > 0;
    this.stopped = true;
    for (const question of scene.questions) question.close();
    const failure = runFault(ending);
    if (failure) tally.charge(failure);
    const over = state.won && ending.kind === "exited";
    if (over && last && !failure) this.#bearOut(last);
    this.rounds.close();
    if (failure) return;
    if (state.won && last && ending.kind === "cut") checkLastCard(scene, last);

    const rivals: Rule[] = this.#repicks.length > 0 ? ["repick"] : [];
    if (undecided && ending.kind === "waiting") rivals.push("reveal", "cover");
    // The last round may be what goes on, unless one like it was seen to end.
    const endsRounds =
      last?.before.length === 0 ? this.rounds.endsSingles : this.rounds.largest > 0;
    if (state.won && last && !endsRounds) rivals.push("complete");
    checkWin(scene, ending, rivals);
  }

  /** A student may print the board face up to debug, and anything may follow the win. */
  #withoutAnswerKey(step: Step): Step {
    const full = step.boards.length > 1 ? step.boards.findIndex(({ grid }) => isFaceUp(grid)) : -1;
    if (full < 0) return step;
    const { state } = this;
    const picked = step.position ? cellAt(state, step.position) : -1;
    const isLast = state.foundCards + state.open.length + 1 === state.rows * state.cols;
    if (isLast && picked >= 0 && !state.isUp(picked)) {
      const wins = (state.round?.symbol ?? state.faceOf(picked)) === state.faceOf(picked);
      const afterwards = step.boards.slice(full + 1);
      const isOver = wins && step.ending && step.ending.kind !== "waiting";
      const unrelated = afterwards.every(({ grid }) => isFaceUp(grid) || isCovered(grid));
      return isOver && unrelated ? { ...step, boards: step.boards.slice(0, full + 1) } : step;
    }
    const boards = step.boards.filter(({ grid }) => !isFaceUp(grid));
    return boards.length > 0 ? { ...step, boards } : step;
  }
}

const CUT: Ending = { kind: "cut" };
