import { expect, test } from "vitest";
import vectors from "../../../../fixtures/vectors/optimal-play.json";
import { expectedLead, shouldPass, shouldPlaySafe, TABLE_PAIRS } from "./duel.ts";

test.each(Object.entries(vectors.firstPlayerExpectedLeadByPairs))(
  "with %s pairs the first player leads by %s",
  (pairs, fraction) => {
    const [numerator, denominator = 1] = fraction.split("/").map(Number);
    expect(expectedLead(Number(pairs), 0)).toBeCloseTo(numerator / denominator, 12);
  },
);

test("the pattern used for large boards is the table's own", () => {
  const strays = [];
  for (let pairs = 1; pairs <= TABLE_PAIRS + 6; pairs++) {
    for (let known = 0; known < pairs; known++) {
      const even = (pairs + known) % 2 === 0;
      const pass = !even && known >= (2 * (pairs + 1)) / 3;
      const safe = known > 0 && even;
      if (shouldPass(pairs, known) !== pass) strays.push(["pass", pairs, known]);
      if (shouldPlaySafe(pairs, known) !== safe) strays.push(["safe", pairs, known]);
    }
  }
  expect(strays).toEqual([["safe", 6, 1]]);
});
