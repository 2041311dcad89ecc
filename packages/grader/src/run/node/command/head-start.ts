import { isDeepStrictEqual } from "node:util";
import type { Runner, SessionOptions } from "../../session.ts";
import { attempt } from "../attempt.ts";
import type { EarlySession, SupervisedRunner } from "../supervisor.ts";

/**
 * Starts a program's next game while this one is played, for as long as its games begin alike. The
 * two runners take turns, each in a copy of its own. Their games must not depend on `entropy`.
 */
export function withHeadStart(first: SupervisedRunner, another: () => SupervisedRunner): Runner {
  let playing = first;
  let resting: SupervisedRunner | undefined;
  let spare: EarlySession | undefined;
  let last: unknown;
  return {
    start(options) {
      const isUsual = isDeepStrictEqual(last, beginningOf(options));
      last = beginningOf(options);
      if (!isUsual) void spare?.stop();
      const ready = isUsual ? spare : undefined;
      if (ready && resting) [playing, resting] = [resting, playing];
      const session = ready ?? playing.start(options);
      session.begin();
      if (isUsual) resting ??= attempt(another);
      spare = isUsual ? resting?.start(options) : undefined;
      spare?.begin();
      return session;
    },
    async close() {
      await spare?.stop();
      await Promise.all([playing.close(), resting?.close()]);
    },
  };
}

function beginningOf({ timeout, files = [], args = [] }: SessionOptions): unknown {
  return { timeout, files, args };
}
