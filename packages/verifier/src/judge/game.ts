import { boardOf, type Size } from "@pelman/core";
import type { PyMatch } from "../assignment.ts";
import { type Dealing, settleAnyDeal, settleDeal } from "../deal/deal.ts";
import { isCovered, isFaceUp } from "../grid.ts";
import type { Ending, ObservedGame, Step } from "../observation.ts";
import { Queue } from "../queue.ts";
import type { Breach } from "./fault.ts";
import { Judge } from "./judge.ts";
import { checkDeal } from "./rules/deal.ts";
import { runFault } from "./rules/runs.ts";
import { doubtRounds, shapeFault } from "./rules/shape.ts";
import { questionFault } from "./rules/wording.ts";
import { isPartial } from "./scene.ts";
import { type Evidence, Tally } from "./tally.ts";

/** What was made of one game of a program. */
export interface GameJudgement extends Evidence {
  readonly dealing: Dealing;
  /** Accepted picks. */
  readonly picks: number;
  readonly won: boolean;
  /** The size of the largest group whose round was seen to end where it should. */
  readonly largestGroup: number;
  /** It has the set-up and the picks of the assignment's sample, and nothing is amiss. */
  readonly sample: boolean;
  /** Part of a board, in mid-game. Nothing after it was judged. */
  readonly unread?: Step["fragment"];
}

/** A board that is not the seed's is learnt from this many picks. */
const STUDIED_STEPS = 20_000;

/** Judges one game, from a log or live. `onStep` hears each step, the opening first. */
export function judgeGame(
  game: ObservedGame,
  assignment: PyMatch,
  onStep?: (step: Step) => void,
): GameJudgement {
  const steps = new Queue(game.steps);
  const opening = withoutAnswerKey(steps.take() as Step);
  const head = steps.head(STUDIED_STEPS);
  const { drawn, variant } = game;
  const tally = new Tally({ ...(drawn ?? game), variant });
  tally.enter(opening);
  const start = tally.now;
  const charge = (breach?: Breach): void => breach && tally.charge(breach, {}, start);
  onStep?.(opening);
  if (!drawn) return judgeFalseStart(game, tally, [opening, ...head]);

  charge(questionFault(game.questions));
  const first = opening.boards.at(-1) ?? head.find(({ boards }) => boards[0])?.boards[0];
  const misshapen = first && shapeFault(game, drawn, first, opening.boards.length === 0);
  if (misshapen) charge(misshapen);
  else if (first) tally.hold("shape");
  const resized = misshapen?.code === "wrong-size";
  const settle = variant?.anyDeal ? settleAnyDeal : settleDeal;
  const dealing = settle(resized ? { ...drawn, experiments: game.experiments } : game, head);
  if (variant?.anyDeal) tally.holdInRetrospect("deal");
  else if (!resized) checkDeal(tally, dealing, head);

  const judge = new Judge(dealing, tally, opening);
  let unread: Step["fragment"];
  let last = opening;
  for (const step of steps) {
    onStep?.(step);
    if (step.fragment && !isPartial(step) && !judge.stopped) {
      unread = step.fragment;
      judge.abandon();
    }
    judge.step(step);
    last = step;
  }

  if (last.fragment && last.ending?.kind === "cut") {
    const moment = { ...start, frame: tally.now.frame };
    tally.charge({ code: "stops-short", format: "log", line: last.fragment.line }, {}, moment);
  }
  const oddity = game.oddity();
  if (oddity) charge({ code: "other-layout", oddity, line: oddity.line });
  else if (head[0] && opening.boards.length === 0) {
    charge({ code: "no-first-board", line: head[0].line });
  } else if (first) tally.holdInRetrospect("layout");

  const judged = judge.finish(game.experiments?.culprit);
  const evidence = resized ? doubtRounds(judged) : judged;
  const { picks, won } = judge.state;
  const upset = evidence.faults.some(({ rule, sure }) => rule === "win" && sure === "seen");
  const sample = evidence.faults.length === 0 && isSample(game, head, assignment);
  const largestGroup = judge.rounds.largest;
  return {
    ...evidence,
    dealing,
    picks,
    won: won && !upset && !tally.now.after,
    largestGroup,
    sample,
    unread,
  };
}

/** A run that draws no board, and so can only be judged by how it ends. */
function judgeFalseStart(game: ObservedGame, tally: Tally, steps: readonly Step[]): GameJudgement {
  const ending: Ending = steps.at(-1)?.ending ?? { kind: "cut" };
  for (const step of steps.slice(1)) tally.enter(step);
  const failure = runFault(ending, game.file);
  const fragment = steps.at(-1)?.fragment;
  if (failure) tally.charge(failure);
  else if (fragment) tally.charge({ code: "stops-short", format: "log", line: fragment.line });
  else if (ending.kind === "exited") {
    tally.charge({ code: "no-game", asked: game.questions.length > 0, line: ending.line });
  }
  const nothing = { picks: 0, won: false, largestGroup: 0, sample: false };
  return { ...tally.evidence, ...nothing, dealing: unknownDeal(game) };
}

function unknownDeal(size: Size): Dealing {
  const board = boardOf(size, new Array<string>(size.rows * size.cols).fill("?"));
  return { board, unseen: new Set(), fit: { kind: "too-few" } };
}

/** A student may print the board face up beside the covered one, to debug. */
function withoutAnswerKey(opening: Step): Step {
  if (!opening.boards.some(({ grid }) => isCovered(grid))) return opening;
  return { ...opening, boards: opening.boards.filter(({ grid }) => !isFaceUp(grid)) };
}

function isSample(game: ObservedGame, steps: readonly Step[], { sample }: PyMatch): boolean {
  const { rows, cols, seed, picks } = sample;
  return (
    `${game.rows} ${game.cols} ${game.seed}` === `${rows} ${cols} ${seed}` &&
    steps.length === picks.length &&
    steps.every(
      ({ position }, at) => position?.row === picks[at]?.row && position?.col === picks[at]?.col,
    )
  );
}
