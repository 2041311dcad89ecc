const { env = {} } = (globalThis as { process?: { env?: Record<string, string> } }).process ?? {};

/** The runs of an ordinary property, which `PELMAN_RUNS` replaces. */
const USUAL_RUNS = 100;

/** The seed of every property: fixed, so that CI repeats, unless `PELMAN_SEED` gives another. */
export const SEED = setting("PELMAN_SEED", 1);

/** How often to run a property that usually runs `usual` times: more under `PELMAN_RUNS`. */
export function runs(usual = USUAL_RUNS): number {
  return Math.max(1, Math.ceil((usual * setting("PELMAN_RUNS", USUAL_RUNS)) / USUAL_RUNS));
}

function setting(name: string, usual: number): number {
  const value = Number(env[name] || usual);
  if (Number.isSafeInteger(value)) return value;
  throw new Error(`${name} must be a whole number, not "${env[name]}".`);
}
