import { COVER } from "@pelman/core";
import type { Grid } from "../../grid.ts";
import { turnedUp } from "../../grid.ts";

/** Lines of a turn that may be a row of a board. */
export interface Row {
  readonly cells: readonly string[];
  /** Its cells that are no known symbol. Absent if it has covers but is of the wrong width. */
  readonly strangers?: readonly string[];
  /** The row is the turn's lines from `index` up to `end`. */
  readonly index: number;
  readonly end: number;
}

/** One way to make boards of a turn's rows. */
export interface Reading {
  readonly boards: readonly (readonly Row[])[];
  /** Rows with covers that are in no board. */
  readonly strays: readonly Row[];
  /** The last rows may be the top of a board that is still to come. */
  readonly unfinished: boolean;
}

const MOST_TRIES = 8;

/**
 * Makes whole boards of `rows`. A message can have as many words as a row has cells, and a debug
 * line can copy a row, so each way of leaving lines out is weighed against the board `before`.
 */
export function bestReading(rows: readonly Row[], height: number, before?: Grid): Reading {
  if (rows.length % height === 0 && rows.every(({ strangers }) => strangers?.length === 0)) {
    return { boards: boardsOf(rows, height), strays: [], unfinished: false };
  }
  const newcomers = new Set(rows.flatMap(({ strangers = [] }) => strangers.slice(0, 1)));
  const choices = [undefined, ...[...newcomers].slice(0, MOST_TRIES)].map((newcomer) =>
    rows.filter(({ strangers }) => strangers?.every((cell) => cell === newcomer)),
  );
  if (height > 1 && choices.every((choice) => choice.length < height)) {
    choices.push(rows.filter(({ strangers }) => strangers));
  }

  let best = { kept: [] as readonly Row[], score: -Infinity, unfinished: rows.length > 0 };
  for (const choice of choices) {
    const extra = choice.length % height;
    const whole = choice.length - extra;
    const earliest = extra === 0 ? whole : Math.max(0, whole - height * MOST_TRIES);
    for (let at = whole; at >= earliest; at -= height < MOST_TRIES ? 1 : height) {
      const kept = choice.toSpliced(at, extra);
      const score = likeness(boardsOf(kept, height), before);
      const fits = score > 0 || (whole > 0 && kept.every(({ strangers }) => !strangers?.length));
      if (fits && score > best.score) best = { kept, score, unfinished: extra > 0 && at === whole };
    }
  }
  const kept = new Set(best.kept);
  const strays = rows.filter((row) => !kept.has(row) && row.cells.includes(COVER));
  return { boards: boardsOf(best.kept, height), strays, unfinished: best.unfinished };
}

/** Whether the rows below a reading's boards could be the top of another: one new card at most. */
export function mayBegin({ boards }: Reading, rows: readonly Row[], before?: Grid): boolean {
  const last = boards.at(-1);
  const previous = last?.map(({ cells }) => cells) ?? before;
  const top = rows.filter(({ index, strangers }) => strangers && index >= (last?.at(-1)?.end ?? 0));
  const news = top.flatMap(({ cells }, row) =>
    cells.filter((cell, col) => cell !== COVER && cell !== previous?.[row]?.[col]),
  );
  return news.length <= 1 || top.some(({ cells }) => cells.includes(COVER));
}

/** Those of a turn's rows that are in none of its boards. */
export function rowsLeftOut(rows: readonly Row[], boards: Reading["boards"]): Row[] {
  if (boards.reduce((sum, { length }) => sum + length, 0) === rows.length) return [];
  const used = new Set(boards.flat());
  return rows.filter((row) => !used.has(row));
}

function boardsOf(rows: readonly Row[], height: number): (readonly Row[])[] {
  const boards: (readonly Row[])[] = [];
  for (let top = 0; top < rows.length; top += height) boards.push(rows.slice(top, top + height));
  return boards;
}

/** What a cell adds to a board's score, by how it compares with the board before. */
const WEIGHT = { same: 3, turned: 2, changed: -6 } as const;

/** Most cards stay as they were, one is turned up, and none changes. Rows stand close together. */
function likeness(boards: readonly (readonly Row[])[], before: Grid | undefined): number {
  let score = 0;
  let previous = before;
  for (const rows of boards) {
    const grid = rows.map(({ cells }) => cells);
    for (const [row, cells] of grid.entries()) {
      for (const [col, cell] of cells.entries()) {
        const was = previous?.[row]?.[col] ?? COVER;
        const turned = cell === COVER || was === COVER;
        score += WEIGHT[cell === was ? "same" : turned ? "turned" : "changed"];
      }
    }
    if (turnedUp(previous, grid).length > 0) score += WEIGHT.same - WEIGHT.turned;
    const span = (rows.at(-1) as Row).index - (rows[0] as Row).index;
    score += 1 / (1 + span) - rows.filter(({ strangers }) => strangers?.length).length / 16;
    previous = grid;
  }
  return score;
}
