import { type Cell, COVER, cellAt, type Position } from "@pelman/core";
import { cellsWhere, differences, type Expectation, shownAt } from "../../grid.ts";
import type { Drawing, Step } from "../../observation.ts";
import type { Breach, Cause, Moment } from "../fault.ts";
import { claimIn, isPartial, type Question, type Scene, showsCard, type Turn } from "../scene.ts";
import type { Qualms } from "../tally.ts";
import { lostCardFault } from "./cover.ts";

/** The one card that a step turns up, other than the one `picked`, and the board that shows it. */
export function strayCard(
  { state, drawn }: Scene,
  step: Step,
  picked: Cell,
): { cell: Cell; board: Drawing } | undefined {
  if (picked >= 0 && !state.isUp(picked) && showsCard(step, picked)) return undefined;
  const isNew = (shown: string, cell: Cell): boolean =>
    shown !== COVER && !state.isUp(cell) && (!drawn || shownAt(drawn, cell) === COVER);
  const strays = step.boards.flatMap((board) =>
    cellsWhere(board.grid, isNew).map((cell) => ({ cell, board })),
  );
  const [first] = strays;
  return strays.every(({ cell }) => cell === first?.cell) ? first : undefined;
}

/** The mistake that takes what was typed to another card, if a usual one does. */
export function misplacement(typed: Position, turned: Position, base: number): Cause[] {
  if (turned.row === typed.col && turned.col === typed.row) return ["swapped"];
  const [shift, cause] = base === 0 ? [-1, "from-one" as const] : [1, "from-zero" as const];
  return turned.row === typed.row + shift && turned.col === typed.col + shift ? [cause] : [];
}

/** Charges a card that is up on some board and should not be, or that has another symbol than before. */
export function checkIntruders(scene: Scene, turn: Turn, expected: Expectation): boolean {
  const { step, outcome, before } = turn;
  for (const board of step.boards) {
    const { grid } = board;
    const cells = cellsWhere(grid, (shown, cell) => shown !== COVER && shown !== expected(cell));
    const [cell] = cells;
    if (cell === undefined) continue;
    const where = { card: scene.at(cell), ...scene.compare(board, expected) };
    const due = expected(cell);
    const { col } = scene.at(outcome.cell);
    const wholeColumn =
      cells.length === scene.state.rows - 1 && cells.every((one) => scene.at(one).col === col);
    let breach: Breach = { code: "extra-card-turned", ...where };
    if (due !== undefined)
      breach = { code: "card-changes", shown: shownAt(grid, cell), due, ...where };
    else if (cells.every((one) => scene.state.missed.has(one) && one !== outcome.cell)) {
      breach = { code: "missed-card-back", ...where };
    } else if (wholeColumn) breach = { ...breach, causes: ["shared-row"] };
    scene.tally.charge(breach);
    scene.resume(step.boards.at(-1) as Drawing, [...before, outcome.cell]);
    return true;
  }
  return false;
}

/** After `open` or `found`, the last board is the game's. Unless its symbol is `known`, it may be a miss. */
export function checkMatch(scene: Scene, turn: Turn, known: boolean): void {
  const { state, tally } = scene;
  const { step, outcome, before } = turn;
  const last = step.boards.at(-1);
  const missing = last ? differences(last.grid, state.shows) : [outcome.cell];
  const [hidden] = missing.filter((cell) => cell !== outcome.cell);
  if (missing.length === 0) {
    tally.hold("reveal");
    return;
  }
  if (!last || (hidden === undefined && !showsCard(step, outcome.cell))) {
    turn.unconfirmed = true;
    if (!isPartial(step)) scene.questions.push(wasItTaken(scene, turn));
    else if (last && step.ending?.kind === "cut") {
      // The board that shows it may be what is cut off.
      const qualms = {
        sure: "inferred",
        rivals: state.missed.has(outcome.cell) ? ["cover" as const] : [],
      } as const;
      tally.charge({ code: "card-not-shown", ...scene.compare(last) }, qualms);
    } else checkLastPick(scene, turn, state.missed.has(outcome.cell));
    return;
  }
  const lost = lostCardFault(scene, turn, missing);
  if (!lost) {
    const card = scene.at(hidden as Cell);
    // A re-pick may have ended the round unseen.
    const qualms = tally.repicked ? ({ rivals: ["repick"], upsets: true } as const) : {};
    tally.charge({ code: "open-card-hidden", card, ...scene.compare(last) }, qualms);
    if (tally.repicked) scene.resume(last, [outcome.cell]);
    return;
  }
  // A card that was never shown may be another than it was taken for.
  const guessed = !showsCard(step, outcome.cell) && (!known || tally.boardInDoubt);
  if (guessed) tally.charge({ code: "card-not-shown", ...scene.compare(step.boards[0]) });
  // A group that is covered at a match may never have been over.
  const rivals = lost.code === "found-card-covered" ? (["complete"] as const) : [];
  // The board may be the answer to a line above it that was not taken for a pick.
  const parted = step.overlooked?.some(({ line = 0 }) => line < (last.line ?? 0));
  const moment: Moment = parted ? { ...tally.now, sure: "inferred" } : tally.now;
  const qualms: Qualms = guessed ? { sure: "inferred" } : { rivals };
  tally.charge({ ...lost, ...scene.compare(last) }, qualms, moment);
  scene.resume(last, [...before, outcome.cell]);
}

/** A line that may have been a pick of a covered card, which then did not turn up. */
export function checkOverlooked({ state, tally }: Scene, { overlooked = [] }: Step): void {
  for (const pick of overlooked) {
    const cell = cellAt(state, pick);
    if (cell < 0 || state.isUp(cell)) continue;
    const moment = { ...tally.now, typed: tally.nameOf(pick), line: pick.line };
    tally.charge(ignoredPick(state.missed.has(cell)), { sure: "inferred" }, moment);
    // It may as well have been a miss that no board showed.
    if (state.round) tally.loseCertainty();
  }
}

/**
 * A log that stops after a pick, with no board, may be cut there. But the pick may also have been
 * refused: in words that no other pick got, by asking again, or in silence if there are no prompts.
 */
export function checkLastPick(scene: Scene, { step, previous }: Turn, missed: boolean): void {
  const { state, tally, habits } = scene;
  const { boards, ending, fragment, remarks } = step;
  if (boards.length > 0 || ending?.kind !== "cut" || fragment || state.picks === 1) return;
  if (claimIn(step, "found") || claimIn(step, "miss")) return;
  const usual =
    step.sure === "seen" && !step.unasked && remarks.every(({ phrase }) => habits.hasHeard(phrase));
  const asked = previous?.step.remarks.at(-1)?.phrase;
  if (usual && (asked === undefined || remarks.at(-1)?.phrase !== asked)) return;
  tally.charge(ignoredPick(missed), { sure: "inferred" });
}

/** A pick that changed nothing, and should have. `missed` is whether a miss had covered that card. */
export function ignoredPick(missed: boolean): Breach {
  return { code: missed ? "missed-card-refused" : "pick-ignored" };
}

/** The picked card is on no board. The next one tells whether the program took the pick at all. */
function wasItTaken(scene: Scene, turn: Turn): Question {
  const { state, tally, habits } = scene;
  const { step, outcome, before } = turn;
  const moment = tally.now;
  const where = scene.compare(step.boards.at(-1));
  const missed = state.missed.has(outcome.cell);
  // A program that has drawn such picks, and always does, has not taken this one.
  const draws = habits.boardsOn(outcome.kind) && !tally.has("reveal");
  const mayBeRefused = missed && step.ending?.kind !== "exited";
  return {
    settle({ boards: [board] }, picked) {
      if (!board) return false;
      const taken = shownAt(board.grid, outcome.cell) !== COVER;
      // Were the next card missing too, this one might be up in its place.
      const placed = picked < 0 || shownAt(board.grid, picked) !== COVER || tally.has("reveal");
      // A card that is picked twice may have been taken only the second time.
      const sound = placed && picked !== outcome.cell;
      turn.unconfirmed = !(taken && sound);
      scene.uncounted ||= taken && before.length > 0 && !turn.counted && !claimIn(step, "found");
      if (taken) tally.charge({ code: "card-not-shown", ...where }, { upsets: !sound }, moment);
      else {
        tally.charge({ ...ignoredPick(missed), ...where }, {}, moment);
        scene.resume(board, before, state.isUp(picked) ? undefined : picked);
      }
      return true;
    },
    close() {
      const asksOn = state.won && step.ending?.kind !== "exited";
      if (mayBeRefused && (draws || asksOn)) {
        // A program that has hidden a card before may have one bug or two.
        const sure = tally.has("reveal") ? "inferred" : "seen";
        tally.charge({ ...ignoredPick(true), ...where }, { sure, rivals: ["reveal"] }, moment);
      } else {
        const rivals = mayBeRefused ? (["cover"] as const) : [];
        tally.charge({ code: "card-not-shown", ...where }, { rivals }, moment);
      }
    },
  };
}
