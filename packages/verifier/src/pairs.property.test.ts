import { runs } from "@pelman/testkit";
import fc from "fast-check";
import { expect, test } from "vitest";
import { PAIRS } from "./assignment.ts";
import { SAVERS, savers } from "./testing/class.ts";
import { charged } from "./testing/logs.ts";
import { pairsDialects } from "./testing/pairs/dialect.ts";
import { PAIRS_FAULTS, pairsSlips } from "./testing/pairs/program.ts";
import { pairsSessions, runPairs } from "./testing/pairs/session.ts";
import { openReplays, verify } from "./verify.ts";

const options = { assignment: PAIRS };

/** Enough runs for a share of them to mean something. */
const MANY = { numRuns: Math.max(100, runs()) };

const abstains = ({ verdict, doubts }) =>
  verdict === "unreadable" || Object.keys(doubts).length > 0;
const share = (outcomes: boolean[]) => outcomes.filter(Boolean).length / outcomes.length;

test("a correct program's log has no finding, and is seldom unreadable or in doubt", () => {
  const abstained: boolean[] = [];
  const miscounted: boolean[] = [];
  fc.assert(
    fc.property(pairsDialects, pairsSessions, savers, (dialect, session, saver) => {
      const { log, games } = runPairs(dialect, session);
      const verification = verify(SAVERS[saver](log), options);
      expect(verification.findings, log).toEqual([]);
      abstained.push(abstains(verification));
      miscounted.push(verification.games !== games.length);
    }),
    MANY,
  );
  expect(share(abstained)).toBeLessThanOrEqual(0.1);
  expect(share(miscounted)).toBeLessThanOrEqual(0.08);
});

test("a correct program is never invalid, wherever its log begins or ends", () => {
  const cuts = fc.noBias(fc.nat(99_999));
  fc.assert(
    fc.property(pairsDialects, pairsSessions, savers, cuts, (dialect, session, saver, cut) => {
      const { log } = runPairs(dialect, session);
      const saved = Buffer.from(SAVERS[saver](log));
      const sources = [
        SAVERS[saver](log.slice(0, cut % log.length)),
        saved.subarray(0, cut % saved.length),
        log.slice(cut % log.length),
      ];
      for (const source of sources) {
        expect(charged(verify(source, options)), String(source)).toEqual([]);
      }
    }),
  );
});

test("a correct program's piped output is never invalid", () => {
  fc.assert(
    fc.property(pairsDialects, pairsSessions, (dialect, session) => {
      const { stdout, input } = runPairs(dialect, session);
      expect(charged(verify(stdout, { ...options, input })), stdout).toEqual([]);
    }),
    { numRuns: runs(30) },
  );
});

test.for([1, 2])("with %i faults, none that showed is passed, and each costs one rule", (n) => {
  const uncharged: boolean[] = [];
  fc.assert(
    fc.property(pairsDialects, pairsSessions, pairsSlips(n), (dialect, session, faults) => {
      const { log, games } = runPairs({ ...dialect, faults }, session);
      const verification = verify(log, options);
      const { rules, doubts, findings, untested } = verification;
      const context = `${log}\n${JSON.stringify([findings, untested])}`;
      const costs = charged(verification);
      const shown = [...new Set(games.flatMap((game) => [...game.shown]))];

      const isSame = log === runPairs(dialect, session).log;
      expect(costs.length, context).toBeLessThanOrEqual(isSame ? 0 : n);
      for (const fault of shown) expect(rules[PAIRS_FAULTS[fault][0]], context).not.toBe("passed");
      // A log allows no experiment, so one rule may be charged for another, which is then not passed.
      const own = faults.flatMap((fault) => PAIRS_FAULTS[fault]);
      if (costs.some(({ rule }) => !own.includes(rule))) {
        expect(
          own.filter((rule) => doubts[rule] || rules[rule] === "untested"),
          context,
        ).not.toEqual([]);
      }
      const settled = shown.filter(
        (fault) =>
          rules[PAIRS_FAULTS[fault][0]] === "failed" && PAIRS_FAULTS[fault][0] !== "bad-input",
      );
      expect(costs.length, context).toBeGreaterThanOrEqual(settled.length);
      for (const fault of shown)
        uncharged.push(
          PAIRS_FAULTS[fault].every((rule) => rules[rule] !== "failed" && !doubts[rule]),
        );
    }),
    MANY,
  );
  expect(share(uncharged)).toBeLessThanOrEqual(n === 1 ? 0.4 : 0.5);
});

test("a replay has each game of a log, and each finding at one of its frames", () => {
  const faults = fc.oneof(pairsSlips(0), pairsSlips(1));
  fc.assert(
    fc.property(pairsDialects, pairsSessions, faults, (dialect, session, faults) => {
      const { log } = runPairs({ ...dialect, faults }, session);
      const opened = openReplays(log, options);
      if (!opened.ok) return;
      const { replays, verification } = opened.value;
      const frames = replays.flatMap((replay) =>
        Array.from({ length: replay.frames }, (_, index) => replay.frameAt(index)),
      );
      expect(replays, log).toHaveLength(verification.games);
      expect(
        frames.flatMap(({ findings }) => findings),
        log,
      ).toEqual(verification.findings);
    }),
    { numRuns: runs(30) },
  );
});
