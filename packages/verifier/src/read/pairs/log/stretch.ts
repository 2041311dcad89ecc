import type { Cell } from "@pelman/core";
import type { Sight } from "../../../observation.ts";
import type { BoardPattern, Placed } from "../board-pattern.ts";
import { speaksOfEnd } from "../onlooker.ts";
import { isStop, maskOf } from "./wording.ts";

/** The lines between one board and the next. */
export interface Gap {
  /** The indexes of those that are not blank. */
  readonly lines: readonly number[];
  /** The board that follows. The last gap has none. */
  readonly sight?: Sight;
  /** The cards that it shows, and the board before it did not. */
  readonly fresh: readonly Cell[];
}

/** The lines of one game, from its covered board on. */
export interface Stretch {
  readonly lines: readonly string[];
  readonly pattern: BoardPattern;
  /** The index of its first line, and of the line after its last. */
  readonly start: number;
  readonly end: number;
  readonly boards: readonly Placed[];
  readonly gaps: readonly Gap[];
}

/** So many lines above a first board may be a program's title and questions. */
const PREAMBLE = 40;
/** So many cards that show the same faces on both sides of a covered board are one deal. */
const AGREEING = 2;

/** The first game on a pattern's boards, among the lines `top` to `to`. The game before it ended at `from`. */
export function firstStretch(
  lines: readonly string[],
  pattern: BoardPattern,
  { from, top, to }: Record<"from" | "top" | "to", number>,
): Stretch | undefined {
  const placed = pattern
    .boardsIn(lines.slice(top, to))
    .map(({ sight, start, end }) => ({ sight, start: start + top, end: end + top }));
  let first = placed.findIndex(({ sight }) => isCovered(sight));
  if (first < 0) return undefined;
  // A run that was stopped before any card turned up is no game.
  for (let next = first + 1; placed[next] && isCovered((placed[next] as Placed).sight); next++) {
    if (lines.slice(placed[next - 1]?.end, placed[next]?.start).some(isStop)) first = next;
  }
  const all = placed.slice(first);
  const { start } = all[0] as Placed;
  const sights = all.map(({ sight }) => sight);
  const gaps = gapsAfter(all, lines, to);
  const preamble = lines.slice(Math.max(from, start - PREAMBLE), start).map(kindOf);
  const cueIn = cues(lines, gaps, new Set(preamble));

  const last = gaps.findIndex((gap, index) => {
    const { sight } = gap;
    const { sight: before } = all[index] as Placed;
    if (!sight) return true;
    // A preview has every card up, and belongs to the game that follows it.
    const previews = !sight.includes(null);
    const next = previews ? gaps[index + 1]?.sight : sight;
    if (next && !isCovered(next)) return false;
    if (cueIn(gap) === undefined) return !previews && isNearlyCleared(before);
    if (previews) return !isSameDeal([before], [sight]);
    const restarts = gap.lines.some((at) => isStop(lines[at] as string));
    return dealsAnew(sights.slice(0, index + 1), sights.slice(index + 1), restarts);
  });
  const closing = gaps[last] as Gap;
  const end = cueIn(closing, true) ?? all[last + 1]?.start ?? to;
  const after = { lines: closing.lines.filter((index) => index < end), fresh: [] };
  const boards = all.slice(0, last + 1);
  return { lines, pattern, start, end, boards, gaps: [...gaps.slice(0, last), after] };
}

function gapsAfter(boards: readonly Placed[], lines: readonly string[], to: number): Gap[] {
  return boards.map(({ end, sight: before }, index) => {
    const { start = to, sight } = boards[index + 1] ?? {};
    const between = Array.from({ length: start - end }, (_, offset) => end + offset);
    const fresh = [...before.keys()].filter(
      (cell) => before[cell] === null && sight?.[cell] !== null,
    );
    // A board that gives all the cards away is not one that picks have turned up.
    const picked = sight && (sight.includes(null) || fresh.length <= 2);
    return { lines: between.filter((at) => lines[at]?.trim()), sight, fresh: picked ? fresh : [] };
  });
}

/**
 * Finds the first line of a gap that speaks of a game's end or of another's beginning, and that is
 * never seen in mid-game. With `firmly`, keywords do not count.
 */
function cues(
  lines: readonly string[],
  gaps: readonly Gap[],
  preamble: ReadonlySet<string>,
): (gap: Gap, firmly?: boolean) => number | undefined {
  const inMidGame = gaps.filter(({ sight }) => sight?.includes(null) && !isCovered(sight));
  const routine = new Set(inMidGame.flatMap((gap) => gap.lines.map((at) => kindOf(lines[at]))));
  return (gap, firmly) =>
    gap.lines.find((at) => {
      const line = lines[at] as string;
      if (isStop(line)) return true;
      const kind = kindOf(line);
      if (routine.has(kind) || !/\p{L}{2}/u.test(kind)) return false;
      return (
        preamble.has(kind) ||
        /\p{L} ?\?$|\(\p{L}+\/\p{L}+\)/u.test(kind) ||
        (!firmly && speaksOfEnd(line))
      );
    });
}

/** A line without the answer that it may end in. */
function kindOf(line = ""): string {
  return maskOf(/^.*\p{L}.*?[:?>]/u.exec(line.slice(0, 200))?.[0] ?? line.slice(0, 200));
}

/**
 * Whether a covered board between some boards, after a cue, begins another game. Once a pair has been
 * found it does, since a program that is run again may deal the same cards.
 */
function dealsAnew(before: readonly Sight[], after: readonly Sight[], restarts: boolean): boolean {
  if (before.every(isCovered)) return false;
  const hasPair = (sight: Sight): boolean =>
    sight.some((face, cell) => face !== null && sight.indexOf(face) < cell);
  return before.some(hasPair) || !(isSameDeal(before, after) ?? !restarts);
}

/** Whether cards show the faces that they had. Absent if too few of them show again. */
function isSameDeal(before: readonly Sight[], after: readonly Sight[]): boolean | undefined {
  const faces = (before[0] as Sight).map((_, cell) => before.find((one) => one[cell])?.[cell]);
  const agreeing = new Set<Cell>();
  for (const sight of after) {
    for (const [cell, face] of sight.entries()) {
      if (!face || !faces[cell] || agreeing.has(cell)) continue;
      if (face !== faces[cell]) return false;
      agreeing.add(cell);
    }
    if (agreeing.size >= AGREEING) return true;
  }
  return undefined;
}

function isCovered(sight: Sight): boolean {
  return sight.every((face) => face === null);
}

/** A program need not draw the last pair. */
function isNearlyCleared(sight: Sight): boolean {
  return sight.length > 4 && sight.filter((face) => face === null).length <= 2;
}
