import { describe, expect, test } from "vitest";
import { PLAIN } from "../../../../verifier/src/testing/pairs/dialect.ts";
import type { PairsStudent } from "../../../../verifier/src/testing/pairs/program.ts";
import { gradePairs } from "../../testing/pairs.ts";

const grade = (changes: Partial<PairsStudent>) =>
  gradePairs({ ...PLAIN, ...changes }, { games: 24, timeout: 60 });

describe("a program is charged for no fault but its own", () => {
  test.for<[string, Partial<PairsStudent>, string[]]>([
    [
      "where it takes a seed, and rules a line with its cover",
      {
        questions: ["menu", "seed"],
        size: { rows: 1, cols: 8 },
        pick: "{card}",
        cover: "-",
        layout: "labelled",
      },
      [],
    ],
    [
      "where a lost game leads to another, by a menu like that of a turn",
      {
        language: "spanish",
        questions: ["menu"],
        turn: "menu",
        shows: "lines",
        ending: "menu",
        turnLimit: 3,
      },
      [],
    ],
    [
      "where it takes a seed, and every game with another has a card picked again",
      {
        questions: ["menu", "seed"],
        size: { rows: 4, cols: 5 },
        showsFirst: false,
        found: " ",
        faults: ["missStaysUp"],
      },
      ["cover"],
    ],
    [
      "where a card that was left up is matched, and so ends the game",
      { size: { rows: 2, cols: 3 }, shows: "lines", faults: ["missStaysUp"] },
      ["cover"],
    ],
    [
      "where such a card moves the score",
      {
        size: { rows: 2, cols: 3 },
        showsFirst: false,
        counter: "left",
        turnLimit: 3,
        faults: ["missStaysUp"],
      },
      ["cover"],
    ],
    [
      "where it ends early, and would not if every second card were left out",
      { faces: "words", found: " ", refusal: "restarts", faults: ["endsEarly"] },
      [],
    ],
    [
      "where it ends early, and then leaves on any answer but yes",
      { turn: "together", ending: "again", faults: ["endsEarly"] },
      ["win"],
    ],
    [
      "where it does so after a re-pick",
      { turn: "together", ending: "again", faults: ["foundPairScores"] },
      ["repick"],
    ],
    [
      "where it never ends, and its ruled line looks like a new deal",
      { cover: "-", layout: "labelled", faults: ["neverWins"] },
      ["win"],
    ],
    [
      "where it never ends, and its last board cannot be read",
      { turn: "menu", found: " ", faults: ["neverWins"] },
      ["win"],
    ],
    [
      "where it never ends, and names the last cards in a new order",
      {
        questions: ["seed"],
        size: { rows: 4, cols: 3 },
        turn: "menu",
        faces: "words",
        showsFirst: false,
        shows: "lines",
        faults: ["neverWins"],
      },
      ["win"],
    ],
    [
      "where its answers read like its prompts",
      {
        language: "portuguese",
        size: { rows: 4, cols: 5 },
        pick: "{card}",
        shows: "lines",
        refusal: "restarts",
        faults: ["notPairs"],
      },
      [],
    ],
  ])("%s", async ([, changes, rules]) => {
    expect((await grade(changes)).findings.map(({ rule }) => rule)).toEqual(rules);
  });
});

describe("a rule that is broken out of sight does not pass", () => {
  test("deal, where the last two cards are never drawn and never match", async () => {
    const student = { sizing: "side", turn: "menu", shows: "lines" } as const;
    expect((await grade(student)).doubts).toEqual({});
    expect((await grade({ ...student, faults: ["notPairs"] })).doubts).toMatchObject({
      deal: "unclear",
    });
  });

  test("repick, where a found pair is praised again, and unseen misses may pass for pairs", async () => {
    const student = { questions: ["rules", "seed"], shows: "lines" } as const;
    expect((await grade(student)).rules.repick).toBe("passed");
    expect((await grade({ ...student, faults: ["foundPairScores"] })).doubts).toEqual({
      repick: "unclear",
    });
  });

  test("repick, where no game ends to show the count", async () => {
    const { rules } = await grade({ faults: ["neverWins", "foundPairScores"] });
    expect(rules).toMatchObject({ win: "failed", repick: "untested" });
  });

  test("reveal, where only the pairs that are covered again are drawn", async () => {
    const { rules } = await grade({
      questions: ["seed"],
      size: { rows: 6, cols: 6 },
      showsFirst: false,
      faults: ["hidesMiss", "matchCovered"],
    });
    expect(rules.complete).toBe("failed");
    expect(rules.reveal).not.toBe("passed");
  });
});
