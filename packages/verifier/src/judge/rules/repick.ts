import { COVER, cellAt, type Position, type Round } from "@pelman/core";
import { cellsWhere, shownAt } from "../../grid.ts";
import type { Drawing, Remark, Step } from "../../observation.ts";
import type { Rule } from "../../rule.ts";
import type { Fault } from "../fault.ts";
import { echoesOf, mayBeCut, type NumberSlots } from "../number-slots.ts";
import { claimIn, type Scene, showsCard, type Turn } from "../scene.ts";
import type { Evidence, Qualms } from "../tally.ts";

/** Checks a pick of a card that is up. `last` is the accepted pick before it. */
export function checkRepick(
  scene: Scene,
  step: Step,
  last: Turn | undefined,
  slots: NumberSlots,
): void {
  const { state, tally, habits } = scene;
  const { round } = state;
  const board = step.boards.find((drawing) => scene.isNews(drawing));
  const found = claimIn(step, "found", "seen");
  const seeks = claimIn(step, "seeks", "seen");
  const { ending } = step;
  if (board) {
    const rivals: Rule[] = mayFollowMiss(scene, step, last) ? ["complete"] : [];
    if (isUndrawnMiss(last)) rivals.push("cover");
    const doubtful = rivals.length > 0;
    const qualms: Qualms = doubtful ? { sure: "inferred", rivals } : {};
    tally.charge({ code: "repick-changes-board", ...scene.compare(board) }, qualms);
    if (doubtful) tally.loseCertainty();
    scene.resume(step.boards.at(-1) as Drawing, state.open);
  } else if (ending && ending.kind !== "waiting" && ending.kind !== "cut") {
    const { line, sure } = ending;
    tally.charge({ code: "repick-stops-program", halt: ending, line }, { sure });
  } else if (round && found?.symbol === round.symbol && !seeks) {
    tally.charge({ code: "repick-ends-round", line: found.remark.line });
    if (scene.drawn) scene.resume({ grid: scene.drawn });
  } else if (round && last && scene.isGuessedOpen) {
    // The round may have been over, and it may be this pick that opened it again.
    const counts = newsIn(step, last).some(({ numbers }) => numbers.length > 0);
    if (counts && step.boards.length > 0)
      tally.charge({ code: "repick-starts-round" }, { sure: "inferred" });
    else checkCount(scene, step, round, last, slots);
  } else if (round && last) checkCount(scene, step, round, last, slots);
  else if (!round && last && !claimIn(last.step, "seeks")) {
    const breach = { code: "repick-starts-round", line: seeks?.remark.line } as const;
    const sounds = newsIn(step, last).some(
      ({ phrase, labelled }) =>
        habits.isOnlyFor(phrase, "open") || (labelled !== undefined && !habits.hasHeard(phrase)),
    );
    if (seeks) tally.charge(breach);
    else if (sounds || claimIn(step, "seeks")) tally.charge(breach, { sure: "inferred" });
  }
  tally.repicked = true;
  scene.repick = tally.now;
}

/** What a program says to a re-pick that it did not say to the `last` pick. */
function newsIn({ remarks }: Step, last: Turn): Remark[] {
  const before = new Set(last.step.remarks.map(({ phrase }) => phrase));
  return remarks.filter(({ phrase }) => !before.has(phrase));
}

/**
 * Whether the card may not have been up at all: the round before went on, took the `last` pick for a
 * miss, and was covered with no board to show it.
 */
function mayFollowMiss({ state }: Scene, step: Step, last: Turn | undefined): boolean {
  const [board, second] = step.boards;
  const picked = cellAt(state, step.position as Position);
  if (!last || last.before.length > 0 || !board || second || !showsCard(step, picked)) return false;
  if (picked !== last.outcome.cell) return !showsCard(step, last.outcome.cell);
  // Picked again, the wrong card is up, and it is cards before it that have gone.
  return cellsWhere(board.grid, (shown, cell) => shown === COVER && state.isUp(cell)).length > 0;
}

/** No board has shown what such a miss covered, so it may have covered the card that is re-picked. */
function isUndrawnMiss(last: Turn | undefined): boolean {
  if (last?.outcome.kind !== "miss") return false;
  const board = last.step.boards.at(-1);
  return !board || last.outcome.covered.some((cell) => shownAt(board.grid, cell) !== COVER);
}

/** The count, if it is told again, is what it was, even where that was wrong. */
function checkCount(scene: Scene, step: Step, round: Round, last: Turn, slots: NumberSlots): void {
  const { state, tally, habits } = scene;
  const situation = { remaining: round.remaining, up: state.open.length, picks: state.picks };
  const earlier = slots.mentionsIn(last.step, situation);
  const now = slots.mentionsIn(step, situation);
  const known =
    earlier.find(({ slot }) => slots.tells(slot, true)) ??
    earlier.find(({ slot }) => slots.tracks(slot));
  const retold = now.some(({ slot }) => slot === known?.slot);
  for (const told of known && retold ? [known] : earlier) {
    const again = now.filter(({ slot }) => slot === told.slot);
    const { slot, value, line, stated } = again.at(-1) ?? told;
    const echoes = echoesOf(told.value, last.step, situation) & echoesOf(value, step, situation);
    const echo = !slot.labelled && (habits.isIdle(slot.phrase) || slot.echoes & echoes);
    const same = value === told.value || again.some((one) => one.value === told.value);
    if (same || (echo && told !== known) || mayBeCut(step, { value, line }, told.value)) continue;
    const sure = stated || (told === known && slots.tracks(slot)) ? "seen" : "inferred";
    tally.charge({ code: "repick-changes-count", from: told.value, to: value, line }, { sure });
    return;
  }
  if (!retold && claimIn(step, "found"))
    tally.charge({ code: "repick-ends-round" }, { sure: "inferred" });
}

/**
 * A re-pick that seems harmless may be what a later fault comes of. It is charged if there was a
 * sign of that at the time, or if the game is known to go right without it (`tested`).
 */
export function blameRepick(
  evidence: Evidence,
  repicks: readonly { frame: number; typed: string }[],
  tested: boolean,
): Evidence {
  const { faults } = evidence;
  const sign = faults.find(
    ({ rule, sure, after }) => rule === "repick" && sure !== "seen" && !after,
  );
  const repick = tested ? repicks[0] : sign;
  // A round whose count was wrong before the re-pick needs no re-pick to end wrongly.
  const astray = faults.some(
    ({ rule, sure, frame, rivals }) =>
      rule === "count" &&
      sure === "seen" &&
      frame < (sign?.frame ?? 0) &&
      rivals.includes("complete") &&
      !rivals.includes("repick"),
  );
  const isOwed = (rivals: readonly Rule[]): boolean =>
    rivals.includes("repick") && !(astray && rivals.includes("complete"));
  const isEffect = ({ frame, kind, sure, rule, rivals }: Fault): boolean =>
    repick !== undefined &&
    frame > repick.frame &&
    kind === "logic" &&
    sure === "seen" &&
    (tested ? rule !== "deal" : isOwed(rivals) && rule !== "win");
  // A rule that also breaks with no re-pick to explain it says nothing of one.
  const effects = faults.filter(
    (fault) =>
      isEffect(fault) &&
      !faults.some((other) => other.rule === fault.rule && !other.after && !isEffect(other)),
  );
  const effect = effects.findLast((one) => one.frame === effects.at(tested ? -1 : 0)?.frame);
  if (!effect || effects.some(({ rule, after }) => rule === "repick" || after === "repick")) {
    return evidence;
  }
  const { typed } = repicks.findLast(({ frame }) => frame < effect.frame) ?? effect;
  const blamed: Fault = {
    ...effect,
    code: "repick-upsets-game",
    rule: "repick",
    repick: typed,
    effect,
    rivals: [],
    after: undefined,
    causes: undefined,
  };
  const follows = (fault: Fault): Fault => {
    if (fault.frame < effect.frame) return fault;
    if (effects.includes(fault)) return { ...fault, after: "repick", entailed: true };
    // The re-pick may have ended a round early, and so explains all that such an end would.
    const unsure = !fault.after && fault.rule !== "repick" && fault.rivals.includes("complete");
    return unsure ? { ...fault, after: "repick" } : fault;
  };
  return { ...evidence, faults: [...faults.map(follows), blamed] };
}
