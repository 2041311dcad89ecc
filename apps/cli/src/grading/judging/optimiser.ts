import { setFlagsFromString } from "node:v8";

/** The bytecode that a function runs before it is optimised: some 20 times V8's own figure. */
const BUDGET = 1_500_000;

/**
 * Has V8 optimise only the code that runs for long. Grading is mostly waiting for a program, so the
 * optimiser would take a third of Node's time, on the cores that the program needs, and win none back.
 */
export function delayOptimiser(): void {
  // Later versions than Node 20's have no such flag, and would complain of it on stderr.
  if (process.versions.v8.startsWith("11.3.")) setFlagsFromString(`--interrupt-budget=${BUDGET}`);
}
