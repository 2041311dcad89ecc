import type { Cell, Random } from "@pelman/core";
import type { Sighting } from "../facts.ts";
import type { Memory } from "../memory.ts";

const GRAIN = 2 ** 30;

/** A number from 0 up to, but not including, 1. */
export function fraction(random: Random): number {
  return random.below(GRAIN) / GRAIN;
}

/**
 * How many misses in a row a bot bears before it stops forgetting. Chance alone never finds 25
 * copies of a symbol in one round, but finds a pair long before this.
 */
function patience(cards: number): number {
  return 10_000 + 20 * cards;
}

/** Takes cards out of a memory as rounds go by. A card lasts longer each time it is seen. */
export class Fading {
  readonly #memory: Memory;
  readonly #halfLife: number;
  readonly #random: Random;
  readonly #timesSeen: Uint32Array;
  /** For each cell, the round at whose end it is forgotten. */
  readonly #lastRound: Float64Array;
  /** The cells due at the end of each round, unless they were seen again since. */
  readonly #due = new Map<number, Cell[]>();
  #round = 0;
  #missesInARow = 0;

  /** After `halfLife` rounds, a card seen once is as likely forgotten as not. */
  constructor(memory: Memory, halfLife: number, random: Random) {
    this.#memory = memory;
    this.#halfLife = halfLife;
    this.#random = random;
    this.#timesSeen = new Uint32Array(memory.unknown.length);
    this.#lastRound = new Float64Array(memory.unknown.length);
  }

  /** Whether patience ran out, so that nothing fades for the rest of the game. */
  get stopped(): boolean {
    return this.#missesInARow === patience(this.#timesSeen.length);
  }

  /** Takes in a pick that the memory has just seen. */
  see({ cell, kind }: Sighting): void {
    if (this.stopped) return;
    const timesSeen = (this.#timesSeen[cell] as number) + 1;
    this.#timesSeen[cell] = timesSeen;
    const halfLife = this.#halfLife * timesSeen;
    const lastRound = this.#round + Math.floor(-halfLife * Math.log2(1 - fraction(this.#random)));
    this.#lastRound[cell] = lastRound;
    const due = this.#due.get(lastRound);
    if (due) due.push(cell);
    else this.#due.set(lastRound, [cell]);

    if (kind === "open") return;
    this.#missesInARow = kind === "miss" ? this.#missesInARow + 1 : 0;
    this.#endRound();
  }

  #endRound(): void {
    const round = this.#round++;
    this.#due.get(round)?.forEach((cell) => {
      if (this.#lastRound[cell] === round) this.#memory.forget(cell);
    });
    this.#due.delete(round);
  }
}
