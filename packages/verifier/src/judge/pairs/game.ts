import { type PairsEnding, type PairsTerms, sightsIn } from "../../observation.ts";
import type { Rule } from "../../rule.ts";
import type { Breach, Fault } from "../fault.ts";
import type { Unclear } from "../tally.ts";
import { faultAt } from "./boards.ts";
import { type Course, type Turn, turnsOf } from "./course.ts";
import { checkEnding, checkNonsense, hasLeft } from "./ending.ts";
import { gaugesIn, overcount, type Readings, valuesIn } from "./gauges.ts";
import type { Referee } from "./referee.ts";
import { checkReveal, inStep } from "./reveal.ts";

/** What was made of one game of pairs. */
export interface PairsJudgement {
  /** An inferred one is only a suspicion, until other games bear it out. */
  readonly faults: readonly Fault[];
  readonly held: ReadonlySet<Rule>;
  readonly unclear: ReadonlyMap<Rule, Unclear>;
  readonly picks: number;
  readonly won: boolean;
  readonly turns: readonly Turn[];
  readonly faces: readonly (string | undefined)[];
  /** How many cards were seen where they were picked. */
  readonly landed: number;
  /** The step at which the boards stopped following the picks. Nothing after it was judged. */
  readonly lost?: number;
  /** The step of the first pick of a card that was up. */
  readonly repick?: number;
  /** Something that is no card was typed for one. */
  readonly nonsense: boolean;
  /** The numbers printed while all was well, from which scores can be told. */
  readonly readings: readonly Readings[];
}

/** The rules that can be judged only while the turns are known. */
export const OF_THE_PICKS = ["reveal", "complete", "cover", "repick"] as const;

/** Judges a game that a referee has followed to its end. */
export function judgePairs(
  referee: Referee,
  ending: PairsEnding,
  terms: PairsTerms = {},
): PairsJudgement {
  const judgements = referee.courses.map((course) => judgeCourse(referee, course, ending, terms));
  // A rule fails only if it fails in every course, so the kindest one stands.
  const weight = ({ faults }: PairsJudgement): number =>
    faults.filter(({ rule }) => rule !== "reveal").length;
  return judgements.reduce((best, other) => (weight(other) < weight(best) ? other : best));
}

function judgeCourse(
  referee: Referee,
  course: Course,
  ending: PairsEnding,
  terms: PairsTerms,
): PairsJudgement {
  const { steps, faces, board, changed } = referee;
  const { upset, repick, found } = course;
  const turns = turnsOf(course);
  const end = steps.length - 1;
  const nonsense = checkNonsense(referee, course, ending);
  const spoilt = nonsense?.fault?.frame ?? Infinity;
  /** The first step that can no longer be held to the rules. */
  const sound = Math.min(
    spoilt,
    upset?.frame ?? Infinity,
    course.lost ?? Infinity,
    changed?.step ?? Infinity,
  );
  const lost = sound === spoilt ? undefined : course.lost;
  const readings = steps.slice(0, sound).map((step, index): Readings => {
    const past = turns.filter(({ to, outcome }) => to <= index && outcome !== "refused");
    const pairs = past.filter(({ outcome }) => outcome === "match").length;
    return { step: index, pairs, turns: past.length, values: valuesIn(step) };
  });
  const won = found.size === board.covers.length && lost === undefined;
  const held = new Set(course.held);
  const faults: Fault[] = [];
  const judgement: PairsJudgement = {
    faults,
    held,
    unclear: new Map(lost === undefined ? [] : OF_THE_PICKS.map((rule) => [rule, "picks-astray"])),
    picks: 2 * turns.filter(({ outcome }) => outcome !== "refused").length,
    won,
    turns,
    faces: faces.all,
    landed: referee.landed.size,
    lost,
    repick: repick?.first,
    nonsense: nonsense !== undefined,
    readings: readings.slice(0, repick?.first),
  };
  const charge = (frame: number, breach: Breach, sure = true): void => {
    const seen = sure || terms.confirmed?.includes(breach.code);
    faults.push({ ...faultAt(referee, frame, breach), sure: seen ? "seen" : "inferred" });
  };

  const { asked } = terms;
  if (
    asked &&
    (asked.rows * asked.cols !== board.covers.length ||
      !(asked.loosely || asked.cols === board.cols))
  ) {
    charge(0, { code: "wrong-size", asked, drawn: { rows: board.rows, cols: board.cols } });
    return { ...judgement, held: new Set(), readings: [] };
  }
  held.add("shape");

  const partial = steps.some((step) => step.partial);
  const odd = changed || lost !== undefined || (partial && won) ? undefined : faces.oddity(found);
  // A board that is all covered again after a pair may be another deal.
  const paired = turns.find(({ outcome }) => outcome === "match")?.to ?? end;
  const mayBeDealt = sightsIn(steps.slice(paired + 1)).some((sight) =>
    sight.every((face) => face === null),
  );
  // The last pairs may be only guessed, and a deck that is not pairs has its odd cards left over.
  const isCleared = won && (hasLeft(ending) || !referee.sight?.includes(null));
  if (odd) charge(end, { code: "not-pairs", ...odd }, !partial && !mayBeDealt && !upset);
  else if (terms.confirmed?.includes("never-shuffled")) charge(end, { code: "never-shuffled" });
  else if (isCleared || (!faces.all.includes(undefined) && !faces.oddity(found))) held.add("deal");

  const reveal = checkReveal(
    referee,
    inStep(referee, turns).filter(({ outcome, to }) => to <= sound || outcome === "match"),
  );
  if (reveal.hidden) charge(reveal.hidden.frame, reveal.hidden.breach, reveal.hidden.sure);
  if (reveal.held) held.add("reveal");

  if (nonsense && !nonsense.fault) held.add("bad-input");
  if (nonsense?.fault && sound === spoilt)
    return { ...judgement, faults: [...faults, nonsense.fault] };

  if (changed && changed.step < (lost ?? Infinity) && !repick) {
    charge(changed.step, { code: "face-changes", was: changed.was, now: changed.now }, false);
  } else if (upset) {
    // A program that has dealt anew has covered everything, and rightly.
    const plain = !changed && (upset.code !== "pair-not-kept" || !odd);
    const mayBeCover = upset.rule === "repick" && !held.has("cover") && !terms.gauges;
    faults.push({
      ...upset,
      sure: plain ? "seen" : "inferred",
      rivals: mayBeCover ? ["cover"] : [],
    });
  }

  const extra =
    repick && overcount(readings.slice(repick.first), terms.gauges ?? gaugesIn(judgement.readings));
  if (extra && upset?.rule !== "repick") {
    const { step, told, due } = extra;
    charge(step, {
      code: "repick-scores",
      repick: steps[Math.min(step, repick.step)]?.typed ?? "",
      told,
      due,
    });
  }

  const stop = checkEnding(referee, course, ending);
  if (won && hasLeft(ending) && !stop) held.add("win");
  // On a board of two pairs, no turn after a match has a board that can be judged.
  if (won && hasLeft(ending) && sound === Infinity) held.add("complete");
  // A deck that is not pairs may well run out early.
  if (stop && sound === Infinity && !(odd && hasLeft(ending))) charge(end, stop.breach, stop.sure);
  if (sound === Infinity && turns.length > 0 && faults.every(({ rule }) => rule !== "runs"))
    held.add("runs");
  return judgement;
}
