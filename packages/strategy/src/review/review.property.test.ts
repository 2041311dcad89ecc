import { cellAt, SYMBOL_SETS, startGame, unwrap } from "@pelman/core";
import { runs, seeds, transcripts } from "@pelman/testkit";
import fc from "fast-check";
import { expect, test } from "vitest";
import { simulate } from "../bots/simulation.ts";
import { factsOf } from "../facts.ts";
import { labelAll, peeking, profile, setupOf, TWO, transcriptOf } from "../testing/games.ts";
import { explainPick } from "./commentary.ts";
import { evidenceOf, SUSPICIOUS_RATIO } from "./evidence.ts";
import { reviewGame } from "./review.ts";
import { summarise } from "./summary.ts";

test("of 10,000 honest games, at most 5 are suspicious", () => {
  const kinds = [
    ["perfect", runs(2000), {}],
    ["perfect", runs(2000), { rows: 4, cols: 4 }],
    ["forgetful", runs(2000), { rows: 4, cols: 4 }],
    ["perfect", runs(2000), { rows: 3, cols: 6, groupSize: 3 }],
    ["perfect", runs(2000), { deal: "pymatch", rows: 4, cols: 5, symbols: [..."AABCDEF"] }],
  ];
  const evidence = kinds.flatMap(([name, games, request]) => {
    const setup = setupOf(request);
    const played = Array.from({ length: games }, () => []);
    const onPick = (outcome, game) => played[game].push(outcome);
    unwrap(simulate({ setup, bot: profile(name), games, onPick, mostPicks: 1000 }));
    return played.map((outcomes) => evidenceOf(labelAll(factsOf(setup), outcomes), 1));
  });
  const reaching = (ratio: number) => evidence.filter((log) => 10 ** log >= ratio).length;
  expect(reaching(SUSPICIOUS_RATIO)).toBeLessThanOrEqual(Math.max(5, runs(5)));
  // The same bound holds at any ratio, and lower ones are reached often enough to show it.
  expect(reaching(10)).toBeLessThanOrEqual(evidence.length / 10);
  expect(reaching(10)).toBeGreaterThan(evidence.length / 100);
});

test("a 7×10 game with no miss is always suspicious, unless it had a preview", () => {
  const deals = fc.constantFrom(
    {},
    { groupSize: 5 },
    { groupSize: 35 },
    { deal: "pymatch" },
    { deal: "pymatch", symbols: SYMBOL_SETS.alphabet },
  );
  fc.assert(
    fc.property(
      deals,
      seeds(),
      fc.boolean(),
      fc.constantFrom([], TWO),
      (deal, seed, preview, players) => {
        const setup = setupOf({ ...deal, seed, preview, players });
        expect(unwrap(reviewGame(transcriptOf(setup, peeking(setup)))).suspicious).toBe(!preview);
      },
    ),
    { numRuns: runs(20) },
  );
});

test("any legal game has a review, with a label and a sentence for each pick", () => {
  fc.assert(
    fc.property(transcripts(), (transcript) => {
      const review = unwrap(reviewGame(transcript));
      expect(Object.values(review.labels).reduce((a, b) => a + b)).toBe(transcript.picks.length);
      const game = startGame(transcript.setup);
      const outcomes = transcript.picks.map((pick) => game.pick(cellAt(game, pick)));
      expect(review.picks).toEqual(labelAll(factsOf(transcript.setup), outcomes));
      const text = [...summarise(review), ...review.picks.map((_, at) => explainPick(review, at))];
      expect(text.join("\n")).not.toMatch(/undefined|NaN|Infinity/);
    }),
    { numRuns: runs(20) },
  );
});
