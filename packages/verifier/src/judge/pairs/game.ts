import type { Cell } from "@pelman/core";
import type { PairsEnding, PairsStep, PairsTerms } from "../../observation.ts";
import type { Rule } from "../../rule.ts";
import type { Breach, Fault } from "../fault.ts";
import { runFault } from "../rules/runs.ts";
import type { Unclear } from "../tally.ts";
import { faultAt, typedIn } from "./boards.ts";
import { type Course, type Turn, turnsOf } from "./course.ts";
import { gaugesIn, overcount, type Readings, valuesIn } from "./gauges.ts";
import type { Referee } from "./referee.ts";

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
  /** The step of the last pick of a card that was up. */
  readonly repick?: number;
  /** Something that is no card was typed for one. */
  readonly nonsense: boolean;
  /** The numbers printed while all was well, from which scores can be told. */
  readonly readings: readonly Readings[];
}

/** So many misses that go the same way are no chance. */
const TELLING_MISSES = 4;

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
  const { steps, faces, board } = referee;
  const { upset, lost, repick, found } = course;
  const turns = turnsOf(course);
  const end = steps.length - 1;
  const nonsense = nonsenseIn(referee, ending);
  const sound = Math.min(
    nonsense?.fault?.frame ?? Infinity,
    upset?.frame ?? Infinity,
    lost ?? Infinity,
    referee.changed?.step ?? Infinity,
  );
  const readings = steps.slice(0, sound).map((step, index): Readings => {
    const past = turns.filter(({ to }) => to <= index);
    const pairs = past.filter(({ outcome }) => outcome === "match").length;
    return { step: index, pairs, turns: past.length, values: valuesIn(step) };
  });
  const clean = readings.slice(0, repick?.step);

  const cleared = found.size === board.covers.length;
  const picks = 2 * turns.filter(({ outcome }) => outcome !== "refused").length;
  const won = cleared && lost === undefined;
  const outline = {
    picks,
    won,
    turns,
    faces: faces.all,
    landed: referee.landed.size,
    lost,
    repick: repick?.step,
    nonsense: nonsense !== undefined,
  };

  const held = new Set(course.held);
  const unclear = new Map<Rule, Unclear>();
  const faults: Fault[] = [];
  const charge = (frame: number, breach: Breach, sure = true): void => {
    const seen = sure || terms.confirmed?.includes(breach.code);
    faults.push({ ...faultAt(referee, frame, breach), sure: seen ? "seen" : "inferred" });
  };

  const { asked } = terms;
  const drawn = { rows: board.rows, cols: board.cols };
  const fits =
    !asked ||
    (asked.rows * asked.cols === board.covers.length &&
      (asked.loosely || asked.cols === board.cols));
  if (!fits) {
    charge(0, { code: "wrong-size", asked, drawn });
    return { ...outline, faults, held: new Set(), unclear, readings: [] };
  }
  held.add("shape");

  const partial = steps.some((step) => step.partial);
  const odd =
    referee.changed || lost !== undefined || (partial && cleared) ? undefined : faces.oddity(found);
  if (odd) charge(end, { code: "not-pairs", ...odd }, !partial);
  else if (terms.confirmed?.includes("never-shuffled")) charge(end, { code: "never-shuffled" });
  else if (cleared || !faces.all.includes(undefined)) held.add("deal");

  const misses = turns.filter(
    ({ outcome, to }) => outcome === "miss" && to < Math.min(sound + 1, repick?.step ?? Infinity),
  );
  const unseen = misses.map((turn) => ({ turn, cards: unseenIn(referee, turn) }));
  const hiding = unseen.find(({ cards }) => cards?.length);
  if (hiding?.cards) {
    const { turn, cards } = hiding;
    const which = cards.length > 1 ? "both" : cards[0] === turn.cards[0] ? "first" : "second";
    const always = unseen.every((one) => one.cards?.length !== 0);
    // With picks out of step, each would be drawn at some times and not at others.
    const steady =
      new Set(
        misses.map((one) => one.cards.map((cell) => undrawnIn(referee, one).includes(cell)).join()),
      ).size === 1;
    charge(
      turn.to,
      { code: "miss-not-shown", turn: typedIn(referee, turn), which },
      always && steady && saysNothingOfFaces(referee, misses),
    );
  } else if (
    unseen.some(({ cards }) => cards) ||
    misses.filter((turn) => isTold(referee, turn)).length >= TELLING_MISSES
  )
    held.add("reveal");

  const { changed } = referee;
  if (nonsense && !nonsense.fault) held.add("bad-input");
  if (nonsense?.fault?.frame === sound) {
    return {
      ...outline,
      lost: undefined,
      faults: [...faults, nonsense.fault],
      held,
      unclear,
      readings: clean,
    };
  }
  if (changed && changed.step < (lost ?? Infinity) && !repick) {
    charge(changed.step, { code: "face-changes", was: changed.was, now: changed.now }, false);
  } else if (upset) {
    // A program that has dealt anew has covered everything, and rightly.
    const plain = !changed && (upset.code !== "pair-not-kept" || !odd);
    faults.push({
      ...upset,
      sure: plain ? "seen" : "inferred",
      rivals: upset.rule === "repick" && !held.has("cover") && !terms.gauges ? ["cover"] : [],
    });
  }

  const extra = repick && overcount(readings.slice(repick.step), terms.gauges ?? gaugesIn(clean));
  const repicked = steps[repick?.step ?? 0]?.typed ?? "";
  if (extra && upset?.rule !== "repick") {
    charge(extra.step, {
      code: "repick-scores",
      repick: repicked,
      told: extra.told,
      due: extra.due,
    });
  }

  const stops = ending.kind === "exited" || ending.kind === "over";
  const progress = { found: found.size, cards: board.covers.length };
  if (stops && cleared && lost === undefined) {
    const { losing } = steps[end] as PairsStep;
    if (losing) charge(end, { code: "win-called-loss", quote: losing }, false);
    else held.add("win");
  }
  if (lost !== undefined) {
    for (const rule of ["reveal", "complete", "cover", "repick"] as const)
      unclear.set(rule, "picks-astray");
  } else if (sound === Infinity) {
    const atRepick = repick !== undefined && repick.step >= end - 1;
    if (ending.kind === "waiting") {
      if (cleared) charge(end, { code: "never-ends" }, ending.sure !== "inferred");
    } else if (stops) {
      if (!cleared && !odd) {
        charge(
          end,
          repick
            ? { code: "repick-ends-game", repick: repicked, ...progress }
            : { code: "ends-early", ...progress },
          false,
        );
      }
    } else if (ending.kind !== "cut") {
      charge(
        end,
        atRepick ? { code: "repick-stops-program", halt: ending } : (runFault(ending) as Breach),
        ending.sure !== "inferred",
      );
    }
    if (turns.length > 0 && !faults.some(({ rule }) => rule === "runs")) held.add("runs");
  }

  return { ...outline, faults, held, unclear, readings: clean };
}

/** What came of the first pick that made no sense, if there was one. A program may check it only after the next. */
function nonsenseIn(referee: Referee, ending: PairsEnding): { fault?: Fault } | undefined {
  const { steps } = referee;
  const frame = steps.findIndex(({ cards }) => cards.includes(-1));
  if (frame < 0) return undefined;
  const picked = steps.slice(0, frame + 2).flatMap(({ cards }) => cards);
  const boards = steps.slice(frame, frame + 2).flatMap((step) => step.boards);
  if (boards.some(({ sight }) => sight.some((face, cell) => face && !picked.includes(cell)))) {
    return { fault: faultAt(referee, frame, { code: "nonsense-changes-board" }) };
  }
  const halted = ending.kind !== "waiting" && ending.kind !== "cut" && ending.kind !== "over";
  if (!halted || frame < steps.length - 2) return {};
  return { fault: faultAt(referee, frame, { code: "nonsense-stops-program", halt: ending }) };
}

/** The cards of a miss that neither a board nor the prose showed. Absent if that cannot be told. */
function unseenIn(referee: Referee, turn: Turn): Cell[] | undefined {
  const undrawn = undrawnIn(referee, turn);
  const unseen = undrawn.filter((cell) => isMentioned(referee, turn, cell) === false);
  return unseen.length > 0 || undrawn.length === 0 ? unseen : undefined;
}

/** Whether the prose has the faces that no board showed. A digit or a letter may be there by chance. */
function isTold(referee: Referee, turn: Turn): boolean {
  return undrawnIn(referee, turn).every((cell) => isMentioned(referee, turn, cell));
}

function undrawnIn({ steps }: Referee, { cards, from, to }: Turn): Cell[] {
  const boards = steps.slice(from, to + 1).flatMap((step) => step.boards);
  return cards.filter((cell) => !boards.some(({ sight }) => sight[cell]));
}

function isMentioned(
  { steps, faces, board }: Referee,
  { from, to }: Turn,
  cell: Cell,
): boolean | undefined {
  const face = faces.at(cell);
  if (face === undefined || face === board.covers[cell]) return undefined;
  return steps.slice(from, to + 1).some((step) => step.mentions(face));
}

/** Prose that differs from miss to miss, in more than the faces known, may name cards in words of its own. */
function saysNothingOfFaces({ steps, faces }: Referee, misses: readonly Turn[]): boolean {
  const wordings = misses.map(({ cards, from, to }) => {
    const said = steps
      .slice(from, to + 1)
      .flatMap(({ sayings }) => sayings.map(({ quote }) => quote));
    const known = new Set([...faces.all, ...cards.map((cell) => faces.all[cell])]);
    const words =
      said
        .join(" ")
        .replace(/\d+/g, "")
        .match(/\p{L}+|\S/gu) ?? [];
    return words.filter((word) => !known.has(word)).join(" ");
  });
  return misses.length >= TELLING_MISSES && new Set(wordings).size <= misses.length / 2;
}
