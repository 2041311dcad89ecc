import { checkSetup, formatTranscript, Table, unwrap } from "@pelman/core";
import { expect, test } from "vitest";
import { rulesWith } from "../testing/logs.ts";
import { verify } from "../verify.ts";

const setup = unwrap(
  checkSetup({ deal: "pymatch", rows: 2, cols: 2, seed: "1234", symbols: [..."ABCD"] }),
);
const HEADER = formatTranscript(new Table({ setup }).transcript);

/** A miss and then a win, on the board `D A / A A`. */
const GAME = [
  { row: 1, col: 2, symbol: "A", outcome: "open", remaining: 2, t: 10 },
  { row: 1, col: 1, symbol: "D", outcome: "miss", t: 10 },
  { row: 1, col: 1, symbol: "D", outcome: "found", remaining: 0 },
  { row: 1, col: 2, symbol: "A", outcome: "open", t: 30 },
  { row: 2, col: 1, symbol: "A", outcome: "open", remaining: 1 },
  { row: 2, col: 2, symbol: "A", outcome: "found" },
];

const judge = (picks) => verify(HEADER + picks.map((pick) => `${JSON.stringify(pick)}\n`).join(""));

test.each([
  [0, "transcript"],
  [1, "deal count transcript"],
  [3, "deal count complete transcript"],
  [6, "deal count complete win transcript"],
])("after %d picks it passes %s", (picks, rules) => {
  const verification = judge(GAME.slice(0, picks));
  expect([verification.verdict, rulesWith("passed", verification)]).toEqual(["valid", rules]);
});

test("a transcript that states no count passes none", () => {
  expect(judge([GAME[3]]).rules.count).toBe("untested");
});

test.each([
  [0, { symbol: "B" }, "misrecorded-symbol", 'recorded as "B"; the seed puts "A" there'],
  [0, { remaining: 3 }, "misrecorded-count", "says 3 remaining; 2 copies of A"],
  [1, { remaining: 0 }, "misrecorded-count", "it is a miss"],
  [2, { remaining: 1 }, "misrecorded-count", "it is the last D"],
  [1, { outcome: "open" }, "misrecorded-outcome", "it is a miss"],
  [3, { t: 9 }, "time-runs-back", "from 10 to 9 ms"],
  [3, { col: 1 }, "recorded-repick", "1 1 is of a card that is already up"],
  [3, { col: 3 }, "pick-off-board", "1 3 is off the board"],
  [6, GAME[0], "pick-after-win", "after the game was won"],
])("pick %d with %j is %s", (index, change, code, words) => {
  expect(judge([...GAME.slice(0, index), { ...GAME[index], ...change }]).findings).toMatchObject([
    { code, line: index + 2, message: expect.stringContaining(words) },
  ]);
});
