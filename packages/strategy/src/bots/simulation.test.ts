import { unwrap } from "@pelman/core";
import { runs } from "@pelman/testkit";
import { expect, test } from "vitest";
import vectors from "../../../../fixtures/vectors/optimal-play.json";
import { parFor } from "../par.ts";
import { profile, sample, setupOf, TWO } from "../testing/games.ts";
import { BOTS } from "./profiles.ts";
import { simulate } from "./simulation.ts";

const run = (name: string, setup, games: number, more = {}) =>
  unwrap(simulate({ setup, bot: profile(name), games, mostPicks: 100_000, ...more }));

function expectMean({ meanRounds, standardError }, expected: number) {
  expect(Math.abs(meanRounds - expected)).toBeLessThanOrEqual(3 * standardError + 1e-8);
}

test.each(Object.entries(vectors.soloExpectedRoundsByPairs))(
  "on %s pairs the perfect bot's mean is within three errors of %d",
  (pairs, rounds) => {
    const symbols = Array.from({ length: Number(pairs) }, (_, index) => `s${index}`);
    expectMean(
      run("perfect", setupOf({ rows: 2, cols: symbols.length, symbols }), runs(500)),
      rounds,
    );
  },
);

test("the random bot needs n² rounds for n pairs", () => {
  expectMean(run("random", setupOf({ rows: 2, cols: 4 }), 500), 16);
});

test("on triples the perfect bot's mean is par", () => {
  const setup = setupOf({ rows: 3, cols: 4, groupSize: 3 });
  expectMean(run("perfect", setup, 500), parFor(setup).rounds);
});

test("each level needs fewer rounds than the one below", () => {
  const means = BOTS.map(({ name }) => run(name, setupOf({ rows: 4, cols: 6 }), 20).meanRounds);
  for (let level = 1; level < means.length; level++) {
    expect(means[level]).toBeLessThan(means[level - 1] - 1);
  }
});

test("the figures follow from the histogram", () => {
  const result = run("perfect", setupOf({ rows: 2, cols: 2 }), 100);
  const [[two, quick], [three, slow]] = result.histogram;
  expect([two, three, quick + slow]).toEqual([2, 3, 100]);
  expect(result).toMatchObject({
    games: 100,
    meanRounds: expect.closeTo(2 + slow / 100, 10),
    meanPicks: expect.closeTo(4 + slow / 50, 10),
    standardError: expect.closeTo(Math.sqrt((quick * slow) / 99) / 100, 10),
    aidedGames: 0,
  });
});

test("the histogram is in order, and one game has no error", () => {
  const rounds = run("random", setupOf({ rows: 2, cols: 3 }), 30).histogram.map(([each]) => each);
  expect(rounds).toEqual(rounds.toSorted((a, b) => a - b));
  expect(run("perfect", sample(), 1).standardError).toBeUndefined();
});

test("the first game is on the set-up's own board, and the seed decides the others", () => {
  const boards = (setup) => {
    const cards = [[], [], []];
    run("perfect", setup, 3, { onPick: ({ cell, symbol }, game) => (cards[game][cell] = symbol) });
    return cards.map((board) => board.join(""));
  };
  const [first, ...others] = boards(sample());
  expect(first).toBe("DAAAAAACB");
  expect(boards(sample())).toEqual([first, ...others]);
  expect(new Set([first, ...others, ...boards(sample({ seed: "1235" }))]).size).toBe(6);
});

test("pymatch is dealt anew each game, a repeated symbol more often", () => {
  let drawn = 0;
  const onPick = ({ symbol }) => (drawn += Number(symbol === "A"));
  run("perfect", sample({ rows: 1, cols: 1, symbols: [..."AAAB"] }), 1000, { onPick });
  expect(drawn / 1000).toBeCloseTo(0.75, 1);
});

test("a bot plays alone, whoever the set-up seats", () => {
  expect(run("perfect", setupOf({ players: TWO }), 3)).toEqual(run("perfect", setupOf(), 3));
});

test("the random bot ends a game that chance alone would not, and that is reported", () => {
  expect(run("random", sample({ rows: 6, cols: 6, symbols: [..."AB"] }), 1).aidedGames).toBe(1);
});

test("a game just within the limit on picks is played, and one just past it is refused", () => {
  const request = { setup: setupOf({ rows: 1, cols: 2 }), bot: profile("perfect"), games: 1 };
  expect(simulate({ ...request, mostPicks: 2 }).ok).toBe(true);
  expect(simulate({ ...request, mostPicks: 1 }).problem).toEqual({
    code: "too-many-picks",
    message: "A game went past the limit of 1 pick; try a smaller board.",
  });
});

test.each([0, 1.5])("%d games are refused", (games) => {
  expect(simulate({ setup: sample(), bot: profile("perfect"), games }).problem).toEqual({
    code: "games",
    message: `The number of games must be a whole number from 1 up, not ${games}.`,
  });
});
