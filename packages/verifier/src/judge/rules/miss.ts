import { type Accepted, type Cell, COVER } from "@pelman/core";
import { cellsWhere, differences, type Expectation, shownAt } from "../../grid.ts";
import type { Drawing, Step } from "../../observation.ts";
import type { Rule } from "../../rule.ts";
import type { Breach, Moment } from "../fault.ts";
import { claimIn, isPartial, type Question, type Scene, showsCard, type Turn } from "../scene.ts";
import { soundsOver } from "./complete.ts";
import { checkIntruders, checkLastPick, ignoredPick } from "./reveal.ts";

type Miss = Turn & { readonly outcome: Accepted & { kind: "miss" } };

/**
 * After a miss, one board shows the wrong card (`reveal`), the round is covered (`cover`), and the
 * last board has it so (`redraw`). `missed` is whether an earlier miss had covered the wrong card.
 */
export function checkMiss(scene: Scene, turn: Miss, missed: boolean): void {
  const { state, tally } = scene;
  const { step, outcome } = turn;
  const round = new Set(outcome.covered);
  const during: Expectation = (cell) => (round.has(cell) ? state.faceOf(cell) : state.shows(cell));
  if (checkIntruders(scene, turn, during)) return;

  const last = step.boards.at(-1);
  const wrong = last ? differences(last.grid, state.shows) : turn.before;
  const hidden: Breach | undefined = showsCard(step, outcome.cell)
    ? undefined
    : { code: "wrong-card-hidden", ...scene.compare(step.boards[0], during) };
  const lost = wrong.find((cell) => !round.has(cell));
  const covering = wrong.length < (hidden ? turn.before : outcome.covered).length;
  if (!covering && lost === undefined) {
    askAfter(scene, turn, hidden, missed);
    return;
  }

  // A program may cover the round first and then show the wrong card alone, before it redraws.
  const stays = wrong.find((cell) => cell !== outcome.cell || step.boards.length > 1);
  const cut = isPartial(step) && step.boards.length === 1;
  if (hidden) tally.charge(hidden, { sure: cut ? "inferred" : "seen" });
  if (wrong.length === 0) {
    tally.hold("cover");
    tally.hold("redraw");
    return;
  }
  if (stays === undefined) {
    doubtRepick(scene, turn);
    askAfter(scene, turn, undefined, missed);
    return;
  }
  if (wrong.every((cell) => !round.has(cell)) || step.boards.length > 1) tally.hold("redraw");
  const card = scene.at(lost ?? stays);
  const where = scene.compare(last);
  // Where only the last cards of a group go, the program has taken them for a round of their own.
  const alike = cellsWhere(last?.grid ?? [], (shown) => shown === state.faceOf(lost ?? stays));
  const split = lost === undefined ? turn.before.length > wrong.length : alike.length > 0;
  // A group that is gone before the wrong card shows may have been missed a pick earlier.
  const gone = lost !== undefined && !showsCard(step, lost) && turn.before.length === 1;
  const rivals: Rule[] = split || gone ? ["complete"] : [];
  if (lost !== undefined) tally.charge({ code: "found-card-covered", card, ...where }, { rivals });
  else tally.charge({ code: "miss-stays-up", card, miss: step.typed, ...where }, { rivals });
  scene.resume(last as Drawing);
}

/** A wrong card that is shown alone may be the first of a new round, if a re-pick ended the last. */
function doubtRepick({ tally, repick }: Scene, { previous }: Turn): void {
  if (!repick || !previous || repick.frame < previous.frame) return;
  tally.charge({ code: "repick-ends-round" }, { sure: "inferred" }, repick);
  tally.loseCertainty();
}

function askAfter(scene: Scene, turn: Miss, hidden: Breach | undefined, missed: boolean): void {
  const question = new UncoveredMiss(scene, turn, hidden, missed);
  const { step } = turn;
  const last = step.boards.at(-1);
  const matched = claimIn(step, "found", "seen") ?? claimIn(step, "seeks", "seen");
  const ended = step.ending?.kind === "exited" && !isPartial(step);
  if (last && !hidden && (ended || (matched && !claimIn(step, "miss")))) question.staysUp(last);
  else if (!isPartial(step)) scene.questions.push(question);
  else if (last && hidden && step.ending?.kind === "cut") {
    // The board that shows the wrong card may be what is cut off.
    scene.tally.charge(hidden, { sure: "inferred", rivals: missed ? ["cover"] : [] });
  } else checkLastPick(scene, turn, missed);
}

/** No board has covered a missed round. The next tells whether it is covered, and only not drawn so. */
class UncoveredMiss implements Question {
  readonly #scene: Scene;
  readonly #turn: Miss;
  readonly #hidden: Breach | undefined;
  readonly #missed: boolean;
  readonly #moment: Moment;
  readonly #undrawn: Breach;
  /** The cards that were last seen up. */
  readonly #up: readonly Cell[];
  /** Whether the program plainly took the pick for a miss. */
  readonly #acknowledged: boolean;

  constructor(scene: Scene, turn: Miss, hidden: Breach | undefined, missed: boolean) {
    const { step, outcome, before } = turn;
    const last = step.boards.at(-1);
    this.#scene = scene;
    this.#turn = turn;
    this.#hidden = hidden;
    this.#missed = missed;
    this.#moment = scene.tally.now;
    this.#undrawn = { code: "no-redraw", ...scene.compare(last) };
    this.#up = last ? outcome.covered.filter((cell) => shownAt(last.grid, cell) !== COVER) : before;
    this.#acknowledged =
      step.boards.length > Math.max(1, scene.habits.boardsOn("open") ?? 1) ||
      claimIn(step, "miss") !== undefined;
  }

  settle(step: Step, picked: Cell): boolean {
    const [board] = step.boards;
    const telling = this.#up.filter((cell) => cell !== picked);
    const last = this.#turn.step.boards.at(-1);
    if (!board) {
      const refused = telling.length < this.#up.length && !isPartial(step) && last;
      const draws = this.#scene.habits.boardsOn("open") ?? this.#turn.previous?.step.boards.length;
      // A single is found at once, and a program may draw no board for that.
      if (!refused || !draws || claimIn(step, "found")) return false;
      this.staysUp(last, picked);
    } else if (telling.some((cell) => shownAt(board.grid, cell) !== COVER)) {
      const wasUp = this.#up.includes(picked) || this.#scene.state.isUp(picked);
      this.staysUp(board, undefined, wasUp ? undefined : picked);
    } else if (telling.length === 0 && this.#hidden && !this.#acknowledged) {
      // The boards are the same if the program took no notice of either pick.
      this.close();
      this.#scene.tally.loseCertainty();
    } else {
      const { tally } = this.#scene;
      if (this.#hidden) tally.charge(this.#hidden, {}, this.#moment);
      const refused = this.#soundsRefused(step, picked);
      // The only found card is up after a pick of it, whether or not the miss had covered it.
      const { state } = this.#scene;
      const retaken = state.foundCards === 1 && picked >= 0 && state.isUp(picked);
      const covered = telling.length > 0 && !refused && !retaken;
      tally.charge(this.#undrawn, { rivals: covered ? [] : ["cover"] }, this.#moment);
      // The one card that would tell has been picked again, and may have been refused.
      if (covered) tally.hold("cover");
      else if (refused || (this.#acknowledged && this.#turn.step.boards.length > 1))
        tally.loseCertainty();
    }
    return true;
  }

  /** Whether the round's only card is picked again, and lacks words that it got before. */
  #soundsRefused({ remarks, shared }: Step, picked: Cell): boolean {
    const { before, previous } = this.#turn;
    if (shared || !previous || before.length > 1 || before[0] !== picked) return false;
    const said = previous.step.remarks.filter(({ phrase }) => !this.#scene.habits.isIdle(phrase));
    const again = said.filter((one) => remarks.some(({ phrase }) => phrase === one.phrase));
    return again.length < said.length;
  }

  close(): void {
    const { tally } = this.#scene;
    const rivals: Rule[] = ["cover"];
    if (!this.#acknowledged && !this.#hidden) rivals.push("complete");
    if (this.#hidden) {
      const ignored = !this.#acknowledged;
      tally.charge(this.#hidden, { rivals: ignored && this.#missed ? rivals : [] }, this.#moment);
      if (ignored) {
        tally.charge(this.#undrawn, { rivals, sure: "inferred" }, this.#moment);
        return;
      }
    }
    tally.charge(this.#undrawn, { rivals }, this.#moment);
  }

  /** The round is still up on `board`. `next` is a card that has been turned up since. */
  staysUp(board: Drawing, stuck?: Cell, next?: Cell): void {
    const scene = this.#scene;
    const { tally, habits } = scene;
    const { step, outcome, before, previous } = this.#turn;
    if (this.#hidden && !this.#acknowledged) {
      tally.charge(ignoredPick(this.#missed), {}, this.#moment);
      scene.resume(board, before, next);
      return;
    }
    if (this.#hidden) tally.charge(this.#hidden, { after: this.#moment.after }, this.#moment);
    const where = scene.compare(board, (cell) =>
      cell === next ? scene.state.faceOf(cell) : scene.state.shows(cell),
    );
    const { symbol: shown, sought } = outcome;
    const named = (claimIn(step, "seeks") ?? claimIn(step, "found"))?.symbol;
    const goesOn = habits.soundsLike(step, "open") || claimIn(step, "seeks") !== undefined;
    if (
      !this.#acknowledged &&
      named !== sought &&
      (named === shown || soundsOver(scene, previous))
    ) {
      const remaining = previous?.outcome.kind === "open" ? previous.outcome.remaining : 1;
      const breach = { round: { symbol: sought, remaining }, since: this.#moment.frame, ...where };
      tally.charge({ code: "round-ends-early", ...breach }, { rivals: named ? [] : ["cover"] });
      scene.resume(board, [outcome.cell], next);
      return;
    }
    const wasOpen = this.#acknowledged || named === sought || previous?.counted;
    const rivals: Rule[] = wasOpen ? [] : ["complete"];
    if (!this.#acknowledged && (named === sought || goesOn || habits.soundsLike(step, "found"))) {
      const breach = { miss: step.typed, shown, sought, ...where };
      tally.charge({ code: "miss-taken-as-match", ...breach }, { rivals });
      scene.resume(board, goesOn ? before : [], next);
      return;
    }
    const still = this.#up.find((cell) => cell !== next && shownAt(board.grid, cell) !== COVER);
    const card = scene.at(stuck ?? (still as Cell));
    if (step.boards.length > 1) tally.hold("redraw");
    tally.charge({ code: "miss-stays-up", card, miss: step.typed, ...where }, { rivals });
    if (step.boards.length === 0) tally.charge(this.#undrawn, {}, this.#moment);
    if (step.boards.length === 1) {
      tally.charge(this.#undrawn, { after: "cover", entailed: true }, this.#moment);
    }
    scene.resume(board, [], next);
  }
}
