import type { Accepted } from "@pelman/core";
import type { Step } from "../observation.ts";

/** A kind of turn. `opening` is all that comes before the first pick. */
export type Occasion = Accepted["kind"] | "opening";

const MOST_PHRASES = 10_000;

/** When a program uses each of its phrases, as learnt from turns whose boards went right. */
export class Habits {
  readonly #occasions = new Map<string, Set<Occasion>>();
  /** The fewest boards that it has drawn on each occasion. */
  readonly #boards = new Map<Occasion, number>();

  learn({ remarks, boards }: Step, occasion: Occasion): void {
    this.#boards.set(occasion, Math.min(boards.length, this.#boards.get(occasion) ?? Infinity));
    for (const { phrase } of remarks) {
      const occasions = this.#occasions.get(phrase);
      if (occasions) occasions.add(occasion);
      else if (this.#occasions.size < MOST_PHRASES)
        this.#occasions.set(phrase, new Set([occasion]));
    }
  }

  /** How many boards it draws on an occasion, if that has been seen. */
  boardsOn(occasion: Occasion): number | undefined {
    return this.#boards.get(occasion);
  }

  hasHeard(phrase: string): boolean {
    return this.#occasions.has(phrase);
  }

  /** Whether a phrase has been used while no round was open. */
  isIdle(phrase: string): boolean {
    const occasions = this.#occasions.get(phrase);
    return occasions !== undefined && (occasions.size > 1 || !occasions.has("open"));
  }

  /** Whether a phrase has been used on this occasion, and on no other. */
  isOnlyFor(phrase: string, occasion: Occasion): boolean {
    const occasions = this.#occasions.get(phrase);
    return occasions?.size === 1 && occasions.has(occasion);
  }

  /** Whether a step has such a phrase. Until two kinds of pick are heard, it may go with every pick. */
  soundsLike({ remarks, shared }: Step, occasion: Occasion): boolean {
    const kinds = [...this.#boards.keys()].filter((kind) => kind !== "opening");
    return (
      !shared && kinds.length > 1 && remarks.some(({ phrase }) => this.isOnlyFor(phrase, occasion))
    );
  }
}
