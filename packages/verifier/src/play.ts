import { boardOf, type Cell, COVER, mapRows, quote, type Size } from "@pelman/core";
import { type Order, settleDeal } from "./dealing.ts";
import { SWAPPED } from "./display.ts";
import { isCovered, isFaceUp, turnedUp } from "./grid.ts";
import { type Brief, Judge } from "./judge.ts";
import type { Charge, Ledger } from "./ledger.ts";
import { Queue } from "./queue.ts";
import type { Reel } from "./reel.ts";
import type { Line, ShownStep } from "./step.ts";
import { startWording } from "./style.ts";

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
const SAMPLE =
  "3 3 1234: 1 1,1 2,1 3,2 1,2 2,2 3,3 2,3 2,3 1,1 2,1 3,2 1,2 2,3 3,3 3,1 2,1 3,2 1,2 2,2 3,3 1";

/** Has a program's game judged, and gives the symbol that each picked card showed. */
export function judgePlay(play: Play, ledger: Ledger, reels?: Reel[]): ReadonlyMap<Cell, string> {
  const steps = new Queue(play.steps);
  const opening = openingOf(steps.take());
  const head = steps.head(STUDIED_STEPS);
  const charge = (found: Charge | undefined, frame = 0): void => {
    if (found) ledger.chargeOnce({ ...found, at: { game: ledger.games, frame } });
  };

  const misshapen = shapeFault(play, opening, head);
  const blank = { board: boardOf(play.drawn, mapRows(play.drawn, String).flat()), seen: new Map() };
  const dealing = misshapen ? blank : settleDeal(play, head);
  const { board, setup, proven, note, seen, charge: misdeal, counted } = { ...NO_DEAL, ...dealing };
  const reel: Reel = { board, header: setup && { setup }, opening, steps: [] };
  reels?.push(reel);
  const judge = new Judge({ board, counted, live: play.live, failing: play.failing }, ledger);

  charge(misshapen);
  charge(startWording(play.lines ?? []));
  if (misshapen) judge.lost = true;
  else if (opening) judge.open(opening);
  if (misdeal && !judge.lost) {
    const { frame, ...found } = misdeal;
    charge(found, frame);
  }
  if (!judge.lost && opening && unexplained(opening, head)) {
    const reason = "Cards turn up, but no line where a pick was typed can be found.";
    ledger.giveUp(
      `${reason} For piped output, give the typed lines with --input.`,
      opening.boards[0]?.line,
    );
  }
  for (const step of steps) {
    if (reels) reel.steps.push(step);
    if (step.garbled && !step.ending && !judge.lost) {
      judge.lost = true;
      if (!misdeal)
        ledger.giveUp(
          `${quote(step.garbled.text)} is part of a board that cannot be read.`,
          step.garbled.line,
        );
    }
    judge.step(step, judge.lost ? [] : steps.head(STEPS_AHEAD));
  }

  const unlike = play.unlike?.();
  if (unlike)
    charge({
      rule: "layout",
      message: `The row ${quote(unlike.text)} is not drawn as in the sample.`,
      line: unlike.line,
    });
  if (opening?.boards.length === 0 && head.length > 0) {
    charge({
      rule: "layout",
      message: "The covered board is not drawn before the first pick.",
      line: head[0]?.line,
    });
  }
  if (opening) for (const rule of ["shape", "layout"] as const) ledger.pass(rule);
  if (proven) ledger.pass("deal");
  if (note && seen.size > 0) ledger.note(note);
  const picks = head.slice(0, 22).map(({ typed }) => typed);
  const verbatim = !ledger.hasFailed("wording") && !ledger.hasFailed("layout");
  if (verbatim && `${play.rows} ${play.cols} ${play.seed}: ${picks}` === SAMPLE)
    ledger.sample = true;
  judge.finish();
  return seen;
}

const NO_DEAL = {
  setup: undefined,
  proven: false,
  note: undefined,
  charge: undefined,
  counted: undefined,
};

/** A student may print the board face up beside the covered one, to debug. */
function openingOf(step: ShownStep | undefined): ShownStep | undefined {
  if (!step?.boards.some(({ grid }) => isCovered(grid))) return step;
  return { ...step, boards: step.boards.filter(({ grid }) => !isFaceUp(grid)) };
}

/** The boards change from covered with nothing typed. */
function unexplained({ boards }: ShownStep, steps: readonly ShownStep[]): boolean {
  const [first, ...rest] = boards;
  const none = steps.every(({ position }) => !position);
  return none && rest.some(({ grid }) => turnedUp(first?.grid, grid).length > 0);
}

function shapeFault(
  { rows, cols, drawn }: Play,
  opening: ShownStep | undefined,
  steps: readonly ShownStep[],
): Charge | undefined {
  if (drawn.rows === rows && drawn.cols === cols) return undefined;
  const board = opening?.boards[0] ?? steps[0]?.boards[0];
  const swapped = drawn.rows === cols && drawn.cols === rows;
  const square = drawn.rows === drawn.cols && [rows, cols].includes(drawn.rows);
  const cause = square ? "one of the two sizes is used for both rows and columns." : undefined;
  return {
    rule: "shape",
    message: `The board is ${drawn.rows}×${drawn.cols}, where ${rows}×${cols} was asked for.`,
    line: board?.line,
    boards: board && { expected: mapRows({ rows, cols }, () => COVER), shown: board.grid },
    cause: swapped ? SWAPPED : cause,
  };
}
