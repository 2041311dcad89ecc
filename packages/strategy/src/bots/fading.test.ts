import { seededRandom } from "@pelman/core";
import { expect, test } from "vitest";
import type { Sighting } from "../facts.ts";
import { Memory } from "../memory.ts";
import { Fading } from "./fading.ts";

const random = () => seededRandom("7");

function mind(halfLife: number, source = random()) {
  const memory = new Memory({ cards: 6, groupSize: 2, seats: 1 });
  const fading = new Fading(memory, halfLife, source);
  const round = (first: number, second: number, kind: Sighting["kind"] = "miss") => {
    const sightings: Sighting[] = [
      { cell: first, symbol: "ABCABC"[first], kind: "open", remaining: 1 },
      { cell: second, symbol: "ABCABC"[second], kind },
    ];
    for (const sighting of sightings) {
      memory.see(sighting);
      fading.see(sighting);
    }
  };
  return { memory, fading, round };
}

test.each([
  { timesSeen: 1, roundsSince: 3, kept: 0.5 },
  { timesSeen: 1, roundsSince: 7, kept: 0.25 },
  { timesSeen: 2, roundsSince: 7, kept: 0.5 },
])(
  "with a half-life of 4, a card seen $timesSeen times is known $roundsSince rounds on in $kept of games",
  ({ timesSeen, roundsSince, kept }) => {
    const source = random();
    let known = 0;
    for (let game = 0; game < 1000; game++) {
      const { memory, round } = mind(4, source);
      for (let time = 0; time < timesSeen; time++) round(0, 1);
      for (let since = 0; since < roundsSince; since++) round(1, 2);
      if (memory.knows(0)) known++;
    }
    expect(Math.abs(known / 1000 - kept)).toBeLessThan(0.05);
  },
);

test("with no half-life, a round is forgotten as it ends, and found cards stay found", () => {
  const { memory, round } = mind(0);
  round(0, 1);
  round(2, 5, "found");
  expect(memory.unknown.toSorted()).toEqual([0, 1, 3, 4]);
});

test("nothing fades after 10,000 misses in a row and 20 more for each card", () => {
  const { memory, fading, round } = mind(0);
  round(0, 1);
  round(2, 5, "found");
  for (let miss = 1; miss < 10_120; miss++) round(0, 1);
  expect(fading.stopped).toBe(false);
  round(0, 1);
  round(3, 4);
  expect(fading.stopped).toBe(true);
  expect(memory.knows(3)).toBe(true);
});
