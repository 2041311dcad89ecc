import { runs } from "@pelman/testkit";
import { verify } from "@pelman/verifier";
import fc from "fast-check";
import { expect, test, vi } from "vitest";
import { pairsDialects } from "../../verifier/src/testing/pairs/dialect.ts";
import { PAIRS_FAULTS, pairsSlips } from "../../verifier/src/testing/pairs/program.ts";
import { gradePairs } from "./testing/pairs.ts";

// Each of these grades dozens of programs, and waits for the clock at every unshuffled one.
vi.setConfig({ testTimeout: 0 });

const OPTIONS = { games: 24, timeout: 60 };
const MOST_UNSETTLED = 0.35;

const someSlips = fc.oneof(pairsSlips(0), pairsSlips(1), pairsSlips(1), pairsSlips(2));

test("a pairs program is charged only for its own faults, none is passed, and each example shows its rule", async () => {
  const unsettled: boolean[] = [];
  await fc.assert(
    fc.asyncProperty(pairsDialects, someSlips, async (dialect, faults) => {
      const result = await gradePairs({ ...dialect, faults }, OPTIONS);
      const { findings, rules, examples, doubts, reason } = result;
      const report = JSON.stringify([findings.map(({ message }) => message), result.untested]);
      const own = faults.flatMap((fault) => PAIRS_FAULTS[fault]);
      const charged = findings.filter(({ follows }) => !follows).map(({ rule }) => rule);

      expect(
        charged.filter((rule) => !own.includes(rule)),
        report,
      ).toEqual([]);
      expect(charged.length, report).toBeLessThanOrEqual(faults.length);
      for (const fault of faults.filter((one) => PAIRS_FAULTS[one][0] !== "bad-input")) {
        expect(
          PAIRS_FAULTS[fault].filter((rule) => rules[rule] !== "passed"),
          report,
        ).not.toEqual([]);
      }
      for (const { rule, log } of examples) expect(verify(log).rules[rule], log).toBe("failed");
      // One fault may keep another from being reached.
      const missed = faults.length === 1 && charged.length === 0;
      unsettled.push(
        reason !== undefined || missed || (faults.length === 0 && Object.keys(doubts).length > 0),
      );
    }),
    { numRuns: runs(24) },
  );
  expect(unsettled.filter(Boolean).length / unsettled.length).toBeLessThanOrEqual(MOST_UNSETTLED);
});

test("two faults that leave the game as it should be cost two rules", async () => {
  const harmless = fc.constantFrom("neverShuffled", "hidesMiss");
  const other = fc.constantFrom("sameCardMatches", "foundCardCovered", "neverWins");
  const parted: boolean[] = [];
  await fc.assert(
    fc.asyncProperty(pairsDialects, harmless, other, async (dialect, first, second) => {
      const { rules, doubts, reason } = await gradePairs(
        { ...dialect, faults: [first, second] },
        OPTIONS,
      );
      const own = [first, second].map((fault) => PAIRS_FAULTS[fault][0]);
      for (const rule of own)
        expect(rules[rule], JSON.stringify([reason, doubts])).not.toBe("passed");
      parted.push(own.every((rule) => rules[rule] === "failed"));
    }),
    { numRuns: runs(10) },
  );
  expect(parted.filter(Boolean).length / parted.length).toBeGreaterThanOrEqual(0.4);
});
