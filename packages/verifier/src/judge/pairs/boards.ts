import { type Cell, COVER, mapRows, type Size } from "@pelman/core";
import type { Grid } from "../../grid.ts";
import { type PairsStep, type Sight, sightsIn } from "../../observation.ts";
import type { Rule } from "../../rule.ts";
import { type Breach, type Fault, faultOf } from "../fault.ts";
import { type Course, type Turn, turnsOf } from "./course.ts";
import type { Faces } from "./faces.ts";

/** A pairs board, by what each card shows while it is covered. A last row may be short. */
export interface PairsBoard extends Size {
  readonly covers: readonly string[];
}

/** All that has been seen of a game, whichever course it took. */
export interface Table {
  readonly board: PairsBoard;
  readonly steps: readonly PairsStep[];
  readonly faces: Faces;
  readonly picked: ReadonlySet<Cell>;
}

/**
 * Checks the boards of a turn that has just ended. Only the cards of earlier turns are judged, since
 * a program may leave a miss up until the next pick, or draw a match only then.
 */
export function checkBoards(course: Course, table: Table): Course {
  const turn = course.turn as Turn;
  const boards = table.steps.slice(turn.from, turn.to + 1).flatMap((step) => step.boards);
  const last = boards.at(-1);
  // After a refused first pick, the miss before it may rightly still be up.
  if (!last || turn.cards.length < 2 || course.upset || course.lost !== undefined) return course;
  const { found, repick } = course;
  const { faces, picked, board } = table;
  const settled = [...board.covers.keys()].filter((cell) => !turn.cards.includes(cell));
  const lingering = turn.outcome === "refused" ? lingeringAfter(turn) : [];
  const up = settled.filter(
    (cell) => last.sight[cell] !== null && !found.has(cell) && !lingering.includes(cell),
  );
  const shown = settled.filter(
    (cell) => found.has(cell) && boards.some(({ sight }) => sight[cell] !== null),
  );
  const hidden = settled.filter((cell) => found.has(cell) && !shown.includes(cell));
  const strays = settled.filter(
    (cell) => !picked.has(cell) && boards.some(({ sight }) => sight[cell] !== null),
  );

  if (up.length + hidden.length + strays.length === 0) {
    const { before } = turn;
    const isPast =
      before?.cards.some((cell) => settled.includes(cell)) && turn.outcome !== "refused";
    const held: Rule[] = [
      ...(isPast && before?.outcome === "miss" ? (["cover"] as const) : []),
      ...(shown.length > 0 ? (["complete"] as const) : []),
      ...(repick?.cards.every((cell) => settled.includes(cell)) ? (["repick"] as const) : []),
    ];
    const kept = shown.every((cell) => course.kept.has(cell))
      ? course.kept
      : new Set([...course.kept, ...shown]);
    return { ...course, kept, held: new Set([...course.held, ...held]) };
  }

  const breach = breachOf(course, table, { up, hidden, strays });
  if (!breach) return { ...course, lost: turn.to };
  const due = last.sight.map((face, cell) => {
    if (hidden.includes(cell)) return faces.all[cell] ?? "?";
    return up.includes(cell) ? null : face;
  });
  const sideBySide = { expected: gridOf(due, board), shown: gridOf(last.sight, board) };
  return {
    ...course,
    upset: faultAt(table, turn.to, { ...breach, line: last.line, boards: sideBySide }),
  };
}

/** A breach that was seen at a step. */
export function faultAt({ steps }: Pick<Table, "steps">, frame: number, breach: Breach): Fault {
  const { typed = "", line } = steps[frame] ?? {};
  return faultOf(breach, { frame, typed, line, sure: "seen", rivals: [] });
}

/** What was typed for each pick of a turn. */
export function typedIn(
  { steps }: Pick<Table, "steps">,
  { from, to }: Pick<Turn, "from" | "to">,
): string[] {
  return [...new Set([from, to])].map((step) => steps[step]?.typed ?? "");
}

/** Whether one board of a turn has all of its cards up. */
export function isDrawnWhole({ steps }: Pick<Table, "steps">, { cards, from, to }: Turn): boolean {
  return sightsIn(steps.slice(from, to + 1)).some((sight) => cards.every((cell) => sight[cell]));
}

/** A board as findings show it. */
function gridOf(sight: Sight, board: PairsBoard): Grid {
  return mapRows(board, (cell) =>
    sight[cell] === null ? COVER : (sight[cell] ?? "").replace(/^\.?$/, " "),
  );
}

/** The fault that explains a board, if a usual one does. */
function breachOf(
  course: Course,
  table: Table,
  { up, hidden, strays }: Record<"up" | "hidden" | "strays", readonly Cell[]>,
): Breach | undefined {
  const { repick, kept } = course;
  const turns = turnsOf(course);
  const lastWith = (cell: Cell | undefined): Turn | undefined =>
    turns.findLast(({ cards }) => cell !== undefined && cards.includes(cell));
  if (repick) {
    const typed = table.steps[repick.step]?.typed ?? "";
    const touches = (cells: readonly Cell[]): boolean =>
      repick.cards.some((cell) => cells.includes(cell)) &&
      cells.every((cell) => repick.cards.includes(cell) || lastWith(cell)?.outcome !== "miss");
    // A card that is taken for its own twin may bring the true twin up with it.
    if (touches(up) && strays.length <= 1) return { code: "repick-leaves-card-up", repick: typed };
    if (touches(hidden) && strays.length === 0)
      return { code: "repick-covers-pair", repick: typed };
    if (repick.step >= (lastWith(up[0] ?? hidden[0])?.from ?? 0) && !course.held.has("repick"))
      return undefined;
  }
  const turn = lastWith(up[0] ?? hidden[0]);
  if (strays.length > 0 || !turn) return undefined;
  const typed = typedIn(table, turn);
  // Had a pick gone unheard, the program's turns would be out of step with these, and look faulty.
  if (up.length > 0) {
    const isPair = up.length === 2 && table.faces.areAlike(up[0] as Cell, up[1] as Cell);
    return turn.outcome === "miss" && !isPair
      ? { code: "miss-not-covered", turn: typed }
      : undefined;
  }
  if (hidden.some((cell) => kept.has(cell))) return { code: "pair-covered", turn: typed };
  return isDrawnWhole(table, turn) || !turns.some((other) => isDrawnWhole(table, other))
    ? { code: "pair-not-kept", turn: typed }
    : undefined;
}

/** The cards of the last turn that was not refused, and of the refused ones since. */
function lingeringAfter({ before }: Turn): Cell[] {
  if (!before) return [];
  return [...before.cards, ...(before.outcome === "refused" ? lingeringAfter(before) : [])];
}
