import type { Adapter } from "./adapter.ts";
import { formatBreach, searchForBreach } from "./breach.ts";
import { LAWS } from "./laws.ts";
import { runs, SEED } from "./settings.ts";
import { sizeHint } from "./size-hint.ts";
import { sizesFor } from "./sizes.ts";
import { trials } from "./trial.ts";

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
  const games = trials(sizesFor(adapter), adapter.groupSize);
  return LAWS.filter(({ needs }) => !needs || adapter[needs]).map((law) => ({
    name: law.name,
    async check(): Promise<void> {
      const breach = await searchForBreach(adapter, law, games, { seed, numRuns });
      if (!breach) return;
      const lines = [
        formatBreach(breach),
        (await sizeHint(adapter, law, breach, seed)) ?? [],
        `Seed: ${seed}. To repeat it: invariants(adapter, { seed: ${seed}, runs: ${numRuns} })`,
      ];
      const { thrown } = breach.moment;
      throw new Error(lines.flat().join("\n"), thrown && { cause: thrown.error });
    },
  }));
}
