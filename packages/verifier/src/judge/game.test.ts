import { describe, expect, test } from "vitest";
import { PYMATCH } from "../assignment.ts";
import { judgeDialogue } from "../check/pymatch.ts";
import { dialogueOf } from "../testing/dialogues.ts";
import { judged, lines, logOf, OPENING, START, WHOLE_GAME } from "../testing/logs.ts";
import { verify } from "../verify.ts";

const SAMPLE = PYMATCH.sample.picks.map(({ row, col }) => `${row} ${col}`).join(", ");

test.each([
  ["the sample's set-up, picks and text", {}, SAMPLE, {}, true],
  ["other words", { words: { miss: "No." } }, SAMPLE, {}, false],
  ["the seed written otherwise", {}, SAMPLE, { seed: "01234" }, false],
  ["only its first picks", {}, SAMPLE.slice(0, 13), {}, false],
  [
    "a pick in another row",
    {},
    SAMPLE.replace("1 2, 1 3, 2 1, 2 2", "2 2, 1 3, 2 1, 1 2"),
    {},
    false,
  ],
  ["a pick in another column", {}, SAMPLE.replace("1 2, 1 3", "1 3, 1 2"), {}, false],
  ["nonsense for a pick", {}, SAMPLE.replace("1 2", "what"), {}, false],
])("whether a game with %s is the sample run", (_, student, picks, changes, sample) => {
  expect(judgeDialogue(dialogueOf(student, picks, changes), PYMATCH).sample).toBe(sample);
});

describe("a program that draws no board", () => {
  test.each([
    ["abcd.sym", "crash"],
    ["symbols.txt", "other-file"],
  ])("and cannot open %s is charged with %s", (missing, code) => {
    const { exchanges, ...game } = dialogueOf({}, "1 1");
    const end = { kind: "crashed", crash: { error: "FileNotFoundError", message: "", missing } };
    const asked = [...exchanges.slice(0, 2), { typed: "abcd.sym", output: "" }];
    const { faults, won, sample } = judgeDialogue({ ...game, exchanges: asked, end }, PYMATCH);
    expect([faults.map((fault) => fault.code), won, sample]).toEqual([[code], false, false]);
  });

  test("and asks nothing is told so", () => {
    const game = { ...dialogueOf({}), exchanges: [{ output: "" }] };
    expect(judgeDialogue(game, PYMATCH).faults).toMatchObject([{ code: "no-game", asked: false }]);
  });

  test("is not blamed if the log stops in its first row", () => {
    expect(verify(lines(`${START}¦. . .`))).toMatchObject({
      verdict: "valid",
      findings: [{ code: "stops-short", line: 3, message: expect.stringMatching(/^The log/) }],
    });
  });
});

describe("part of a board in mid-game", () => {
  const BROKEN = "Pick: 1 3¦. A A¦3 left¦Pick: 2 1¦. . .¦. . .¦Pick:";

  test("makes a log unreadable", () => {
    expect(judged(`${OPENING}¦Pick: 1 2¦. A .¦. . .¦4 left¦${BROKEN}`)).toMatch(
      /^unreadable 1 \| Line 10: .* is part of a board/,
    );
  });

  test("ends the judging of one that has shown a fault", () => {
    const { findings, notes } = verify(lines(`${OPENING}¦Pick: 1 2¦. A .¦. A .¦4 left¦${BROKEN}`));
    expect(findings.filter(({ kind }) => kind === "logic")).toMatchObject([{ line: 6 }]);
    expect(notes).toEqual([expect.stringMatching(/^Judging stopped early/)]);
  });
});

test("a log that stops inside a board says so, and is not blamed", () => {
  expect(judged(`${OPENING}¦Pick: 1 2¦. A .¦. . .¦4 left¦Pick: 1 3¦. A A`)).toMatch(
    /^valid 2 \| line 10: transcript \(advice\): The log stops short/,
  );
});

describe("what the grader learns of a game", () => {
  const judge = (faults, picks = WHOLE_GAME) =>
    judgeDialogue(dialogueOf({ faults }, picks), PYMATCH);
  const AFTER_A_MISS = "1 1, 1 2, 3 2, 1 2, 1 3, 2 1, 2 2, 2 3, 3 1, 3 2, 3 3";

  test("the largest group that was found before any upset", () => {
    const largest = [[], ["coversFound"]].map((faults) => judge(faults, AFTER_A_MISS).largestGroup);
    expect(largest).toEqual([6, 1]);
  });

  test("which rules held only after an upset", () => {
    const { held, heldSoundly } = judge(["coversFound"], "1 1, 1 2, 3 2, 1 2, 1 2, 1 3");
    expect([...held].filter((rule) => !heldSoundly.has(rule))).toEqual(["repick"]);
  });
});

test.each([
  ["win", logOf({ words: { win: "" } }), /not seen to stop/],
  ["count", lines(`${OPENING}¦Pick: 1 2¦. A .¦. . .¦More¦Pick:`), /No number was seen/],
  ["count", logOf({}, "1 2, 1 3", { file: "mine.sym" }), /never shown/],
  ["deal", logOf({}, "1 2"), /Too few cards/],
  ["deal", lines(`${OPENING}¦Pick:`), /No game reached it/],
])("a teacher is told why %s is untested: %#", (rule, log, why) => {
  expect(verify(log).untested[rule]).toMatch(why);
});

test("a finding names a card as the assignment has it typed", () => {
  const variant = { pick: ["flip", "{letter}", "{col}"], base: 0, anyDeal: false };
  const game = { ...dialogueOf({ faults: ["mirrorsPicks"] }, "1 2"), variant };
  expect(judgeDialogue(game, PYMATCH).faults).toMatchObject([{ card: { name: "b 0" } }]);
});

test.each([
  [{ next: "Enter position to guess: " }, "1 2", "Enter position to guess that matches A"],
  [{ first: "" }, "1 1", "Enter position to guess:"],
  [{ found: "" }, "1 1", "You have found all of the D"],
])("a sentence of the sample's that is missing is quoted: %j", (words, picks, sentence) => {
  const { findings } = verify(logOf({ words }, `${picks}, 1 3`));
  expect(findings.find(({ rule }) => rule === "wording").message).toContain(sentence);
});
