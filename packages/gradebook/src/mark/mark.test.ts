import { describe, expect, test } from "vitest";
import { fault, judgementOf, marked } from "../testing/judgements.ts";
import { isPlayed } from "./judgement.ts";
import { markOf, rulesThatAre } from "./mark.ts";
import { DEFAULT_RUBRIC } from "./rubric.ts";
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

test("of rules that cost nobody, those of logic lead, and then the commonest", () => {
  const style = (rule) => ({ ...fault(rule), kind: "style" });
  const marks = [
    [style("wording"), style("layout"), fault("deal"), fault("win", "deal")],
    [style("layout")],
  ].map((findings) => marked(judgementOf(findings)));
  const rules = summarise(marks).mostFailed.map(({ rule }) => rule);
  expect(rules).toEqual(["deal", "win", "layout", "wording"]);
});

describe("a class's figures", () => {
  const scoring = (score, more = {}) => ({ ...marked(judgementOf([])), score, ...more });

  test("hold for marks in any order", () => {
    const marks = [scoring(100), scoring(5, { late: true }), scoring(60), scoring(20), scoring(40)];
    expect(summarise(marks)).toMatchObject({
      late: 1,
      provisional: 0,
      average: { mean: 45, median: 40 },
    });
  });

  test("have no average where there is nothing to be had", () => {
    expect(summarise([scoring(null), scoring(0, { maxScore: 0 })]).average).toBeUndefined();
  });
});

describe("each rule's part", () => {
  const judgement = judgementOf(
    [fault("cover"), fault("win", "cover"), fault("runs"), { ...fault("layout"), kind: "style" }],
    { count: UNCLEAR, repick: { kind: "unreached", why: "None." } },
  );
  const points = { runs: 0, wording: 2 };
  const partOf = (mark, name) => mark.ruleMarks.find(({ rule }) => rule === name);

  test.each([
    ["shape", "passed", true, 10],
    ["cover", "charged", true, 0],
    ["win", "explained", true, 5],
    ["runs", "free", true, 0],
    ["count", "doubted", true, 0],
    ["repick", "untested", true, 0],
    ["wording", "passed", true, 2],
    ["layout", "free", false, 0],
    ["transcript", "passed", false, 0],
  ])("%s is %s", (rule, outcome, counts, earned) => {
    const follows = rule === "win" ? ["cover"] : [];
    const part = partOf(marked(judgement, points), rule);
    expect(part).toMatchObject({ outcome, counts, earned, follows });
  });

  test("lists give only rules that count, and none for work that could not be read", () => {
    const listed = (from) =>
      rulesThatAre(["charged", "free"], marked(from, points)).map(({ rule }) => rule);
    expect(listed(judgement)).toEqual(["cover", "runs"]);
    expect(listed({ ...judgement, verdict: "unreadable" })).toEqual([]);
  });

  test("in play, the rules of logic that were reached count, and carry no points", () => {
    const mark = marked({ ...judgement, basis: "play" });
    const parts = ["shape", "cover", "repick", "layout"].map((rule) => partOf(mark, rule));
    expect(parts).toMatchObject([
      { outcome: "passed", counts: true, worth: 0 },
      { outcome: "charged", counts: true, worth: 0 },
      { outcome: "untested", counts: false },
      { outcome: "free", counts: false },
    ]);
  });

  test("where any deal will do, that rule alone says so", () => {
    const free = (from) =>
      marked(from).ruleMarks.flatMap(({ rule, holds }) => (/^Any deal/.test(holds) ? rule : []));
    expect([free(judgement), free({ ...judgement, anyDeal: true })]).toEqual([[], ["deal"]]);
  });
});

describe("the teacher's word", () => {
  const judgement = judgementOf([fault("cover")], { count: UNCLEAR });
  const ruled = (ruling, as = {}) =>
    markOf({ ...judgement, ...as }, DEFAULT_RUBRIC, { points: {}, ...ruling });

  test.each([
    ["a comment changes nothing", { comment: "Hm" }, [78, 88, 10]],
    ["her points stand for a rule's", { points: { cover: 6, deal: 0 } }, [69, 79, 10]],
    ["her points settle a doubt", { points: { count: 4 } }, [82, undefined, 0]],
    ["her score settles everything", { score: 0, points: { cover: 6 } }, [0, undefined, 0]],
  ])("%s", (_, ruling, figures) => {
    const { score, scoreAtBest, untestedPoints, teacher } = ruled(ruling);
    expect([score, scoreAtBest, untestedPoints]).toEqual(figures);
    expect(teacher).toMatchObject({ ...ruling, pelmanScore: 78 });
  });

  test("a rule that she gives points to counts", () => {
    const hers = rulesThatAre(["hers"], ruled({ points: { deal: 0, wording: 1, layout: 0 } }));
    expect(hers.map(({ rule }) => rule)).toEqual(["deal", "wording"]);
  });

  test.each([
    [{ verdict: "unreadable" }, null],
    [{ basis: "play", played: [{ cards: 4, foundCards: 2 }] }, 35],
  ])("%j takes her score, and no points by rule", (as, score) => {
    const mark = ruled({ points: { cover: 12 } }, as);
    expect(mark.score).toBe(score);
    expect(mark.ruleMarks.map(({ outcome }) => outcome)).not.toContain("hers");
    expect(ruled({ score: 50 }, as).score).toBe(50);
  });
});

test.each([
  [{ inputs: ["1 1"] }, true],
  [{ story: [] }, true],
  [{ dialogue: "" }, true],
  [{ line: 3 }, false],
])("a finding with %j is from a game that Pelman played: %s", (facts, played) => {
  expect(isPlayed({ ...fault("win"), ...facts })).toBe(played);
});

describe("played games are accounted for", () => {
  const notesOn = (...played) => marked({ ...judgementOf([]), basis: "play", played }).notes;
  const won = (exact) => ({
    cards: 4,
    foundCards: 4,
    win: { rounds: 6, par: { rounds: 3, exact }, lucky: false },
  });

  test.each([
    [
      { cards: 8, foundCards: 2 },
      "Found 2 of 8 cards (17.5 of 70 points), with no win (0 of 30 points).",
    ],
    [
      won(true),
      "Found 4 of 4 cards (70 of 70 points), and won in 6 rounds against a par of 3 (15 of 30 points).",
    ],
    [won(false), expect.stringContaining("against an estimated par of 3")],
  ])("%j", (game, account) => {
    expect(notesOn(game)).toEqual([account]);
  });

  test("up to ten of them", () => {
    const notes = notesOn(...Array(12).fill(won(true)));
    expect(notes.slice(10)).toEqual(["The mark is the mean of 12 games."]);
  });

  test("and so is having none", () => {
    expect(notesOn()).toEqual(["A transcript that breaks a rule scores 0."]);
  });
});
