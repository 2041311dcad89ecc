import type { PairsGame, PairsStep } from "../../observation.ts";
import type { Rule } from "../../rule.ts";
import { type Fault, natureOf } from "../fault.ts";
import type { Table } from "./boards.ts";
import { judgePairs, type PairsJudgement } from "./game.ts";
import { misgivingsIn } from "./misgivings.ts";
import { followed, type Referee } from "./referee.ts";
import { drawsAlike } from "./reveal.ts";
import { scoringRepick } from "./scores.ts";

/** What was made of one game in a log. */
export interface LoggedJudgement extends PairsJudgement {
  /** The rules that it may have broken, which no other game can then pass. */
  readonly misgivings: readonly Rule[];
}

/** What holds of a game however its picks are read. */
const PLAIN_TO_SEE: readonly Rule[] = ["shape", "runs"];
/** What a re-pick does to the board shows within so many turns. */
const RECENT_TURNS = 3;
/** A person who tries each kind of bad pick may have fewer turns than this refused. */
const MANY_REFUSALS = 7;

/** Judges one reading of a game in a log. What a misreading could explain neither fails nor passes. */
export function judgeReading(game: PairsGame): LoggedJudgement {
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
    withRivals(isSound(fault, game, judgement, referee) ? fault : suspicion(fault), judgement),
  );
  // A pass needs picks that are borne out, as much as a charge does.
  const held = [...judgement.held].filter((rule) => game.astray > 0 || PLAIN_TO_SEE.includes(rule));
  const misgivings = misgivingsIn(game, referee, { ...judgement, faults });
  return { ...judgement, faults, held: new Set(held), misgivings };
}

/** A fault that is only suspected. */
export function suspicion(fault: Fault): Fault {
  return { ...fault, sure: "inferred" };
}

/** Whether a fault lies where the log is read surely enough to charge it. */
function isSound(
  fault: Fault,
  game: PairsGame,
  judgement: PairsJudgement,
  referee: Referee,
): boolean {
  const { board, astray, wraps } = game;
  const { frame, code } = fault;
  const { won, turns } = judgement;
  const end = won ? turns.findLast(({ outcome }) => outcome === "match")?.to : undefined;
  // A board that comes after the last pair may be the next game's.
  if (fault.boards && frame >= (end ?? Infinity)) return false;
  const needsTurns = fault.boards !== undefined || fault.rule === "win";
  if (needsTurns && !areTurnsSure(game, judgement, referee, frame)) return false;
  // A face with no twin may have it in a row that was overlooked.
  if (code === "not-pairs" && fault.copies < 2 && board.rows !== board.cols) return false;
  // A card turns up unpicked where a pick wraps round, or brings its twin up with it.
  const isAtAstray = astray > 0 && frame <= astray + 2;
  if (code === "nonsense-changes-board") return isAtAstray && wraps;
  const isTwinUp =
    code === "repick-leaves-card-up" && (referee.course.repick?.step ?? 0) >= astray - 2;
  return frame < astray || (isTwinUp && isAtAstray && !wraps);
}

/** Whether the turns up to a step are the program's, with none of its own words taken for a pick. */
function areTurnsSure(
  { steps, astray }: PairsGame,
  { turns }: PairsJudgement,
  table: Table,
  step: number,
): boolean {
  const lands = ({ cards, boards }: PairsStep): boolean =>
    boards.some(({ sight }) => cards.some((cell) => sight[cell]));
  const misses = turns.filter(({ outcome, to }) => outcome === "miss" && to <= step);
  const refused = turns.filter(({ outcome }) => outcome === "refused").length;
  return (
    // Until a card turns up where it was picked, nothing bears out picks that later go astray.
    (astray === Infinity || steps.slice(0, step + 1).some(lands)) &&
    // A pick whose card is not shown may be no pick, unless the program never shows that card.
    drawsAlike(table, misses) &&
    refused < Math.max(MANY_REFUSALS, turns.length / 2)
  );
}

/** A log allows no experiment, so a fault that comes just after a refused pick may be of either. */
function withRivals(fault: Fault, { turns, held }: PairsJudgement): Fault {
  const recent = turns.filter(({ to }) => to <= fault.frame).slice(-RECENT_TURNS);
  const last = turns.at(-1);
  switch (fault.code) {
    case "repick-stops-program":
    case "nonsense-stops-program":
      return last?.outcome === "refused" && last.to === fault.frame
        ? fault
        : { ...fault, rivals: ["runs"] };
    case "repick-scores":
      // A card that a miss left up may be matched, though it seems to be picked again.
      return held.has("cover") || !recent.some(({ outcome }) => outcome === "miss")
        ? fault
        : { ...fault, rivals: ["cover"] };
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
