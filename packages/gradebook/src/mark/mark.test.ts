import { describe, expect, test } from "vitest";
import { fault, judgementOf, marked } from "../testing/judgements.ts";
import { summarise } from "./summary.ts";

const UNCLEAR = { kind: "unclear", why: "Its counts are in words." };

describe("a failed rule", () => {
  const scoreWith = (...findings) => marked(judgementOf([fault("cover"), ...findings])).score;

  test("costs nothing if all of its findings follow", () => {
    expect(scoreWith(fault("win", "cover"), fault("win", "cover"))).toBe(88);
  });

  test("costs its points if one finding stands on its own", () => {
    expect(scoreWith(fault("win", "cover"), fault("win"))).toBe(83);
  });

  test("is not charged for advice that is filed under it", () => {
    expect(scoreWith(fault("win", "cover"), { ...fault("win"), kind: "advice" })).toBe(88);
  });

  test("costs its points if its findings went unlisted", () => {
    expect(marked(judgementOf([], { win: { kind: "failed" } })).score).toBe(95);
  });
});

describe("doubt", () => {
  const judgement = judgementOf([], { count: UNCLEAR, win: { kind: "blocked", why: "A crash." } });

  test("makes a range of the doubted points, and of no other untested ones", () => {
    expect(marked(judgement)).toMatchObject({ score: 85, scoreAtBest: 95, untestedPoints: 15 });
  });

  test("on a rule with no points leaves the mark final", () => {
    expect(marked(judgement, { count: 0 }).scoreAtBest).toBeUndefined();
  });

  test.each([{ verdict: "unreadable" }, { basis: "play", played: [] }])(
    "does not touch %j",
    (as) => {
      expect(marked({ ...judgement, ...as }).scoreAtBest).toBeUndefined();
    },
  );

  test("widens a class's average", () => {
    expect(summarise([marked(judgement), marked(judgementOf([]))])).toMatchObject({
      provisional: 1,
      average: { mean: 92.5 },
      averageAtBest: { mean: 97.5 },
    });
  });
});

test("the most failed rules are led by what cost points", () => {
  const marks = ["cover", "cover", "deal"].map((rule) =>
    marked(judgementOf([fault(rule), fault("win", rule)])),
  );
  expect(summarise(marks).mostFailed).toMatchObject([
    { rule: "cover", charged: 2, costless: 0 },
    { rule: "deal", charged: 1, costless: 0 },
    { rule: "win", charged: 0, costless: 3 },
  ]);
});
