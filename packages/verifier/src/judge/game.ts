import { boardOf, type Cell, COVER, mapRows, quote, type Size } from "@pelman/core";
import { type Dealing, type Order, settleDeal } from "../deal/deal.ts";
import { isCovered, isFaceUp, turnedUp } from "../grid.ts";
import type { Line, ShownStep } from "../observation.ts";
import { Queue } from "../queue.ts";
import type { Reels } from "../replay/kept-games.ts";
import { CAUSES } from "../result/causes.ts";
import type { Charge, Ledger } from "../result/ledger.ts";
import { type Brief, Judge } from "./judge.ts";
import { isSampleRun, layoutFault, startWording } from "./rules/wording.ts";

/** One game of a program, from a log or live. */
export interface Play extends Order, Pick<Brief, "live" | "failing"> {
  /** The lines on which the set-up was typed. */
  readonly lines?: readonly Line[];
  /** The size of the boards that the program draws. */
  readonly drawn: Size;
  /** The opening, and then a step for each line typed. */
  readonly steps: Iterable<ShownStep>;
  /** Once the steps are read: the first row that does not look like the sample's. */
  readonly unlike?: () => Line | undefined;
}

/** A board that is not the seed's is learnt from this many picks. */
const STUDIED_STEPS = 20_000;
const STEPS_AHEAD = 4;

/** Has a program's game judged, and gives the symbol that each picked card showed. */
export function judgePlay(play: Play, ledger: Ledger, reels?: Reels): ReadonlyMap<Cell, string> {
  const steps = new Queue(play.steps);
  const opening = withoutAnswerKey(steps.take() as ShownStep);
  const head = steps.head(STUDIED_STEPS);
  const charge = (found: (Charge & { frame?: number }) | undefined): void => {
    if (!found) return;
    const { frame = 0, ...finding } = found;
    ledger.chargeOnce({ ...finding, at: { game: ledger.games, frame } });
  };

  const misshapen = shapeFault(play, [opening, ...head]);
  const dealing = misshapen ? unknownDeal(play.drawn) : settleDeal(play, head);
  const { board, counted, setup, seen } = dealing;
  const judge = new Judge({ board, counted, live: play.live, failing: play.failing }, ledger);
  reels?.start({ board, header: setup && { setup }, opening });
  charge(startWording(play.lines ?? []));

  const doubt = misshapen ? play.seed === undefined && SIZE_IN_DOUBT : whyUnplayed(opening, head);
  if (doubt) ledger.giveUp(doubt, opening.boards[0]?.line);
  else charge(misshapen);
  if (doubt || misshapen) judge.lost = true;
  else judge.open(opening);
  if (!judge.lost) charge(dealing.charge);

  for (const step of steps) {
    reels?.keep(step);
    const { garbled, ending } = step;
    // A recording that is cut, or a crash, may leave half a board.
    if (garbled && !judge.lost && ending?.kind !== "cut" && ending?.kind !== "failed") {
      judge.lost = true;
      const reason = `${quote(garbled.text)} is part of a board that cannot be read.`;
      if (dealing.charge || judge.faulted) ledger.note(`Judging stopped early: ${reason}`);
      else ledger.giveUp(reason, garbled.line);
    }
    judge.step(step, judge.lost ? [] : steps.head(STEPS_AHEAD));
  }

  charge(layoutFault(play.unlike?.(), opening, head[0]));
  if (opening.boards.length > 0 || seen.size > 0) {
    ledger.pass("shape");
    ledger.pass("layout");
  }
  if (dealing.proven) ledger.pass("deal");
  if (dealing.note && seen.size > 0) ledger.note(dealing.note);
  ledger.sample ||=
    !ledger.hasFailed("wording") && !ledger.hasFailed("layout") && isSampleRun(play, head);
  judge.finish();
  return seen;
}

const SIZE_IN_DOUBT = "The rows, columns and seed cannot be told from the numbers around them.";

/** A stand-in for a board that cannot be compared with the seed's. */
export function unknownDeal(size: Size): Dealing {
  return { board: boardOf(size, mapRows(size, (cell) => `?${cell}`).flat()), seen: new Map() };
}

/** A student may print the board face up beside the covered one, to debug. */
function withoutAnswerKey(opening: ShownStep): ShownStep {
  if (!opening.boards.some(({ grid }) => isCovered(grid))) return opening;
  return { ...opening, boards: opening.boards.filter(({ grid }) => !isFaceUp(grid)) };
}

/** Why a game in which no pick was found cannot pass for one in which none was made. */
function whyUnplayed(opening: ShownStep, steps: readonly ShownStep[]): string | undefined {
  if (steps.some(({ position }) => position)) return undefined;
  const [first, ...rest] = [opening, ...steps].flatMap(({ boards }) => boards);
  const changes = rest.some(({ grid }) => turnedUp(first?.grid, grid).length > 0);
  if (!changes && !(opening.garbled && first)) return undefined;
  return "Cards turn up, but no pick is typed as a row and a column. For piped output, give the typed lines with --input.";
}

function shapeFault({ rows, cols, drawn }: Play, steps: readonly ShownStep[]): Charge | undefined {
  if (drawn.rows === rows && drawn.cols === cols) return undefined;
  const board = steps.find(({ boards }) => boards.length > 0)?.boards[0];
  const swapped = drawn.rows === cols && drawn.cols === rows;
  const square = drawn.rows === drawn.cols && [rows, cols].includes(drawn.rows);
  return {
    rule: "shape",
    message: `The board is ${drawn.rows}×${drawn.cols}, where ${rows}×${cols} was asked for.`,
    line: board?.line,
    boards: board && { expected: mapRows({ rows, cols }, () => COVER), shown: board.grid },
    cause: swapped ? CAUSES.swapped : square ? CAUSES.oneSide : undefined,
  };
}
