import { deal } from "@pelman/core";
import { expect, test } from "vitest";
import vectors from "../../../fixtures/vectors/optimal-play.json";
import { groupSizes, paceOf, parFor, parForPairs, parOf } from "./par.ts";
import { sample, setupOf, TWO } from "./testing/games.ts";

test.each(Object.entries(vectors.soloExpectedRoundsByPairs))(
  "par for %s pairs is %d",
  (pairs, rounds) => {
    expect(parForPairs(Number(pairs))).toBeCloseTo(rounds, 8);
  },
);

test("par for half a million pairs meets the published asymptote", () => {
  const pairs = 500_000;
  expect(parForPairs(pairs)).toBeCloseTo((3 - 2 * Math.LN2) * pairs + 7 / 8 - 2 * Math.LN2, 4);
});

test("par for pairs is exact, with a preview or an opponent too", () => {
  const par = { rounds: expect.closeTo(55.967272482, 8), exact: true };
  expect([parFor(setupOf()), parFor(setupOf({ preview: true, players: TWO }))]).toEqual([par, par]);
});

test("the estimate comes near the exact par, where the cards happen to be pairs", () => {
  const par = parOf({ cards: 20, seats: 1 }, new Array(10).fill(2));
  expect(par.exact).toBe(false);
  expect(par.rounds).toBeCloseTo(15.62165, 1);
});

test("the estimate comes near a par worked out by hand", () => {
  // A A B takes two rounds, and a third only when it is met in the order A B A.
  expect(parOf({ cards: 3, seats: 1 }, [1, 2]).rounds).toBeCloseTo(7 / 3, 1);
});

test("the same cards get the same par, wherever they lie", () => {
  const sizes = groupSizes(deal(sample({ symbols: [..."ABCD"] })));
  expect(sizes).toEqual([1, 1, 1, 6]);
  expect(parFor(sample())).toEqual(parOf({ cards: 9, seats: 1 }, sizes));
  expect(groupSizes(deal(sample({ rows: 1, cols: 1 })))).toEqual([1]);
});

test("the estimate does not change between releases, since marks rest on it", () => {
  const triples = setupOf({ rows: 7, cols: 15, groupSize: 3 });
  expect([parFor(sample()).rounds, parFor(triples).rounds]).toMatchInlineSnapshot(`
    [
      5.6653,
      73.80656167979002,
    ]
  `);
});

test("a million cards get an estimate too", () => {
  // With two symbols, a round turns three cards on average.
  const { rounds } = parOf({ cards: 1e6, seats: 1 }, [5e5, 5e5]);
  expect(rounds / 1e6).toBeCloseTo(1 / 3, 2);
});

test("perfect memory's pace rises to the whole board, sooner when it knows the groups' size", () => {
  const [told, untold] = [2, undefined].map((groupSize) =>
    paceOf({ cards: 12, groupSize, seats: 1 }, new Array(6).fill(2)),
  );
  expect([told[0], told.at(-1), untold.at(-1)]).toEqual([0, 12, 12]);
  expect(told[6]).toBeGreaterThan(untold[6]);
});
