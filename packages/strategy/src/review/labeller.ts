import type { Cell } from "@pelman/core";
import type { Facts, Sighting } from "../facts.ts";
import { Memory } from "../memory.ts";

/** What a pick was, given all that had been shown before it. */
export type Label = "explore" | "recall" | "lucky" | "slip" | "tactic";

/** A pick, with its label and the grounds for it. */
export interface ReviewedPick {
  readonly label: Label;
  readonly cell: Cell;
  readonly symbol: string;
  readonly outcome: Sighting["kind"];
  /** Counted from 1. */
  readonly round: number;
  /** The index of the player who picked. */
  readonly seat: number;
  /** The round's symbol, unless this pick began the round. */
  readonly sought?: string;
  /** The index of the pick that last showed this card, if any did. */
  readonly seenAt?: number;
  /** The index of the pick that last showed a copy of `sought` which this one passed over. */
  readonly passedOver?: number;
  /** For an unseen card after a round's first, its chance of a match. */
  readonly chance?: number;
}

/** Labels picks as they come. Like a bot, it sees what the players saw and no more. */
export class Labeller {
  readonly #seats: number;
  readonly #memory: Memory;
  /** For each cell, the index of the pick that last showed it. */
  readonly #seenAt: (number | undefined)[];
  #picks = 0;
  #round = 0;
  #seat = 0;
  #sought: string | undefined;

  constructor(facts: Facts) {
    this.#seats = facts.seats;
    this.#memory = new Memory(facts);
    this.#seenAt = new Array(facts.cards);
  }

  label(sighting: Sighting): ReviewedPick {
    const { cell, symbol, kind: outcome } = sighting;
    const memory = this.#memory;
    const sought = this.#sought;
    const seat = this.#seat;
    const seenAt = this.#seenAt[cell];
    const seen = seenAt !== undefined;
    const { match } = memory;
    const recalled = seen && outcome !== "miss";
    const passedOver = recalled || match === undefined ? undefined : this.#seenAt[match];
    const chance = seen || sought === undefined ? undefined : memory.chance;

    memory.see(sighting);
    this.#seenAt[cell] = this.#picks++;
    this.#sought = outcome === "open" ? symbol : undefined;
    if (sought === undefined) this.#round++;
    if (outcome === "miss") this.#seat = (seat + 1) % this.#seats;

    let label: Label;
    if (passedOver !== undefined) label = "slip";
    else if (seen) label = this.#labelSeenCard(outcome, sought === undefined);
    else label = outcome !== "miss" && chance !== undefined && chance < 1 ? "lucky" : "explore";
    const round = this.#round;
    return { label, cell, symbol, outcome, round, seat, sought, seenAt, passedOver, chance };
  }

  /** With an opponent, a known card that leads nowhere may be meant to give nothing away. */
  #labelSeenCard(outcome: Sighting["kind"], first: boolean): Label {
    const opposed = this.#seats > 1;
    if (outcome === "miss") return opposed ? "tactic" : "slip";
    const memory = this.#memory;
    const leadsNowhere = outcome === "open" && memory.match === undefined && memory.chance < 1;
    return opposed && first && leadsNowhere ? "tactic" : "recall";
  }
}
