import { expect, test } from "vitest";
import { charged, lines, logOf, OPENING, outline } from "../../testing/logs.ts";
import { verify } from "../../verify.ts";

/** The first round for A, after each pick of which 4, 3, 2 and 1 copies are covered. */
const TURNS = ["1 2¦. A .¦. . .", "1 3¦. A A¦. . .", "2 1¦. A A¦A . .", "2 2¦. A A¦A A ."];

/** Judges a program that says each of `texts` in turn. */
function telling(...texts) {
  const turns = texts.map((text, index) => `Pick (1-4): ${TURNS[index]}¦${text}`);
  return verify(lines([OPENING, ...turns, "Pick (1-4):"].join("¦")));
}

test.each([
  ["4 left"],
  ["Four more", "three more", "two more", "one more"],
  ["four to find", "three to find", "two to find"],
  ["found 1 of 5", "found 2 of 5", "found 3 of 5", "found 4 of 5"],
  ["1 of 5 found", "2 of 5 found", "3/5 found", "4/5 found"],
  ["Try 1: 4 left", "Try 2: 3 left", "Try 3: 2 left"],
  ["Quedan 4", "Quedan 3", "Quedan 2", "Queda una"],
  ["4 left", "3 left", "2 left", "The last!"],
  ["A-4", "A-3"],
  ["was 5¦was 4", "was 4¦was 3"],
])("the count is told by %j, %j", (...texts) => {
  const verification = telling(...texts);
  expect(outline(verification)).toBe(`valid ${texts.length}`);
  expect(verification.rules.count).toBe("passed");
});

test.each([["cuatro", "tres", "dos", "uno"], ["****", "***", "**", "*"], ["More"]])(
  "%j may tell it in a way that is not known",
  (...texts) => {
    expect(telling(...texts)).toMatchObject({
      verdict: "valid",
      rules: { count: "untested" },
      doubts: { count: "unclear" },
    });
  },
);

test.each([
  ["3 left"],
  ["-4 left"],
  ["Try 9: 6 left"],
  ["4 left", "Go on"],
  ["4 left", "3 left", "2 left", ""],
  ["4 left", "You have found all of the A's"],
])("one lapse, as in %j, %j, is only a suspicion", (...texts) => {
  expect(telling(...texts)).toMatchObject({
    verdict: "valid",
    rules: { count: "untested" },
    doubts: { count: "suspect" },
  });
});

test("a count fails once no reading of the words is left", () => {
  const seeks = (count) => `Enter position to guess that matches A, there are ${count} remaining:`;
  expect(
    [
      verify(lines(`${OPENING}¦Pick: ${TURNS[0]}¦${seeks(3)}¦`)),
      telling("5 left", "4 left", "3 left"),
      telling("five more", "four more"),
      telling("3 left", "2 left"),
      telling("4 left", "4 left"),
      telling("4 left", "3 left", "9 left"),
      telling("Try 1: 4 left", "Try 2: 9 left"),
      telling("More", "More"),
    ].map(outline),
  ).toMatchInlineSnapshot(`
    [
      "invalid 1 | line 8: count: After 1 2 the program says 3 remaining; 4 copies of A are still covered. | suspects complete",
      "invalid 3 | line 12: count: After 1 3 the program says 4 remaining; 3 copies of A are still covered. Likely cause: the card just picked is counted as still covered. | suspects complete",
      "invalid 2 | line 12: count: After 1 3 the program says 4 remaining; 3 copies of A are still covered. Likely cause: the card just picked is counted as still covered. | suspects complete",
      "invalid 2 | line 12: count: After 1 3 the program says 2 remaining; 3 copies of A are still covered. | suspects complete",
      "invalid 2 | line 12: count: After 1 3 the program says 4 remaining; 3 copies of A are still covered. | suspects complete",
      "invalid 3 | line 16: count: After 2 1 the program says 9 remaining; 2 copies of A are still covered. | suspects complete",
      "invalid 2 | line 12: count: After 1 3 the program says 9 remaining; 3 copies of A are still covered. | suspects complete",
      "invalid 2 | line 9: count: After 1 3 the program does not say how many remain; 3 copies of A are still covered. | suspects complete",
    ]
  `);
});

test.each(["{n} to go", "found {u} of {t}", "Turn {p}: {n} more"])(
  "in a whole game, %j passes, and fails when it is off by one",
  (count) => {
    const words = { count, next: "Next: " };
    expect(verify(logOf({ words })).rules.count).toBe("passed");
    const faulty = verify(logOf({ words, faults: ["countsOneMore"] }));
    expect(charged(faulty).map(({ rule }) => rule)).toEqual(["count"]);
  },
);

test("a total is not quoted as the count", () => {
  const [finding] = charged(telling("found 1 of 6", "found 2 of 6", "found 3 of 6"));
  expect(finding.rule).toBe("count");
  expect(finding.message).not.toContain("says 6 remaining");
});

test("a number that equals the count by chance does not pass it", () => {
  const verification = verify(lines(`${OPENING}¦Pick: 1 2¦. A .¦. . .¦Version 4¦Pick:`));
  expect(verification.rules.count).toBe("untested");
});
