import type { Cell } from "@pelman/core";
import fc from "fast-check";
import { coveredCells, coveredCopies, type Model } from "./model.ts";

/**
 * A pick named by what it aims at. Blind picks would seldom finish a group; aimed ones reach every
 * part of the rule, and still make sense after the board or the picks before them have shrunk.
 */
export interface Move {
  readonly aim: "match" | "miss" | "covered" | "up" | "off-board";
  /** Which of the cards that fit the aim. */
  readonly choice: number;
}

const AIM_WEIGHTS: Readonly<Record<Move["aim"], number>> = {
  match: 8,
  miss: 2,
  covered: 3,
  up: 2,
  "off-board": 1,
};

/** Lists of moves, legal and not, often long enough to win a small board. */
export function moves(maxLength = 60, mostCards = 100): fc.Arbitrary<Move[]> {
  const aims = Object.entries(AIM_WEIGHTS).flatMap(([aim, weight]) =>
    new Array<Move["aim"]>(weight).fill(aim as Move["aim"]),
  );
  const move = fc.record({ aim: fc.constantFrom(...aims), choice: fc.nat(mostCards - 1) });
  return fc.array(move, { maxLength, size: "max" });
}

/** The cell that a move picks. Where no card fits its aim, it takes any that is covered. */
export function aimMove(model: Model, { aim, choice }: Move): Cell {
  const covered = coveredCells(model);
  const copies = coveredCopies(model);
  const fitting = {
    match: copies,
    miss: covered.filter((cell) => !copies.includes(cell)),
    covered,
    up: [...model.open, ...model.found],
    "off-board": [-1, model.cards.length],
  }[aim];
  const cells = fitting.length > 0 ? fitting : covered;
  return cells[choice % cells.length] ?? 0;
}
