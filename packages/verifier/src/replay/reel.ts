import {
  type Board,
  type Cell,
  COVER,
  cellAt,
  formatPosition,
  type Header,
  type RecordedPick,
  type Size,
  symbolOn,
} from "@pelman/core";
import { type Grid, isFaceUp } from "../grid.ts";
import type { Step } from "../observation.ts";

/** The time from one pick to the next, in a recording that has no times. */
export const EVEN_PACE_MS = 900;

/** In place of a cell: a typed line that is no position. One off the board is -1. */
export const NONSENSE = -2;

/** What a reel has for each frame. An object for each would be most of a long game's memory. */
interface Frames {
  readonly cells: Cell[];
  /** NaN where the recording has no time. */
  readonly times: number[];
  /** Where each begins in the file, or 0. */
  readonly lines: number[];
  /** The picks that were not written as their cell's row and column. */
  readonly typed: Map<number, string>;
  /** The symbols that a transcript states, where they are not the board's. */
  readonly stated: Map<number, string>;
  /** For a log, the board that the program drew, as JSON. */
  readonly drawn: (string | undefined)[];
  lastLine: number;
}

/** One game of PyMatch or of a transcript, as plain data. */
export interface Reel extends Frames {
  /** The board that the game was judged on. */
  readonly board: Board;
  /** Absent unless the board is known to be the seed's. */
  readonly header?: Header;
  /** Its picks are not typed as a row and a column from 1. */
  readonly ownNotation?: boolean;
}

/** Frames, before the first is added. */
export function noFrames(): Frames {
  return {
    cells: [],
    times: [],
    lines: [],
    typed: new Map(),
    stated: new Map(),
    drawn: [],
    lastLine: 0,
  };
}

/** The reel of a transcript's game, whose header is on this line. */
export function reelOf(board: Board, header: Header, line: number): Reel {
  const reel = { ...noFrames(), board, header };
  addFrame(reel, -1, undefined, line);
  return reel;
}

/** Adds a transcript's pick. */
export function addPick(reel: Reel, pick: RecordedPick, line: number): void {
  const cell = cellAt(reel.board, pick);
  const frame = addFrame(reel, cell, pick.t, line);
  if (cell < 0) reel.typed.set(frame, formatPosition(pick));
  else if (pick.symbol !== symbolOn(reel.board, cell)) reel.stated.set(frame, pick.symbol);
}

/** Takes a log's steps, the opening first. `setUp` is the line on which the game was asked for. */
export function stepsInto(frames: Frames, size: Size, setUp?: number): (step: Step) => void {
  let lastDrawn: Grid | undefined;
  return ({ typed, position, boards, remarks, ending, line, t }) => {
    const opens = frames.cells.length === 0;
    const cell = position ? cellAt(size, position) : NONSENSE;
    const frame = opens
      ? addFrame(frames, -1, undefined, setUp ?? remarks[0]?.line ?? boards[0]?.line)
      : addFrame(frames, cell, t, line);
    if (!position || cell < 0 || typed !== formatPosition(position)) frames.typed.set(frame, typed);

    const grids = boards.map(({ grid }) => grid);
    const showing = grids.filter((grid) => (symbolIn(grid, size, cell) ?? COVER) !== COVER);
    lastDrawn = grids.at(-1) ?? lastDrawn;
    // A student may print the board face up beside the real one, to debug.
    const shown = showing.find((grid) => !isFaceUp(grid)) ?? showing[0] ?? lastDrawn;
    frames.drawn.push(shown && JSON.stringify(shown));

    const { line: top = 0, grid = [] } = boards.at(-1) ?? {};
    const ends = [top + grid.length - 1, remarks.at(-1)?.line ?? 0, ending?.line ?? 0];
    frames.lastLine = Math.max(frames.lastLine, ...ends);
  };
}

/** What a drawn board has at a cell of a board of this size, if it reaches so far. */
export function symbolIn(grid: Grid, { cols }: Size, cell: Cell): string | undefined {
  return grid[Math.floor(cell / cols)]?.[cell % cols];
}

function addFrame(frames: Frames, cell: Cell, t = Number.NaN, line = 0): number {
  frames.times.push(t);
  frames.lines.push(line);
  frames.lastLine = Math.max(frames.lastLine, line);
  return frames.cells.push(cell) - 1;
}
