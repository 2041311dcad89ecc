import fc from "fast-check";
import { expect } from "vitest";
import { runs, SEED } from "../settings.ts";

fc.configureGlobal({
  seed: SEED,
  numRuns: runs(),
  // A mutant is dead at its first failure; shrinking that would only take time.
  endOnFailure: process.env.PELMAN_MUTATE !== undefined,
  reporter(details) {
    if (!details.failed) return;
    const file = expect.getState().testPath?.split(/[\\/]/).slice(-4).join("/");
    const repeat = `npm run test:properties -- --seed=${details.seed} --runs=${runs()} ${file}`;
    throw new Error(`${fc.defaultReportMessage(details)}\n\nTo repeat it: ${repeat}`, {
      cause: details.errorInstance,
    });
  },
});
