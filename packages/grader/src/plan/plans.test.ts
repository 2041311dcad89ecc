import { PYMATCH } from "@pelman/verifier";
import { expect, test } from "vitest";
import { storyOf } from "../shrink/story.ts";
import { Model } from "./move.ts";
import { fixedPlans, generatedPlans, type Plan, samplePlan } from "./plans.ts";
import { boardFor, groupsOf } from "./setup.ts";

/** What a plan's moves do, as words; a card picked before gets a star. */
function effectsOf({ setup, moves = [] }: Plan) {
  const model = new Model(boardFor(setup));
  const picked: number[] = [];
  const words = moves.flatMap((move) => {
    const effects: string[] = [];
    for (const cell of model.cardsFor(move)) {
      effects.push(model.pick(cell) + (picked.includes(cell) ? "*" : ""));
      picked.push(cell);
    }
    return effects;
  });
  return words.join(" ");
}

test("the sample is won with its last pick", () => {
  const { setup, picks = [] } = samplePlan(PYMATCH);
  const story = storyOf(boardFor(setup), picks);
  expect(story.findIndex(({ effect }) => effect === "won")).toBe(20);
});

test("every aimed move finds a card", () => {
  for (const { setup, moves = [] } of fixedPlans(PYMATCH)) {
    const effects = moves.map((_, last) => effectsOf({ setup, moves: moves.slice(0, last + 1) }));
    expect(new Set(["", ...effects]).size).toBe(moves.length + 1);
  }
});

test("every aimed game is dealt the groups that it is meant to have", () => {
  for (const { setup, groups } of fixedPlans(PYMATCH))
    if (groups) expect(groupsOf(boardFor(setup))).toEqual(groups);
});

test("the seed decides the generated games", () => {
  expect(generatedPlans(7, 20)).toEqual(generatedPlans(7, 20));
  expect(generatedPlans(7, 20)).not.toEqual(generatedPlans(8, 20));
});

test.for([0, 1, 2])("under seed %i, the games that expose real faults come often", (seed) => {
  const plans = generatedPlans(seed, 100);
  const reaching = (pattern: RegExp) =>
    plans.filter((plan) => pattern.test(effectsOf(plan))).length;
  expect(plans.filter(({ setup }) => setup.rows > setup.cols).length).toBeGreaterThan(15);
  expect(plans.filter(({ setup }) => setup.rows < setup.cols).length).toBeGreaterThan(15);
  expect(reaching(/open\*? kept/)).toBeGreaterThan(10);
  expect(reaching(/up\* miss/)).toBeGreaterThan(10);
  expect(reaching(/miss.* open\*/)).toBeGreaterThan(10);
});
