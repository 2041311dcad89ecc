import { type Cell, formatBoard } from "@pelman/core";
import fc from "fast-check";
import type { Adapter } from "./adapter.ts";
import { LAWS, type Law } from "./laws.ts";
import { visibleCards } from "./model.ts";
import { runs, SEED } from "./settings.ts";
import { type Moment, placeOf, playTrial, type Trial, trials } from "./trial.ts";

/** One property, ready to hand to any test runner. */
export interface Invariant {
  readonly name: string;
  /** Rejects with a shrunk game and its seed if the property fails. */
  readonly check: () => Promise<void>;
}

/** How hard to look. */
export interface InvariantOptions {
  /** By default `PELMAN_SEED`, or 1. */
  readonly seed?: number;
  /** Games for each invariant. By default `PELMAN_RUNS`, or 100. */
  readonly runs?: number;
}

/** A game that breaks a law, cut off at the pick that does. */
interface Breach {
  readonly trial: Omit<Trial, "moves"> & { readonly moves: readonly Cell[] };
  readonly moment: Moment;
  readonly message: string;
}

/**
 * The invariants of the memory game, for the engine behind an adapter.
 *
 * ```js
 * for (const { name, check } of invariants(adapter)) test(name, check);
 * ```
 */
export function invariants<Game>(
  adapter: Adapter<Game>,
  { seed = SEED, runs: numRuns = runs() }: InvariantOptions = {},
): Invariant[] {
  for (const part of ["start", "pick", "board"] as const) {
    if (typeof adapter[part] !== "function") throw new Error(`The adapter has no ${part}().`);
  }
  return LAWS.filter(({ needs }) => !needs || adapter[needs]).map((law) => ({
    name: law.name,
    async check(): Promise<void> {
      // An engine that deals for itself may not fail the same way twice, so keep what was seen.
      let smallest: Breach | undefined;
      const holds = async (trial: Trial): Promise<boolean> => {
        const breach = findBreach(law, trial, await playTrial(adapter, trial));
        if (breach && (!smallest || sizeOf(breach) <= sizeOf(smallest))) smallest = breach;
        return !breach;
      };
      await fc.check(fc.asyncProperty(trials(adapter.groupSize), holds), { seed, numRuns });
      if (!smallest) return;

      for (let last: Breach | undefined; !last || sizeOf(smallest) < sizeOf(last); ) {
        last = smallest;
        for (const shorter of withFewerPicks(last.trial)) await holds(shorter);
      }
      const { thrown } = smallest.moment;
      throw new Error(formatBreach(smallest, seed, numRuns), thrown && { cause: thrown.error });
    },
  }));
}

function findBreach(law: Law, trial: Trial, history: readonly Moment[]): Breach | undefined {
  for (const [index, moment] of history.entries()) {
    const message = law.breach(moment, history.slice(0, index));
    if (!message) continue;
    const moves = history.slice(1, index + 1).map(({ cell }) => cell as Cell);
    return { trial: { ...trial, moves }, moment, message };
  }
  return undefined;
}

/** Fewer picks make a smaller game, and then fewer cards. */
function sizeOf({ trial }: Breach): number {
  return trial.moves.length * 1000 + trial.cards.length;
}

/** fast-check drops picks one at a time, but often only a whole round can go. */
function* withFewerPicks(trial: Trial): Generator<Trial> {
  for (let start = 0; start < trial.moves.length; start++) {
    for (let length = 1; start + length < trial.moves.length; length++) {
      yield { ...trial, moves: trial.moves.toSpliced(start, length) };
    }
  }
}

function formatBreach({ trial, moment, message }: Breach, seed: number, numRuns: number): string {
  const draw = (cards: Moment["board"]): string =>
    formatBoard(trial, (cell) => cards[cell])
      .trimEnd()
      .replace(/^/gm, "  ");
  const picks = trial.moves.map((cell) => `[${placeOf(trial, cell).join(", ")}]`);
  const wrongSize = moment.board.length !== moment.model.cards.length;
  return [
    message,
    `Cards:\n${draw(moment.model.cards)}`,
    `Picks (${picks.length}), as [row, col] from 0: ${picks.join(" ") || "none"}`,
    `Expected:\n${draw(visibleCards(moment.model))}`,
    ...(moment.thrown
      ? []
      : [`Shown${wrongSize ? ` (${moment.board.length} cards)` : ""}:\n${draw(moment.board)}`]),
    `Seed: ${seed}. To repeat it: invariants(adapter, { seed: ${seed}, runs: ${numRuns} })`,
  ].join("\n");
}
