import { expect, test } from "vitest";
import vectors from "../../../fixtures/vectors/optimal-play.json";
import { parForPairs } from "./par.ts";

test.each(Object.entries(vectors.soloExpectedRoundsByPairs))(
  "par for %s pairs is %d",
  (pairs, rounds) => {
    expect(parForPairs(Number(pairs))).toBeCloseTo(rounds, 8);
  },
);
