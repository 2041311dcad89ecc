import { type Board, symbolOn } from "@pelman/core";
import type { ReviewedPick } from "./labeller.ts";

/** Labelled picks, in order. An array is one. */
export interface PickList extends Iterable<ReviewedPick> {
  readonly length: number;
  at(index: number): ReviewedPick | undefined;
}

const LABELS = ["explore", "recall", "lucky", "slip", "tactic"] as const;
const OUTCOMES = ["open", "found", "miss"] as const;
const NONE = -1;

/** An array for each field of a pick. It is plain data, which a worker can send. */
interface Columns extends Record<"cell" | "round" | "seenAt" | "passedOver", Int32Array> {
  readonly board: Board;
  readonly label: Uint8Array;
  readonly outcome: Uint8Array;
  readonly seat: Uint8Array;
  readonly chance: Float64Array;
  length: number;
}

/** Labelled picks at 27 bytes each. One becomes an object only when it is asked for. */
export class PackedPicks implements PickList {
  readonly columns: Columns;

  constructor(columns: Columns) {
    this.columns = columns;
  }

  /** An empty list, for up to `most` picks on a board. */
  static withRoom(board: Board, most: number): PackedPicks {
    return new PackedPicks({
      board,
      cell: new Int32Array(most),
      round: new Int32Array(most),
      seenAt: new Int32Array(most),
      passedOver: new Int32Array(most),
      label: new Uint8Array(most),
      outcome: new Uint8Array(most),
      seat: new Uint8Array(most),
      chance: new Float64Array(most),
      length: 0,
    });
  }

  get length(): number {
    return this.columns.length;
  }

  push(pick: ReviewedPick): void {
    const { columns } = this;
    const index = columns.length++;
    columns.cell[index] = pick.cell;
    columns.round[index] = pick.round;
    columns.seenAt[index] = pick.seenAt ?? NONE;
    columns.passedOver[index] = pick.passedOver ?? NONE;
    columns.label[index] = LABELS.indexOf(pick.label);
    columns.outcome[index] = OUTCOMES.indexOf(pick.outcome);
    columns.seat[index] = pick.seat;
    columns.chance[index] = pick.chance ?? NONE;
  }

  /** Undefined outside the list, before its start too. */
  at(index: number): ReviewedPick | undefined {
    if (!(index >= 0 && index < this.length)) return undefined;
    const { board, cell, round, seenAt, passedOver, label, outcome, seat, chance } = this.columns;
    const follows = index > 0 && round[index - 1] === round[index];
    return {
      label: LABELS[label[index] as number] as ReviewedPick["label"],
      cell: cell[index] as number,
      symbol: symbolOn(board, cell[index] as number),
      outcome: OUTCOMES[outcome[index] as number] as ReviewedPick["outcome"],
      round: round[index] as number,
      seat: seat[index] as number,
      sought: follows ? symbolOn(board, cell[index - 1] as number) : undefined,
      seenAt: unlessNone(seenAt[index]),
      passedOver: unlessNone(passedOver[index]),
      chance: unlessNone(chance[index]),
    };
  }

  *[Symbol.iterator](): Iterator<ReviewedPick> {
    for (let index = 0; index < this.length; index++) yield this.at(index) as ReviewedPick;
  }
}

function unlessNone(value: number | undefined): number | undefined {
  return value === NONE ? undefined : value;
}
