import { readFileSync } from "node:fs";
import { unwrap } from "@pelman/core";
import { describe, expect, test } from "vitest";
import { PAIRS } from "../assignment.ts";
import { charged, outline } from "../testing/logs.ts";
import { PLAIN } from "../testing/pairs/dialect.ts";
import type { PairsStudent } from "../testing/pairs/program.ts";
import { type Move, runPairs } from "../testing/pairs/session.ts";
import { openReplays, verify } from "../verify.ts";

const fixture = (name: string) =>
  readFileSync(new URL(`../../../../fixtures/pairs-logs/${name}`, import.meta.url), "utf8");
const judge = (log: string, options = {}) => verify(log, { assignment: PAIRS, ...options });
const codes = (log: string) => judge(log).findings.map(({ code }) => code);

/** A move of a story may have the number that chooses its cards, as in `miss:7`. */
function logOf(
  changes: Partial<PairsStudent>,
  story = "miss match miss",
  finishes = 1,
  entropy = "1",
) {
  const moves = story.split(" ").map((word, index) => {
    const [move, aim = 2 * index] = word.split(":");
    return [move as Move, Number(aim)] as const;
  });
  const student = { ...PLAIN, size: { rows: 4, cols: 4 }, ...changes };
  return runPairs(student, { entropy, moves, finishes }).log;
}

describe("logs of the fixtures", () => {
  test.for([
    ["plain-grid.txt", "valid won 22"],
    ["two-players.txt", "valid won 22"],
    ["emoji-frames.cast", "valid won 16"],
  ])("%s is %s", ([name, expected]) => {
    expect(outline(judge(fixture(name)))).toBe(expected);
  });

  test.for([
    ["same-card-twice.txt", "repick-leaves-card-up"],
    ["found-pair-counter.txt", "repick-scores"],
    ["miss-stays-up.txt", "miss-not-covered"],
  ])("%s shows %s", ([name, code]) => {
    expect(codes(fixture(name))).toEqual([code]);
  });

  test("piped output needs its input", () => {
    const output = fixture("piped.stdout");
    expect(judge(output).reason).toContain("--input");
    expect(outline(judge(output, { input: fixture("piped.input") }))).toBe("valid won 20");
  });

  test("read as PyMatch, one gets a hint", () => {
    expect(verify(fixture("plain-grid.txt")).reason).toContain("--assignment pairs");
  });
});

describe("picks", () => {
  test("a score is no typed line", () => {
    const log = logOf({ pick: "{card}", counter: "score", showsFirst: false });
    expect(outline(judge(log))).toBe("valid won 20");
  });

  test("an echo of a pick is no second pick", () => {
    const log = logOf({}).replace(/card: (\d \d)\n/g, "$&You chose: $1\n");
    expect(outline(judge(log))).toBe("valid won 20");
  });

  test("a prompt that is seen only after a refusal is a prompt", () => {
    const log = logOf({}, "miss same match").replace(/(?<=that card\.\n)Second card/, "Again");
    expect(judge(log)).toMatchObject({ won: true, findings: [], doubts: {} });
  });

  test("a pick in a shape that never lands is nonsense", () => {
    const log = logOf({}).replace("First card: ", "First card: 3,3\nNo.\nFirst card: ");
    expect(judge(log)).toMatchObject({ won: true, doubts: {}, rules: { "bad-input": "passed" } });
  });

  test("the assignment's base is tried first", () => {
    const log = logOf({ pick: "{card}", base: 10 });
    expect(judge(log).verdict).toBe("unreadable");
    expect(outline(judge(log, { assignment: { ...PAIRS, base: 10 } }))).toBe("valid won 20");
  });

  test("an assignment that the program does not follow hides nothing", () => {
    const assignment = { ...PAIRS, pick: ["{card}"], base: 1 };
    expect(outline(judge(logOf({}), { assignment }))).toBe("valid won 20");
  });
});

describe("games", () => {
  test("each is judged, whatever its size", () => {
    const log = logOf({ size: { rows: 2, cols: 4 } }) + logOf({ faults: ["missStaysUp"] });
    expect(judge(log)).toMatchObject({ games: 2, findings: [{ rule: "cover", at: { game: 1 } }] });
  });

  test("a run that is stopped and begun again covers its cards rightly", () => {
    const log = `${logOf({}, "match miss", 0)}^C\n$ python3 memory.py\n${logOf({})}`;
    expect(judge(log)).toMatchObject({ verdict: "valid", games: 2, won: false });
  });

  test("in piped output, the next game's boards are not charged to the first", () => {
    const student = {
      ...PLAIN,
      showsFirst: false,
      language: "spanish",
      layout: "tabs",
      shows: "lines",
      ending: "again",
    } as const;
    const { stdout, input } = runPairs(student, {
      entropy: "1663",
      moves: [["same", 364]],
      finishes: 2,
    });
    expect(judge(stdout, { input })).toMatchObject({ verdict: "valid", findings: [] });
  });

  test("a deck in order, or dealt the same twice, is in doubt", () => {
    expect(judge(logOf({})).rules.deal).toBe("passed");
    expect(judge(logOf({ faults: ["neverShuffled"] })).doubts).toEqual({ deal: "unclear" });
    expect(judge(logOf({}) + logOf({})).doubts).toEqual({ deal: "unclear" });
  });

  test("a row that is still covered in mid-game is not charged as a deck of odd cards", () => {
    const student = {
      size: PLAIN.size,
      showsFirst: false,
      layout: "labelled",
      found: " ",
      ending: "silent",
    } as const;
    const log = logOf(student, "match:510 miss:1 match:747 miss:4 match:0 match:908", 0, "9");
    expect(codes(log.slice(log.indexOf("It's a match")))).toEqual([]);
  });

  test("the rows that are still covered in mid-game are not charged as a whole board", () => {
    const student = {
      size: { rows: 4, cols: 3 },
      cover: "⬜",
      layout: "bare",
      redraws: false,
    } as const;
    const story =
      "miss:175 match:727 same:999 foundCard:819 miss:993 text:792 match:996 miss:995 match:6 match:997 match:160 miss:315";
    const log = logOf(student, story, 0, "9902");
    expect(codes(log.slice(log.indexOf("what")))).toEqual([]);
  });

  test("nor are they where picks were asked for above them", () => {
    const student = {
      pick: "{card}",
      cover: "own",
      layout: "boxes",
      redraws: false,
      refusal: "spent",
    } as const;
    const log = logOf(
      student,
      "miss:826 off:372 match:748 below:771 miss:982 miss:117 miss:731 miss:210 miss:829",
      1,
      "3522",
    );
    expect(codes(log.slice(log.indexOf("77") - 20))).toEqual([]);
  });

  test("a player's number and her score do not add up to a score", () => {
    const student = {
      size: PLAIN.size,
      showsFirst: false,
      players: 2,
      counter: "score",
      refusal: "spent",
    } as const;
    const story = "foundPair:857 miss:82 miss:375 miss:677 match:658 same:198 miss:454 match:788";
    expect(judge(logOf(student, story, 0, "8655"))).toMatchObject({ findings: [], doubts: {} });
  });

  test("a second player's question is not taken for one that only begins a turn", () => {
    const student = {
      showsFirst: false,
      language: "spanish",
      sizing: "argument",
      redraws: false,
      players: 2,
    } as const;
    const story =
      "foundPair:999 match:946 miss:512 foundCard:224 foundCard:906 text:66 miss:206 miss:169";
    expect(judge(logOf(student, story, 0, "3445"))).toMatchObject({ findings: [], doubts: {} });
  });

  test("faces that are told in the words of the prompt get no card charged", () => {
    const student = {
      language: "portuguese",
      size: { rows: 3, cols: 4 },
      pick: "{card}",
      faces: "numbers",
      shows: "lines",
    } as const;
    const story = "miss:351 match:681 miss:22 foundPair:999 match:255 match:472 match:938";
    expect(codes(logOf(student, story, 0, "5"))).toEqual([]);
  });

  test("a menu's answer that is taken for a column gets no card charged", () => {
    const student = {
      size: PLAIN.size,
      showsFirst: false,
      questions: ["menu", "rules"],
      pick: "{col}\n{row}",
      turn: "menu",
      base: 1,
      shows: "lines",
      counter: "turns",
      ending: "menu",
      refusal: "restarts",
    } as const;
    const story =
      "match:53 match:452 match:330 miss:88 miss:288 off:341 miss:168 below:692 miss:243 miss:932 match:460 miss:779";
    expect(codes(logOf(student, story, 2, "0"))).toEqual([]);
  });

  test("a row between rows that have gaps is no board", () => {
    const student = {
      layout: "ruled",
      showsFirst: false,
      found: " ",
      refusal: "restarts",
    } as const;
    const log = logOf(student, "off:579 foundPair:888 match:31 miss:904", 1, "725");
    expect(codes(log.slice(log.indexOf("It's a match") - 50))).toEqual([]);
  });

  test("a win is not charged on turns whose cards are seldom seen", () => {
    const student = {
      language: "portuguese",
      questions: ["seed"],
      faces: "emoji",
      layout: "tabs",
      showsFirst: false,
      found: " ",
      ending: "silent",
    } as const;
    const story =
      "miss:950 miss:7 text:997 miss:233 match:244 match:63 match:358 match:880 miss:783 miss:161 foundPair:48 match:238 miss:226 miss:743 foundCard:474";
    const log = logOf(student, story, 1, "1016");
    const turns = [...log.matchAll(/Errou/g)].map(({ index }) => log.slice(index));
    expect(turns.flatMap(codes)).toEqual([]);
  });

  test("nor is a miss, where each turn has other cards drawn", () => {
    const student = {
      language: "french",
      questions: ["seed"],
      pick: "{row}\n{col}",
      turn: "menu",
      cover: "⬜",
      faces: "emoji",
      layout: "bracketed",
      showsFirst: false,
      shows: "lines",
      counter: "turns",
    } as const;
    const log = logOf(student, "same:67 below:768 match:168 match:757 text:657", 0, "629");
    const rows = [...log.matchAll(/\[3\] +⬜ +/gu)];
    expect(rows.flatMap(({ index, 0: row }) => codes(log.slice(0, index + row.length)))).toEqual(
      [],
    );
  });

  test("a card that seems to turn up unpicked is not charged to a re-pick long before", () => {
    const student = { size: { rows: 4, cols: 5 }, colon: ":\n", found: " " } as const;
    const story = "off:33 match:659 match:349 same:322 foundPair:341 miss:862 off:221";
    expect(codes(logOf(student, story, 1, "2954"))).toEqual([]);
  });

  test("a card that a miss left up, and that is then matched, costs one rule", () => {
    const student = {
      size: PLAIN.size,
      questions: ["menu"],
      showsFirst: false,
      counter: "left",
      ending: "menu",
      faults: ["missStaysUp"],
    } as const;
    const story = "match:425 match:111 miss:852 same:427 match:919 match:539 miss:303";
    expect(charged(judge(logOf(student, story, 2, "8314")))).toMatchObject([{ rule: "cover" }]);
  });

  test("a log that begins in mid-game is unreadable", () => {
    const log = logOf({});
    expect(judge(log.slice(log.indexOf("It's a match"))).verdict).toBe("unreadable");
  });
});

describe("endings", () => {
  const begun = logOf({}, "miss match miss", 0).replace(/First card: $/, "");

  test.for([
    ['Traceback (most recent call last):\n  File "a.py", line 3\nKeyError: 3', ["crash"]],
    [
      'Exception in thread "main" java.lang.NullPointerException\n\tat Main.main(Main.java:3)',
      ["crash"],
    ],
    ["Segmentation fault (core dumped)", ["crash"]],
    ['First card: Traceback (most recent call last):\n  File "a.py", line 3\nEOFError', []],
    ["First card: ^C", []],
    ["Traceback (most recent call last):\n  File", []],
    ["You win!", []],
  ] as const)("%s", ([ending, expected]) => {
    expect(codes(`${begun}${ending}\n`)).toEqual(expected);
  });

  test("a crash in a game that is too short to read leaves runs in doubt", () => {
    const log = logOf({}, "miss text match") + logOf({ faults: ["crashesOnText"] }, "text:0");
    expect(judge(log)).toMatchObject({
      doubts: { runs: "unclear" },
      rules: { "bad-input": "untested" },
    });
  });

  test("a crash is not charged to a re-pick that was read off the wrong board", () => {
    const student = {
      size: PLAIN.size,
      showsFirst: false,
      turn: "together",
      shows: "lines",
      faults: ["crashesOnSecondPair"],
    } as const;
    expect(codes(logOf(student, "match:936 miss:6 miss:8 match:513", 0, "4"))).not.toContain(
      "repick-stops-program",
    );
  });

  test("keywords only raise a doubt", () => {
    expect(judge(`${begun}You win!\n`).doubts).toEqual({ win: "suspect" });
  });

  test("a prompt after the last pair fails win", () => {
    expect(codes(logOf({ faults: ["neverWins"] }))).toEqual(["never-ends"]);
  });
});

describe("a rule does not pass on a guess", () => {
  const small = { size: PLAIN.size, showsFirst: false };

  test.for([
    [
      "deal",
      "that the cards left over are a pair",
      logOf(
        { ...small, found: " ", questions: ["seed"], faults: ["notPairs", "missStaysUp"] },
        "match:659 miss:654",
        1,
        "4866",
      ),
    ],
    [
      "deal",
      "that turns told in words were matches",
      logOf(
        { ...small, shows: "lines", faults: ["foundCardCovered", "notPairs"] },
        "match:462 text:459 foundPair:349",
        1,
        "9380",
      ),
    ],
    [
      "deal",
      "that a last pair, half drawn, is out of order",
      logOf(
        {
          size: PLAIN.size,
          found: " ",
          ending: "silent",
          refusal: "restarts",
          faults: ["neverShuffled"],
        },
        "text:991 miss:995",
        1,
        "9994",
      ),
    ],
    [
      "reveal",
      "that the first cards of two turns are one miss",
      logOf(
        { size: PLAIN.size, language: "portuguese", faults: ["foundCardCovered", "hidesMiss"] },
        "match:855 foundCard:382 miss:629",
        0,
        "11",
      ),
    ],
    [
      "reveal",
      "that an unseen miss was a match",
      logOf(
        { ...small, turn: "menu", pause: "enter", faults: ["neverWins", "hidesMiss"] },
        "text:750 same:618 foundCard:370 same:998 match:732 miss:1 text:9",
        1,
        "9992",
      ),
    ],
    [
      "repick",
      "that a game which was called lost goes on",
      logOf(
        {
          ...small,
          language: "portuguese",
          shows: "lines",
          faults: ["foundPairScores", "winCalledLoss"],
        },
        "match:140 foundPair:372",
        1,
        "8",
      ),
    ],
    [
      "repick",
      "that two turns are one with refusals",
      logOf(
        { ...small, size: { rows: 2, cols: 3 }, redraws: false, faults: ["foundCardCovered"] },
        "foundPair:839 miss:706 miss:321 same:753 foundPair:530 miss:216 foundPair:177 match:666",
        0,
        "9992",
      ),
    ],
    [
      "repick",
      "that a card which is covered and found again was never lost",
      logOf(
        { ...small, language: "spanish", faults: ["foundCardCovered"] },
        "match:274 foundCard:226 miss:779 foundPair:5",
        1,
        "3064",
      ),
    ],
    [
      "reveal",
      "that the words for any miss name a pair",
      logOf(
        {
          ...small,
          sizing: "apart",
          size: { rows: 4, cols: 5 },
          shows: "lines",
          faults: ["hidesMiss", "foundPairScores"],
        },
        "miss:894 match:309 miss:989 miss:761 miss:681 foundPair:464 below:882 miss:623 miss:131",
        1,
        "9989",
      ),
    ],
    [
      "repick",
      "that the pick at Card 2 begins a turn",
      logOf(
        {
          ...small,
          language: "portuguese",
          size: { rows: 4, cols: 3 },
          faults: ["sameCardMatches"],
        },
        "match:869 foundPair:864 match:528 same:458 match:817",
        0,
        "9990",
      ),
    ],
    [
      "repick",
      "that nonsense named no found card",
      logOf(
        { showsFirst: false, base: 1, shows: "lines", faults: ["wrapsRound", "foundCardCovered"] },
        "match:943 foundPair:5 match:731 match:216 below:769 below:5",
        0,
        "1837",
      ),
    ],
    [
      "repick",
      "that a card picked twice was asked for again",
      logOf(
        { ...small, language: "spanish", found: " ", faults: ["sameCardMatches"] },
        "same:843 match:667 match:997",
        0,
        "9987",
      ),
    ],
    [
      "repick",
      "that a game which cannot be followed went like the one before",
      logOf(
        { ...small, questions: ["menu"], ending: "menu", faults: ["foundCardCovered"] },
        "miss:908 same:874 miss:486 match:934 match:911 match:328 match:741 match:651 text:389 miss:459 foundCard:748",
        2,
        "2135",
      ),
    ],
    [
      "runs",
      "that a crash comes of the re-pick before the last pick",
      logOf(
        { ...small, language: "spanish", faults: ["crashesOnSecondPair"] },
        "off:258 miss:688 below:173 foundPair:417 same:867 match:486",
        0,
        "6713",
      ),
    ],
    [
      "reveal",
      "that the score names a pair",
      logOf(
        { ...small, size: { rows: 4, cols: 5 }, counter: "score", faults: ["hidesMiss"] },
        "match:352 miss:10 miss:498 miss:992 miss:0 match:720 match:371 miss:5 miss:212 off:309 match:923 same:910 match:577",
        0,
        "8414",
      ),
    ],
    [
      "repick",
      "that one game speaks for another, in which a found card is lost",
      logOf(
        { ...small, questions: ["menu"], ending: "menu", faults: ["foundCardCovered"] },
        "same:874 match:934 match:911 match:328 match:741 match:651 text:389 miss:459 match:907 foundCard:748",
        2,
        "2135",
      ),
    ],
    [
      "repick",
      "that a gap is the twin of any other gap",
      logOf(
        { showsFirst: false, language: "spanish", found: " ", faults: ["sameCardMatches"] },
        "match:292 same:843 match:667 match:997",
        0,
        "9987",
      ),
    ],
    [
      "repick",
      "that a found pair which is praised again was refused",
      logOf(
        { showsFirst: false, sizing: "argument", shows: "lines", faults: ["foundPairScores"] },
        "match:44 match:216 match:651 match:758 match:677 match:743 foundPair:619 miss:211 miss:443 match:99",
        0,
        "7166",
      ),
    ],
    [
      "repick",
      "that all is well on the boards which could not be read",
      logOf(
        {
          ...small,
          size: { rows: 6, cols: 6 },
          faces: "words",
          found: " ",
          redraws: false,
          faults: ["foundCardCovered"],
        },
        "match:88 match:999 foundPair:307 match:560 foundCard:679 match:827",
        0,
        "3086",
      ),
    ],
    [
      "complete",
      "that a few cards bear the picks out",
      logOf(
        { ...small, size: { rows: 3, cols: 4 }, language: "french", faults: ["matchCovered"] },
        "foundCard:212 match:754 match:229 match:776 foundCard:345 miss:602 miss:580 match:263",
        0,
      ),
    ],
  ] as const)("%s, %s", ([rule, , log]) => {
    expect(judge(log).rules[rule]).not.toBe("passed");
  });

  test("and says so, if the rule was seen to hold as well", () => {
    const log = logOf({}, "match foundPair match miss", 0);
    const praised = log.replace("You cannot pick that card.", "It's a match!");
    expect(judge(log).rules.repick).toBe("passed");
    expect(judge(praised)).toMatchObject({ verdict: "valid", doubts: { repick: "unclear" } });
  });
});

describe("nonsense", () => {
  test("that wraps round to a card gets advice", () => {
    expect(codes(logOf({ faults: ["wrapsRound"] }, "miss match miss below:1 miss"))).toEqual([
      "nonsense-changes-board",
    ]);
  });

  test("that wraps round to a pair is charged to no rule of play", () => {
    const student = { size: PLAIN.size, showsFirst: false, faults: ["wrapsRound"] } as const;
    expect(judge(logOf(student, "miss:766 miss:4 below:715 miss:8", 0)).verdict).toBe("valid");
  });

  test("gets none for a card whose pick was misread", () => {
    const student = {
      size: { rows: 3, cols: 4 },
      pick: "{row}\n{col}",
      showsFirst: false,
      counter: "score",
    } as const;
    expect(codes(logOf(student, "match:840 miss:914 text:59 miss:995", 0, "7742"))).toEqual([]);
  });
});

test.for([
  ["50,000 lines", () => "a\n".repeat(50_001)],
  ["50 games", () => logOf({ size: { rows: 2, cols: 3 } }, "match").repeat(51)],
  ["2,000 picks", () => logOf({}, "match miss", 0) + "9 9\nNo.\nFirst card: ".repeat(2001)],
] as const)("a log is limited to %s", ([limit, log]) => {
  expect(judge(log()).reason).toContain(limit);
});

describe("a replay", () => {
  const replayOf = (name: string) =>
    unwrap(openReplays(fixture(name), { assignment: PAIRS })).replays[0];

  test("says what each pick did, and shows a miss as missed", () => {
    const replay = replayOf("plain-grid.txt");
    const frames = [0, 1, 2, 3, 4, 5, 6, 7].map((index) => replay.frameAt(index));
    expect(frames.map(({ caption }) => caption.replace(/^\d \d( is \w)?/, "…"))).toEqual([
      "The cards are dealt.",
      "…: the first card.",
      "…: a miss.",
      '"help" names no card.',
      "…: the first card.",
      "…: a pair.",
      "…: the first card.",
      "…: the same card again.",
    ]);
    expect(frames[2].faceAt(frames[2].picked).state).toBe("missed");
    expect(replay.frameAt(replay.frames - 1).won).toBe(true);
  });

  test("keeps an asciicast's pace", () => {
    const replay = replayOf("emoji-frames.cast");
    expect(replay.frameAt(3).t - replay.frameAt(2).t).toBe(600);
  });
});

describe("a re-pick that did no harm does not pass its rule", () => {
  test("if the last board has lost a found card", () => {
    const log = logOf(
      { faults: ["foundCardCovered"] },
      "match foundPair match miss foundCard miss",
      0,
    );
    const lost = log.slice(0, log.lastIndexOf("Second"));
    expect(judge(logOf({}, "match foundPair match miss", 0)).rules.repick).toBe("passed");
    expect(judge(lost).rules.repick).not.toBe("passed");
  });

  test("if the game is called won with cards still covered", () => {
    const log = logOf({}, "match foundPair match miss match", 0);
    expect(judge(log).rules.repick).toBe("passed");
    expect(
      judge(`${log.slice(0, log.lastIndexOf("\n"))}\nYou win!\nFirst card: `).rules.repick,
    ).not.toBe("passed");
  });
});
