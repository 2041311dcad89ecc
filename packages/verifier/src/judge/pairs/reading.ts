import type { Cell } from "@pelman/core";
import { type PairsGame, type PairsStep, type Sight, sightsIn } from "../../observation.ts";
import type { Rule } from "../../rule.ts";
import { type Fault, natureOf } from "../fault.ts";
import type { Turn } from "./course.ts";
import { judgePairs, OF_THE_PICKS, type PairsJudgement } from "./game.ts";
import { followed, type Referee } from "./referee.ts";
import { scoringRepick } from "./scores.ts";

/** What a re-pick does to the board shows within so many turns. */
const RECENT_TURNS = 3;
/** A person who tries each kind of bad pick may have fewer turns than this refused. */
const MANY_REFUSALS = 7;

/** Judges one reading of a game in a log. What a misreading could explain neither fails nor passes. */
export function judgeReading(game: PairsGame): PairsJudgement {
  const { board, ending } = game;
  const referee = followed(game, ending.kind !== "waiting");
  const cleared = referee.courses.some(({ found }) => found.size === board.covers.length);
  // New words may end a game that is won. In any other, they tell nothing.
  const judgement = judgePairs(
    referee,
    ending.kind === "over" && !cleared ? { kind: "cut" } : ending,
  );
  const isPlain =
    judgement.lost === undefined &&
    judgement.faults.every(
      ({ code, rule, sure }) =>
        !natureOf(code).upsets || (rule === "repick" && sure === "inferred"),
    );
  const scoring = isPlain ? scoringRepick(referee.steps, judgement.turns) : undefined;
  const faults = [...judgement.faults, ...(scoring ? [scoring] : [])].map((fault) =>
    withRivals(isSound(fault, game, judgement) ? fault : suspicion(fault), judgement),
  );
  const unproven = [
    ...unprovenIn(game, referee, { ...judgement, faults }),
    ...judgement.unclear.keys(),
  ];
  const held = [...judgement.held].filter((rule) => !unproven.includes(rule));
  return { ...judgement, faults, held: new Set(held) };
}

/** A fault that is only suspected. */
export function suspicion(fault: Fault): Fault {
  return { ...fault, sure: "inferred" };
}

/** Whether a fault lies where the log is read surely enough to charge it. */
function isSound(
  fault: Fault,
  { board, steps, astray, wraps }: PairsGame,
  { won, turns }: PairsJudgement,
): boolean {
  const { frame, code } = fault;
  const end = won ? turns.findLast(({ outcome }) => outcome === "match")?.to : undefined;
  // A board that comes after the last pair may be the next game's.
  if (fault.boards && frame >= (end ?? Infinity)) return false;
  // Until a card turns up where it was picked, nothing bears out picks that later go astray.
  const lands = ({ cards, boards }: PairsStep): boolean =>
    boards.some(({ sight }) => cards.some((cell) => sight[cell]));
  if (fault.boards && astray < Infinity && !steps.slice(0, frame + 1).some(lands)) return false;
  // If most turns seem refused, the program's own words may have been taken for picks.
  const refused = turns.filter(({ outcome }) => outcome === "refused").length;
  if (fault.boards && refused >= Math.max(MANY_REFUSALS, turns.length / 2)) return false;
  // A face with no twin may have it in a row that was overlooked.
  if (code === "not-pairs" && fault.copies < 2 && board.rows !== board.cols) return false;
  // A card turns up unpicked where a pick wraps round, or brings its twin up with it.
  const isAtAstray = astray > 0 && frame <= astray + 2;
  if (code === "nonsense-changes-board") return isAtAstray && wraps;
  return frame < astray || (code === "repick-leaves-card-up" && isAtAstray && !wraps);
}

/** The rules that may have broken, though the kindest course keeps them. */
function unprovenIn(
  game: PairsGame,
  referee: Referee,
  { faults, faces, turns, won }: PairsJudgement,
): Rule[] {
  const { board, ending, steps } = game;
  const isUnexplained =
    ending.kind === "crashed" &&
    !faults.some(({ sure, frame }) => sure === "seen" && frame >= steps.length - 2);
  const isPairMissed = ({ outcome, cards: [a = -1, b = -1] }: Turn): boolean =>
    outcome === "miss" && faces[a] !== undefined && faces[a] === faces[b];
  const { winning = [], losing } = steps.at(-1) ?? {};
  const soundsOver = ending.kind === "exited" || winning.length > 0 || losing !== undefined;
  const doubts: [boolean, readonly Rule[]][] = [
    // A crash that has no sure cause may be of legal input or of nonsense.
    [isUnexplained, ["runs", "bad-input"]],
    // Until a second face is seen, a pair that is covered again is taken for a miss.
    [turns.some(isPairMissed), ["reveal", "cover"]],
    // After a miss that was taken for a match, the turns are not the program's.
    [hasFalseMatch(game, turns), OF_THE_PICKS],
    // A game that ends short after a re-pick may have counted that as a pair.
    [soundsOver && !won, ["repick"]],
    // A log may stop before any turn has had to account for a found card that is gone.
    [losesCard(referee), ["complete", "cover", "repick"]],
    // A pick that is taken for refused may have ended a turn, and done this.
    [losesTwin(referee) || keepsDoubled(referee), ["repick"]],
    [coversPair(game), ["complete"]],
    [game.wraps, ["bad-input"]],
    // The kindest course may win where the likeliest does not.
    [referee.course.found.size < board.covers.length, ["win"]],
  ];
  return doubts.flatMap(([applies, rules]) => (applies ? rules : []));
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
  const sights = sightsIn(steps.slice(1));
  const paired = sights.findIndex((sight) =>
    sight.some((face, cell) => face && sight.indexOf(face) < cell),
  );
  return paired >= 0 && sights.slice(paired).some((sight) => sight.every((face) => face === null));
}

/** Whether the last board of a game gives the cards of a match different faces. */
function hasFalseMatch({ steps }: PairsGame, turns: readonly Turn[]): boolean {
  const sight = sightsIn(steps).at(-1) ?? [];
  return turns.some(
    ({ outcome, cards: [a = -1, b = -1] }) =>
      outcome === "match" && sight[a] && sight[b] && sight[a] !== sight[b],
  );
}

/** Whether the last board covers a card that had stayed up as found. */
function losesCard({ course, sight }: Referee): boolean {
  return [...course.kept].some((cell) => sight?.[cell] === null);
}

/** Whether a card is covered again after a board has shown it with its twin. */
function losesTwin({ steps }: Referee): boolean {
  const paired = new Set<Cell>();
  return sightsIn(steps).some((sight) => {
    for (const cell of sight.keys())
      if (!paired.has(cell) && hasTwin(sight, cell)) paired.add(cell);
    return [...paired].some((cell) => sight[cell] === null);
  });
}

/** Whether a card that is picked twice in a row stays up for good, and at first without a twin. */
function keepsDoubled({ steps }: Referee): boolean {
  return steps.some(({ cards }, index) => {
    const [a = -1, b] = [...(steps[index - 1]?.cards ?? []), ...cards].slice(-2);
    const later = a === b && a >= 0 ? sightsIn(steps.slice(index + 1)) : [];
    const [next] = later;
    return next !== undefined && !hasTwin(next, a) && later.every((sight) => sight[a] !== null);
  });
}

function hasTwin(sight: Sight, cell: Cell): boolean {
  const face = sight[cell] ?? null;
  return face !== null && sight.indexOf(face) < sight.lastIndexOf(face);
}
