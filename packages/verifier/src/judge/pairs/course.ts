import type { Cell } from "@pelman/core";
import type { Rule } from "../../rule.ts";
import type { Fault } from "../fault.ts";

/** Two picks, or one that was refused. */
export interface Turn {
  readonly cards: readonly Cell[];
  readonly outcome: "match" | "miss" | "refused";
  /** The index of the step with its first pick, and of the one with its last. */
  readonly from: number;
  readonly to: number;
  readonly before?: Turn;
}

/**
 * One way that a game may have gone. There are several after a refused pick, since a program may
 * ask for that card again or start the turn anew, and after a turn whose cards were not shown.
 */
export interface Course {
  /** The first pick of a turn that awaits its second. A program may take even an illegal one. */
  readonly open?: { readonly cell: Cell; readonly from: number; readonly legal: boolean };
  readonly found: ReadonlySet<Cell>;
  /** The found cards that a board has shown after their turn. */
  readonly kept: ReadonlySet<Cell>;
  /** The latest turn, which leads to those before it. */
  readonly turn?: Turn;
  /** The latest pick of a card that was up, with the other cards of its turn, and the `first` such. */
  readonly repick?: {
    readonly cards: readonly Cell[];
    readonly step: number;
    readonly first: number;
  };
  readonly held: ReadonlySet<Rule>;
  /** The first fault that a board showed. Nothing after it is judged. */
  readonly upset?: Fault;
  /** The step at which boards stopped making sense, so that the picks may not be landing. */
  readonly lost?: number;
  /** How many questions in a row have been those of the other pick of a turn. */
  readonly offbeat: number;
  /** How much chance it takes for this to be the true course. */
  readonly strain: number;
}

/** What a pick may mean, as far as is known from outside the course. */
export interface Prospects {
  readonly step: number;
  /** Whether the last board still had this card up, so that a program may refuse it. */
  readonly lingers: boolean;
  /** Whether a turn that ends with this pick may be a match, or a miss, and the strain of each. */
  outcomes(first: Cell): readonly (readonly ["match" | "miss", number])[];
}

/** A game before its first pick. */
export const START: Course = {
  found: new Set(),
  kept: new Set(),
  held: new Set(),
  offbeat: 0,
  strain: 0,
};

/** Every way that a correct program may take a pick. */
export function afterPick(course: Course, cell: Cell, prospects: Prospects): Course[] {
  const { open, found } = course;
  const { step, lingers } = prospects;
  if (cell < 0 || open?.cell === -1) return refusals(course, cell, step);
  if (found.has(cell) || cell === open?.cell || open?.legal === false) {
    const cards = [...(open ? [open.cell] : []), cell];
    const isRepick = found.has(cell) || cell === open?.cell;
    const repick = {
      cards,
      step: isRepick ? step : (course.repick?.step ?? step),
      first: course.repick?.first ?? step,
    };
    return refusals({ ...course, repick }, cell, step);
  }
  const refused = lingers ? refusals({ ...course, strain: course.strain + 1 }, cell, step) : [];
  if (!open) return [{ ...course, open: { cell, from: step, legal: true } }, ...refused];
  const taken = prospects.outcomes(open.cell).map(([outcome, strain]) => ({
    ...endTurn(course, [open.cell, cell], outcome, step),
    found: outcome === "match" ? new Set([...found, open.cell, cell]) : found,
    strain: course.strain + strain,
  }));
  return [...taken, ...refused];
}

/** A course's turns, from the first. */
export function turnsOf({ turn }: Pick<Course, "turn">): Turn[] {
  const turns: Turn[] = [];
  for (let one = turn; one; one = one.before) turns.push(one);
  return turns.reverse();
}

/** The turn starts anew; or the card is asked for again; or the refusal waits for the second pick. */
function refusals(course: Course, cell: Cell, step: number): Course[] {
  const { open, found } = course;
  const anew = endTurn(course, open ? [open.cell, cell] : [cell], "refused", step);
  if (!open) return [anew, { ...course, open: { cell, from: step, legal: false } }];
  const firstAgain = !open.legal && cell >= 0 && cell !== open.cell && !found.has(cell);
  const swapped = { ...course, open: { cell, from: step, legal: true }, strain: course.strain + 1 };
  return [anew, firstAgain ? swapped : course];
}

function endTurn(course: Course, cards: Cell[], outcome: Turn["outcome"], to: number): Course {
  const from = course.open?.from ?? to;
  return { ...course, open: undefined, turn: { cards, outcome, from, to, before: course.turn } };
}
