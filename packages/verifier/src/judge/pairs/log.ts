import type { Cell } from "@pelman/core";
import type { PairsGame } from "../../observation.ts";
import type { Rule } from "../../rule.ts";
import { type Fault, natureOf } from "../fault.ts";
import type { Unclear } from "../tally.ts";
import type { Turn } from "./course.ts";
import { judgePairs, OF_THE_PICKS, type PairsJudgement } from "./game.ts";
import { followed, type Referee } from "./referee.ts";
import { scoringRepick } from "./scores.ts";

/** On a smaller board, a shuffle too often leaves the pairs in order, or where they were. */
const FEWEST_TELLING = 8;
/** What a re-pick does to the board shows within so many turns. */
const RECENT_TURNS = 3;

/** Judges a game from a log. A rule fails only if every reading fails it, and holds only if it holds in all. */
export function judgeReadings(readings: readonly PairsGame[]): PairsJudgement {
  const all = readings.map(judgeReading);
  // A reading in which the boards make no sense is no rival to one in which all is well.
  const clean = all.filter(({ lost, faults }) => lost === undefined && faults.length === 0);
  const judgements = all.filter(
    ({ lost }, index) => lost === undefined || clean.length === 0 || index === 0,
  );
  const failsAll = ({ rule }: Fault): boolean =>
    judgements.every(({ faults }) =>
      faults.some((one) => one.rule === rule && one.sure === "seen"),
    );
  const [likeliest, ...others] = judgements as [PairsJudgement, ...PairsJudgement[]];
  const faults = [
    ...likeliest.faults,
    ...others.flatMap((other) => other.faults).filter((fault) => !failsAll(fault)),
  ];
  return {
    ...likeliest,
    faults: faults.map((fault) => (failsAll(fault) ? fault : suspicion(fault))),
    held: new Set([...likeliest.held].filter((rule) => others.every(({ held }) => held.has(rule)))),
    unclear: new Map(judgements.flatMap(({ unclear }) => [...unclear])),
  };
}

/**
 * A log's games, each in the light of the others. `deal` is in doubt if their cards look unshuffled.
 * A `strayCrash`, which ends none of them, may be of legal input or of nonsense.
 */
export function judgeTogether(
  games: readonly PairsJudgement[],
  strayCrash: boolean,
): PairsJudgement[] {
  const pairings = games
    .map(twinsIn)
    .filter((twins) => twins.length >= FEWEST_TELLING && !twins.includes(-1));
  const doubts = new Map<Rule, Unclear>(strayCrash ? [["runs", "stray-crash"]] : []);
  if (pairings.some(isRegular)) doubts.set("deal", "in-order");
  else if (new Set(pairings.map(String)).size < pairings.length) doubts.set("deal", "same-pairing");
  // Advice that is only suspected is not given, but its rule does not pass.
  const mayMind =
    strayCrash || games.some(({ faults }) => faults.some(({ rule }) => rule === "bad-input"));
  return games.map((game) => {
    const held = [...game.held].filter((rule) => rule !== "bad-input" || !mayMind);
    return doubting({ ...game, held: new Set(held) }, doubts);
  });
}

function judgeReading(game: PairsGame): PairsJudgement {
  const { board, ending, astray } = game;
  const referee = followed(game, ending.kind !== "waiting");
  const cleared = referee.courses.some(({ found }) => found.size === board.covers.length);
  // New words may end a game that is won. In any other, they tell nothing.
  const judgement = judgePairs(
    referee,
    ending.kind === "over" && !cleared ? { kind: "cut" } : ending,
  );
  const lastMatch = judgement.turns.findLast(({ outcome }) => outcome === "match");
  const isSound = (fault: Fault): boolean => {
    const { frame, code } = fault;
    // A board that comes after the last pair may be the next game's.
    if (fault.boards && judgement.won && lastMatch && frame > lastMatch.to) return false;
    // A face with no twin may have it in a row that was overlooked.
    if (code === "not-pairs" && fault.copies < 2 && board.rows !== board.cols) return false;
    // A card that is taken for its own twin may bring the true twin up with it.
    if (code === "repick-leaves-card-up") return astray > 0 && frame <= astray + 2;
    // The card that nonsense turns up may be drawn only after the next pick.
    return frame + Number(code === "nonsense-changes-board") < astray;
  };
  const isPlain =
    judgement.lost === undefined &&
    judgement.faults.every(
      ({ code, rule, sure }) =>
        !natureOf(code).upsets || (rule === "repick" && sure === "inferred"),
    );
  const scoring = isPlain ? scoringRepick(referee.steps, judgement.turns) : undefined;
  const faults = [...judgement.faults, ...(scoring ? [scoring] : [])].map((fault) =>
    withRivals(isSound(fault) ? fault : suspicion(fault), judgement),
  );
  // A crash that has no sure cause may be of legal input or of nonsense.
  const isUnexplained =
    ending.kind === "crashed" &&
    !faults.some(({ sure, frame }) => sure === "seen" && frame >= game.steps.length - 2);
  const isPairMissed = ({ outcome, cards: [a = -1, b = -1] }: Turn): boolean =>
    outcome === "miss" &&
    judgement.faces[a] !== undefined &&
    judgement.faces[a] === judgement.faces[b];
  const { winning = [], losing } = game.steps.at(-1) ?? {};
  const soundsOver = ending.kind === "exited" || winning.length > 0 || losing !== undefined;
  const unproven: Rule[] = [
    ...(isUnexplained ? (["runs", "bad-input"] as const) : []),
    // Until a second face is seen, a pair that is covered again is taken for a miss.
    ...(judgement.turns.some(isPairMissed) ? (["reveal", "cover"] as const) : []),
    // A game that ends short after a re-pick may have counted that as a pair.
    ...(soundsOver && !judgement.won ? (["repick"] as const) : []),
    // A log may stop before any turn has had to account for a found card that is gone.
    ...(losesCard(referee) ? (["complete", "cover", "repick"] as const) : []),
    // A pick that is taken for refused may have begun a turn of its own, which covered that card.
    ...(losesCardAtRefusal(referee, judgement.turns) ? (["repick"] as const) : []),
    ...(coversPair(game) ? (["complete"] as const) : []),
    // After a miss that was taken for a match, the turns are not the program's.
    ...(judgement.turns.some((turn) => isFalseMatch(turn, game)) ? OF_THE_PICKS : []),
    // The kindest course may win where the likeliest does not.
    ...(referee.course.found.size < board.covers.length ? (["win"] as const) : []),
  ];
  const held = [...judgement.held].filter((rule) => !unproven.includes(rule));
  return doubting({ ...judgement, faults, held: new Set(held) }, judgement.unclear);
}

/** A log allows no experiment, so a fault that comes just after a refused pick may be of either. */
function withRivals(fault: Fault, { turns, held }: PairsJudgement): Fault {
  const recent = turns.filter(({ to }) => to <= fault.frame).slice(-RECENT_TURNS);
  switch (fault.code) {
    case "repick-stops-program":
    case "nonsense-stops-program":
      return turns.at(-1)?.outcome === "refused" ? fault : { ...fault, rivals: ["runs"] };
    case "repick-covers-pair":
      return held.has("complete") ? fault : { ...fault, rivals: [...fault.rivals, "complete"] };
    case "miss-not-covered":
    case "pair-covered":
    case "pair-not-kept": {
      const refusals = recent.filter(
        ({ outcome, from, to }) => outcome === "refused" || to - from > 1,
      );
      if (refusals.length === 0 || !held.has(fault.rule)) return fault;
      // Nonsense is a re-pick only if it wraps round to a card that is up.
      const isNonsense = refusals.every(({ cards }) => cards.includes(-1));
      return { ...(isNonsense ? fault : suspicion(fault)), rivals: ["repick"] };
    }
    default:
      return fault;
  }
}

/** Whether a board is all covered after one that showed a pair, whichever course the game took. */
function coversPair({ steps }: PairsGame): boolean {
  const sights = steps.slice(1).flatMap(({ boards }) => boards.map(({ sight }) => sight));
  const paired = sights.findIndex((sight) =>
    sight.some((face, cell) => face && sight.indexOf(face) < cell),
  );
  return paired >= 0 && sights.slice(paired).some((sight) => sight.every((face) => face === null));
}

/** Whether the last board of a game gives the cards of a match different faces. */
function isFalseMatch({ outcome, cards: [a = -1, b = -1] }: Turn, { steps }: PairsGame): boolean {
  const sight = steps.flatMap(({ boards }) => boards).at(-1)?.sight ?? [];
  return outcome === "match" && Boolean(sight[a] && sight[b]) && sight[a] !== sight[b];
}

/** Whether the last board covers a card that had stayed up as found. */
function losesCard({ course, sight }: Referee): boolean {
  return [...course.kept].some((cell) => sight?.[cell] === null);
}

/** Whether a turn with a refused pick in it has a board that covers a card found before it. */
function losesCardAtRefusal({ steps }: Referee, turns: readonly Turn[]): boolean {
  const found: Cell[] = [];
  return turns.some(({ outcome, cards, from, to }) => {
    const boards = to - from > 1 ? steps.slice(from, to + 1).flatMap((step) => step.boards) : [];
    if (boards.some(({ sight }) => found.some((cell) => sight[cell] === null))) return true;
    if (outcome === "match") found.push(...cards);
    return false;
  });
}

function suspicion(fault: Fault): Fault {
  return { ...fault, sure: "inferred" };
}

function doubting(game: PairsJudgement, doubts: ReadonlyMap<Rule, Unclear>): PairsJudgement {
  const held = new Set([...game.held].filter((rule) => !doubts.has(rule)));
  return { ...game, held, unclear: new Map([...game.unclear, ...doubts]) };
}

/** For each card, the one that it was matched with, or else that has its face, or -1. */
function twinsIn({ faces, turns }: PairsJudgement): number[] {
  const twins = faces.map((face, cell) =>
    faces.findIndex((other, twin) => face !== undefined && other === face && twin !== cell),
  );
  for (const { outcome, cards } of turns) {
    const [a = 0, b = 0] = cards;
    if (outcome === "match") [twins[a], twins[b]] = [b, a];
  }
  return twins;
}

/** Whether twins lie side by side, or half the deck apart, or as in a mirror. */
function isRegular(twins: readonly number[]): boolean {
  const { length } = twins;
  const orders = [
    (cell: number) => cell ^ 1,
    (cell: number) => (cell + length / 2) % length,
    (cell: number) => length - 1 - cell,
  ];
  return orders.some((twinOf) => twins.every((twin, cell) => twin === twinOf(cell)));
}
