import { describe, expect, test } from "vitest";
import { PAIRS } from "../../assignment.ts";
import { judgePairsDialogue } from "../../check/pairs.ts";
import { readPairsLog } from "../../read/pairs/log/log.ts";
import { recordingOf } from "../../testing/scripts.ts";
import { verify } from "../../verify.ts";
import { judgeReadings } from "./log.ts";

const scriptOf = (mode, turns) => [`${mode} pairs`, ".../... ¦ Cards:", ...turns].join("\n");
const live = (...turns) => recordingOf(scriptOf("live", turns)).dialogue;
const logOf = (...turns) => recordingOf(scriptOf("log", turns)).text;
const faultsIn = ({ faults }) => faults.map(({ code, sure }) => `${code} ${sure}`);

// The board is A B C / C A B.
const MISS = "1 1 1 2 » AB./... ¦ .../... ¦ Cards:";
const PAIR = "1 3 2 1 » ..C/C.. ¦ Cards:";
const OTHER_PAIRS = ["1 1 2 2 » A.C/CA. ¦ Cards:", "1 2 2 3 » ABC/CAB ¦ Cards:"];

describe("what the grader learns of a game", () => {
  test("how many cards turned up where they were picked", () => {
    const games = [[MISS, PAIR], ["1 1 1 2 » A../... ¦ Cards:"], ["1 1 1 2 » ..C/C.. ¦ Cards:"]];
    expect(games.map((turns) => judgePairsDialogue(live(...turns)).landed)).toEqual([4, 1, 0]);
  });

  test("whether nonsense was typed", () => {
    const games = [[MISS], [MISS, "9 9 1 1 » No ¦ Cards:"]];
    expect(games.map((turns) => judgePairsDialogue(live(...turns)).nonsense)).toEqual([
      false,
      true,
    ]);
  });

  test("why nothing can be told of boards that do not follow the picks", () => {
    const { text } = recordingOf(scriptOf("live", [MISS, "1 3 2 1 » ..C/C.B ¦ Cards:"]));
    expect(verify(text).untested.cover).toMatch(/stopped following the picks/);
  });

  test("an ending that is only inferred brings only a suspicion", () => {
    const dialogue = live(MISS, PAIR, ...OTHER_PAIRS);
    const ends = ["seen", "inferred"].map((sure) => ({
      ...dialogue,
      end: { kind: "waiting", sure },
    }));
    expect(ends.flatMap((one) => faultsIn(judgePairsDialogue(one)))).toEqual([
      "never-ends seen",
      "never-ends inferred",
    ]);
  });
});

describe("cards with colours, which may read alike and still differ", () => {
  const COLOURS = [31, 32, 33, 34].map((colour) => `\x1b[${colour}m`).join("");
  function inColour(...turns) {
    const dialogue = live(...turns);
    const [opening, ...rest] = dialogue.exchanges;
    const exchanges = [{ ...opening, output: COLOURS + opening.output }, ...rest];
    const judgement = judgePairsDialogue({ ...dialogue, exchanges });
    return [judgement.turns.map(({ outcome }) => outcome).join(" "), ...faultsIn(judgement)];
  }

  test.each([
    ["are a pair if they stay up", ["1 1 2 2 » A../.A. ¦ Cards:"], ["miss match"]],
    [
      "are a pair if no board says otherwise",
      ["1 1 2 2 » A../.A. ¦ .../... ¦ Cards:", "1 1 2 2 » Cards:"],
      ["miss miss match"],
    ],
    ["are a miss if they are covered", ["1 1 2 2 » A../.A. ¦ .../... ¦ Cards:"], ["miss miss"]],
    [
      "are no sure sign of a bad deck",
      ["1 1 2 2 » A../.A. ¦ .../... ¦ Cards:", "1 2 1 3 » .BA/... ¦ Cards:"],
      ["miss miss miss", "not-pairs inferred"],
    ],
  ])("%s", (_, turns, outcome) => {
    expect(inColour(MISS, ...turns)).toEqual(outcome);
  });
});

describe("a log that can be read in two ways", () => {
  const readingOf = (...turns) => readPairsLog(logOf(...turns), PAIRS).games[0][0];
  const sound = () => readingOf(MISS, PAIR, OTHER_PAIRS[0]);
  const staysUp = () => readingOf("1 1 1 2 » AB./... ¦ Cards:", "1 3 2 1 » ABC/C.. ¦ Cards:");
  const endless = () => readingOf(MISS, PAIR, ...OTHER_PAIRS);
  const astray = () => readingOf(MISS, PAIR, "1 1 2 2 » A.C/CAB ¦ Cards:");
  const unsure = () => ({ ...endless(), ending: { kind: "waiting", sure: "inferred" } });

  test.each([
    ["fails a rule that both fail", [endless, endless], ["never-ends seen"]],
    ["suspects one that the likelier fails", [endless, sound], ["never-ends inferred"]],
    ["suspects one that the other fails", [sound, endless], ["never-ends inferred"]],
    [
      "suspects one that the other suspects",
      [endless, unsure],
      ["never-ends inferred", "never-ends inferred"],
    ],
    [
      "suspects two that one each fails",
      [endless, staysUp],
      ["never-ends inferred", "miss-not-covered inferred"],
    ],
  ])("%s", (_, readings, faults) => {
    expect(faultsIn(judgeReadings(readings.map((reading) => reading())))).toEqual(faults);
  });

  test("a reading whose boards make no sense casts doubt only where none is sound", () => {
    const doubted = (likelier) => judgeReadings([likelier(), astray()]).unclear.has("cover");
    expect([doubted(sound), doubted(endless)]).toEqual([false, true]);
  });
});
