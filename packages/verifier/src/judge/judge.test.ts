import { describe, expect, test } from "vitest";
import { formatFinding } from "../result/finding-text.ts";
import {
  charged,
  judged,
  lines,
  logOf,
  OPENING,
  outline,
  rulesWith,
  START,
} from "../testing/logs.ts";
import { FAULTS, TRACEBACK } from "../testing/student.ts";
import { verify } from "../verify.ts";

/** Judges each way of going on from the covered board `D A A / A A A`. */
const after = (start, cases) =>
  Object.fromEntries(
    Object.entries(cases).map(([name, rest]) => [name, judged(`${start}¦${rest}`)]),
  );

const ONE_A = `${OPENING}¦Pick: 1 2¦. A .¦. . .¦4 left`;
const FOUND_D = `${OPENING}¦Pick: 1 1¦D . .¦. . .`;
const MISSED = `${ONE_A}¦Pick: 1 1¦D A .¦. . .¦. . .¦. . .`;

test("each mistake is one finding, with its line, its boards and its cause", () => {
  const typed = "1 2, 1 3, 3 2, 1 1, 1 2, 1 3, 3 3, 1 2, 1 3, 2 1, 2 2, 2 3, 3 1, 3 2, 3 3";
  const special = {
    transposed: [typed, { cols: 2 }],
    repickCounts: ["1 2, 1 2"],
    repickMisses: ["1 2, 1 2"],
    repickStartsRound: ["1 1, 1 1"],
    winsOnSquare: ["1 2, 1 3, 2 1, 2 2, 2 3, 1 1", { rows: 2 }],
    countsOnSquare: ["1 2, 2 1, 2 2", { cols: 2 }],
  };
  const reports = Object.keys(FAULTS).map((fault) => {
    const [picks, changes] = special[fault] ?? [typed];
    const log = logOf({ faults: [fault] }, picks, changes);
    const found = charged(verify(log));
    expect(
      found.map(({ rule }) => rule),
      fault,
    ).toEqual([expect.toBeOneOf([...FAULTS[fault]])]);
    return `${formatFinding(found[0], fault)}\n    frame ${found[0].at.frame}`;
  });
  expect(reports.join("\n")).toMatchInlineSnapshot(`
    "transposed:3: shape: The board is 2×3, where 3×2 was asked for.
        expected    shown
        . .         . . .
        . .         . . .
        . .
        Likely cause: rows and columns are swapped.
        frame 0
    byColumns:17: deal: The card at 3 2 is "A"; the seed puts "C" there.
        expected    shown
        . A A       . A A
        . . .       . . .
        . C .       . A .
        Likely cause: the board is filled by columns; fill it a row at a time.
        frame 3
    otherSeed:12: deal: The card at 1 3 is "D"; the seed puts "A" there.
        expected    shown
        . A A       . A D
        . . .       . . .
        . . .       . . .
        frame 2
    hidesWrongCard:18: reveal: The pick 3 2 is a miss, and the wrong card is never shown.
        expected    shown
        . A A       . A A
        . . .       . . .
        . C .       . . .
        frame 3
    mirrorsPicks:7: reveal: The pick 1 2 turns up the card at 2 1 instead.
        expected    shown
        . A .       . . .
        . . .       A . .
        . . .       . . .
        Likely cause: rows and columns are swapped.
        frame 1
    fromZero:7: reveal: The pick 1 2 turns up the card at 2 3 instead.
        expected    shown
        . A .       . . .
        . . .       . . A
        . . .       . . .
        Likely cause: positions are counted from 0; subtract 1 from what is typed.
        frame 1
    countsOneMore:10: count: After 1 2 the program says 6 remaining; 5 copies of A are still covered.
        Likely cause: the card just picked is counted as still covered.
        frame 1
    countsOnAfterMiss:34: count: After 1 2 the program says 4 remaining; 5 copies of A are still covered.
        frame 5
    neverCounts:11: count: After 1 3 the program does not say how many remain; 4 copies of A are still covered.
        frame 2
    pairsOnly:12: complete: The round for A is over while 4 copies of A are still covered.
        frame 2
    singleGoesOn:29: complete: Every D is up, but the round for it goes on.
        frame 4
    neverCovers:22: cover: The pick 3 2 is a miss, but the card at 1 2 stays up.
        expected    shown
        . . .       . A A
        . . .       . . .
        . . .       . . .
        frame 3
    neverCompares:17: cover: The pick 3 2 is a wrong card, C in a round for A, but is taken as a match.
        expected    shown
        . . .       . A A
        . . .       . . .
        . . .       . C .
        frame 3
    coversFound:46: cover: The pick 3 3 covers the found card at 1 1.
        expected    shown
        D . .       . . .
        . . .       . . .
        . . .       . . .
        frame 7
    barsMissedCards:30: cover: The pick 1 2 is refused, though a miss covered that card.
        frame 5
    noRedraw:18: redraw: The pick 3 2 is a miss, and the covered board is not drawn before the next pick.
        expected    shown
        . . .       . A A
        . . .       . . .
        . . .       . C .
        frame 3
    repickCounts:13: repick: The card at 1 2 is already up, but picking it takes the count from 5 to 4.
        frame 2
    repickMisses:17: repick: The card at 1 2 is already up, but picking it changes the board.
        expected    shown
        . A .       . . .
        . . .       . . .
        . . .       . . .
        frame 2
    repickStartsRound:15: repick: The card at 1 1 is already up, but picking it starts a round.
        frame 2
    winsEarly:79: win: The game ends after 3 1, with 7 of 9 cards found.
        frame 13
    winsOnSquare:25: win: The game ends after 2 3, with 5 of 6 cards found.
        frame 5
    neverWins:89: win: Every card is found, but the program asks for another pick.
        frame 15
    crashesOnMiss:20: runs: After 3 2, the program crashes, with IndexError: list index out of range.
        frame 3
    keepsMissedPicks:65: complete: The round for A is over while 2 copies of A are still covered.
        frame 11
    countsOnSquare:10: runs: After 1 2, the program crashes, with IndexError: list index out of range.
        frame 1"
  `);
});

test("faults that leave the game's state whole are all found", () => {
  const faults = ["byColumns", "hidesWrongCard", "countsOneMore", "noRedraw", "neverWins"];
  const typed = "1 2, 1 1, 1 1, 1 2, 1 3, 2 1, 2 2, 3 1, 3 2, 2 3, 3 3";
  expect(rulesWith("failed", verify(logOf({ faults }, typed)))).toBe(
    "deal reveal count redraw win",
  );
});

test("a rule is passed only once it is reached", () => {
  const cases = [
    `${START.replace("2, 3", "2, 2")}¦. .¦. .`,
    `${OPENING}¦Pick: 1 2`,
    ONE_A,
    FOUND_D,
    `${FOUND_D}¦Pick: 1 2¦D A .¦. . .`,
    `${FOUND_D}¦Pick: 1 1`,
    `${FOUND_D}¦Pick: 1 1¦Pick: 9 9`,
    `${FOUND_D}¦Pick: 9 9¦Pick: 1,2¦Pick:`,
    `${FOUND_D}¦Pick: 1,2¦Pick:`,
    MISSED,
    `${ONE_A}¦Pick: 1 1¦D A .¦. . .`,
    `${ONE_A}¦Pick: 1 1¦D A .¦. . .¦Pick: 2 1¦. . .¦A . .¦4 left`,
  ];
  expect(cases.map((log) => rulesWith("passed", verify(lines(`${log}¦`))))).toMatchInlineSnapshot(`
    [
      "shape wording layout",
      "shape layout",
      "shape reveal count runs layout",
      "shape reveal runs layout",
      "shape reveal complete runs layout",
      "shape reveal runs layout",
      "shape reveal runs layout",
      "shape reveal runs layout bad-input",
      "shape reveal runs layout",
      "shape reveal count cover redraw runs layout",
      "shape reveal count runs layout",
      "shape reveal count cover runs layout",
    ]
  `);
});

describe("boards", () => {
  test("after a match", () => {
    expect({
      ...after(OPENING, {
        "drawn before and after": "Pick: 1 2¦. . .¦. . .¦. A .¦. . .¦4 left",
        "with an answer key": "Pick: 1 2¦D A A¦A A A¦. A .¦. . .¦4 left¦Pick:",
        "only an answer key": "Pick: 1 2¦D A A¦A A A¦4 left",
        "not yet drawn when the log stops": "Pick: 1 1¦Well done",
        "drawn a pick late": "Pick: 1 2¦. . .¦. . .¦4 left¦Pick: 1 3¦. A .¦. . .¦3 left¦Pick:",
        "not drawn": "Pick: 1 1¦Found¦Pick: 1 2¦D A .¦. . .¦4 left",
        "pick ignored": "Pick: 1 1¦No¦Pick: 1 2¦. A .¦. . .¦4 left",
        "third column refused": "Pick: 1 3¦No¦Pick: 1 2¦. A .¦. . .¦4 left",
        "second row refused": "Pick: 2 2¦No¦Pick: 1 2¦. A .¦. . .¦4 left",
        "from 0": "Pick: 1 1¦. . .¦. A .",
        "from 0, off the board": "Pick: 0 0¦D . .¦. . .",
        elsewhere: "Pick: 1 1¦. . .¦A . .",
        "a whole column": "Pick: 1 2¦. A .¦. A .",
        "a neighbour too": "Pick: 1 2¦. A A¦. A .",
        "a single copy covered": "Pick: 1 1¦D . .¦. . .¦. . .¦. . .",
      }),
      ...after(ONE_A, {
        "only the newest card": "Pick: 1 3¦. . A¦. . .¦3 left¦Pick: 2 1¦. . .¦A . .¦2 left",
        "a card changes": "Pick: 1 3¦. B A¦. . .",
        "a match taken as a miss": "Pick: 1 3¦. A A¦. . .¦. . .¦. . .",
      }),
      ...after(FOUND_D, {
        "a found card lost": "Pick: 1 2¦. A .¦. . .",
        "the round went on": "Pick: 1 2¦D A .¦. . .¦. . .¦. . .",
      }),
      ...after(MISSED, {
        "the missed round went on": "Pick: 1 3¦. . A¦. . .¦. . .¦. . .",
        "a missed card is back": "Pick: 1 3¦. A A¦. . .",
        "a missed card is refused": "Pick: 1 2¦No¦Pick:",
      }),
      ...after(`${START.replace("2, 3", "1, 3")}¦. . .¦Pick: 1 2¦. A .¦1 left`, {
        "a group lost as it is found": "Pick: 1 3¦. A A¦. . .",
        "a board after the win": "Pick: 1 3¦. A A¦Pick: 1 1¦D A A¦An example:¦. . .",
        "no last board": "Pick: 1 3¦. A A¦Pick: 1 1¦You win!",
      }),
    }).toMatchInlineSnapshot(`
      {
        "a board after the win": "valid won 3",
        "a card changes": "invalid 2 | line 10: reveal: The pick 1 3 shows B at 1 2, where the card is A.",
        "a found card lost": "invalid 2 | line 9: cover: The pick 1 2 covers the found card at 1 1. | suspects complete",
        "a group lost as it is found": "invalid 2 | line 9: complete: The pick 1 3 is the round's A, but is covered again as if it were a miss.",
        "a match taken as a miss": "invalid 2 | line 12: complete: The pick 1 3 is the round's A, but is covered again as if it were a miss.",
        "a missed card is back": "invalid 3 | line 15: cover: The pick 1 3 shows the card at 1 2, which a miss should have covered.",
        "a missed card is refused": "invalid 3 | line 14: cover: The pick 1 2 is refused, though a miss covered that card. | suspects reveal",
        "a neighbour too": "invalid 1 | line 6: reveal: The pick 1 2 turns up the card at 1 3, which was not picked.",
        "a single copy covered": "invalid 1 | line 8: complete: The pick 1 1 is the round's D, but is covered again as if it were a miss.",
        "a whole column": "invalid 1 | line 6: reveal: The pick 1 2 turns up the card at 2 2, which was not picked. Likely cause: every row is the same list, as after [[…] * cols] * rows.",
        "drawn a pick late": "invalid 2 | line 6: reveal: The pick 1 2 should turn up that card, and no board shows it.",
        "drawn before and after": "valid 1",
        "elsewhere": "invalid 1 | line 6: reveal: The pick 1 1 turns up the card at 2 1 instead.",
        "from 0": "invalid 1 | line 6: reveal: The pick 1 1 turns up the card at 2 2 instead. Likely cause: positions are counted from 0; subtract 1 from what is typed.",
        "from 0, off the board": "invalid 1 | line 6: reveal: The pick 0 0 turns up the card at 1 1 instead. Likely cause: positions are counted from 0; subtract 1 from what is typed.",
        "no last board": "invalid won 3 | line 9: reveal: The pick 1 1 should turn up that card, and no board shows it.",
        "not drawn": "invalid 2 | line 5: reveal: The pick 1 1 should turn up that card, and no board shows it.",
        "not yet drawn when the log stops": "valid 1",
        "only an answer key": "invalid 1 | line 6: reveal: The pick 1 2 turns up the card at 1 1, which was not picked.",
        "only the newest card": "invalid 3 | line 10: reveal: The pick 1 3 hides the card at 1 2, which is up.",
        "pick ignored": "invalid 2 | line 5: reveal: The pick 1 1 is legal, but turns up nothing.",
        "second row refused": "invalid 2 | line 5: reveal: The pick 2 2 is legal, but turns up nothing.",
        "the missed round went on": "invalid 3 | line 17: cover: The pick 1 3 is taken as a miss, though the last miss had ended the round.",
        "the round went on": "invalid 2 | line 11: complete: Every D is up, but the round for it goes on.",
        "third column refused": "invalid 2 | line 5: reveal: The pick 1 3 is legal, but turns up nothing.",
        "with an answer key": "valid 1",
      }
    `);
  });

  test("after a miss", () => {
    expect(
      after(`${ONE_A}¦Pick: 1 1`, {
        "the round covered first": "D . .¦. . .¦. . .¦. . .",
        "the log stops": "",
        "the log stops before the covering": "D A .¦. . .",
        "a prompt before the covering": "D A .¦. . .¦Pick:",
        "no board at all": "No¦Pick: 2 1¦. . .¦A . .¦4 left",
        "taken no notice of": "No¦Pick: 2 1¦. A .¦A . .¦3 left",
        "the wrong card stays": "D A .¦. . .¦D . .¦. . .",
        "all stay": "D A .¦. . .¦Pick: 2 1¦D A .¦A . .",
        "a card is picked again": "D A .¦. . .¦Pick: 1 2¦. A .¦. . .¦4 left",
        "a card is picked as the log stops": "D A .¦. . .¦Pick: 1 2",
        "another card shows": "D A A¦. . .¦. . .¦. . .",
        "a crash": TRACEBACK,
      }),
    ).toMatchInlineSnapshot(`
      {
        "a card is picked again": "invalid 3 | line 10: redraw: The pick 1 1 is a miss, and the covered board is not drawn before the next pick.",
        "a card is picked as the log stops": "invalid 3 | line 10: redraw: The pick 1 1 is a miss, and the covered board is not drawn before the next pick. | suspects complete cover",
        "a crash": "invalid 2 | line 13: runs: After 1 1, the program crashes, with IndexError: list index out of range.",
        "a prompt before the covering": "invalid 2 | line 10: redraw: The pick 1 1 is a miss, and the covered board is not drawn before the next pick. | suspects complete cover",
        "all stay": "invalid 3 | line 10: redraw (follows from cover): The pick 1 1 is a miss, and the covered board is not drawn before the next pick. | line 13: cover: The pick 1 1 is a miss, but the card at 1 2 is still up after the next pick, 2 1.",
        "another card shows": "invalid 2 | line 10: reveal: The pick 1 1 turns up the card at 1 3, which was not picked.",
        "no board at all": "invalid 3 | line 9: reveal: The pick 1 1 is a miss, and the wrong card is never shown. | line 9: redraw: The pick 1 1 is a miss, and the covered board is not drawn before the next pick.",
        "taken no notice of": "invalid 3 | line 9: reveal: The pick 1 1 is legal, but turns up nothing.",
        "the log stops": "valid 2",
        "the log stops before the covering": "valid 2",
        "the round covered first": "valid 2",
        "the wrong card stays": "invalid 2 | line 12: cover: The pick 1 1 is a miss, but the card at 1 1 stays up.",
      }
    `);
  });

  test("a missed card that stays up, and is then refused, is one fault", () => {
    const log = lines(`${ONE_A}¦Pick: 1 1¦D A .¦. . .¦Pick: 1 2¦No¦Pick:`);
    expect(charged(verify(log))).toHaveLength(1);
  });

  test("a wrong card that a log never shows does not pass", () => {
    expect(verify(lines(`${ONE_A}¦Pick: 1 1¦. . .¦. . .¦`)).rules.reveal).not.toBe("passed");
  });

  test("an answer key at the end of a log is no sign of a win", () => {
    expect(judged(`${OPENING}¦Pick: 1 2¦D A A¦A A A¦. A .¦. . .¦4 left`)).toBe("valid 1");
  });

  test("a board that is dealt face up fails shape", () => {
    const turn = "D A A¦A A A¦Enter position to guess:";
    expect(verify(lines(`${START}¦${turn} 1 1¦${turn}`)).rules.shape).toBe("failed");
  });

  test("at the start", () => {
    expect(
      after(START, {
        "one card up": "D . .¦. . .¦Pick: 1 1",
        "an answer key first": "D A A¦A A A¦Now play¦. . .¦. . .¦Pick: 1 1¦D . .¦. . .",
        none: "Pick: 1 1¦D . .¦. . .",
        square: ". . .¦. . .¦. . .¦Pick: 1 1¦D . .¦. . .¦. . .",
        "another size": ". . . .¦. . . .",
        "a crash": TRACEBACK,
        "a crash after the board": `. . .¦. . .¦${TRACEBACK}`,
      }),
    ).toMatchInlineSnapshot(`
      {
        "a crash": "invalid 0 | line 6: runs: Before the first pick, the program crashes, with IndexError: list index out of range.",
        "a crash after the board": "invalid 0 | line 8: runs: Before the first pick, the program crashes, with IndexError: list index out of range.",
        "an answer key first": "valid 1",
        "another size": "invalid 0 | line 3: shape: The board is 2×4, where 2×3 was asked for.",
        "none": "valid 1",
        "one card up": "invalid 1 | line 3: shape: The board does not start with every card covered.",
        "square": "invalid 1 | line 3: shape: The board is 3×3, where 2×3 was asked for. Likely cause: one of the board's sizes is used for both rows and columns.",
      }
    `);
  });
});

test("what is not shown is told from what is not done", () => {
  const rule = (log) =>
    verify(lines(`${log}¦`))
      .findings.filter(({ kind }) => kind === "logic")
      .map(({ rule, cause }) => rule + (cause ? "!" : ""))
      .join();
  const tall = `${START.replace("2, 3", "3, 2")}¦. .¦. .¦. .`;
  const cases = [
    [`${OPENING}¦Pick: 1 1¦. . .¦. . .¦${TRACEBACK.replace("Index", "Key")}`, "runs"],
    [`${OPENING}¦Pick: 1 1¦. . .¦. . .¦Pick: 1 1`, "reveal"],
    [`${OPENING}¦Pick: 1 2¦. . .¦A . .`, "reveal!"],
    [`${OPENING}¦Pick: 1 2¦. . .¦. A .`, "reveal"],
    [`${OPENING}¦Pick: 1 2¦. . A¦. . .`, "reveal"],
    [`${OPENING}¦Pick: 0 0¦. A .¦. . .¦4`, ""],
    [`${OPENING}¦Pick: 0 0¦. . .¦A . .¦4`, ""],
    [`${tall}¦Pick: 2 2¦Pick: 1 1¦D .¦. .¦. .`, "reveal"],
    [`${tall}¦Pick: 3 1¦Pick: 1 1¦D .¦. .¦. .`, "reveal"],
    [`${ONE_A}¦Pick: 1 3¦. . .¦. . .`, "reveal"],
    [`${MISSED}¦Pick: 1 1¦D . .¦. . .¦. . .¦. . .`, "cover"],
    [`${MISSED}¦Pick: 1 3¦. A A¦A . .`, "reveal"],
    [`${MISSED}¦Pick: 2 1¦. A .¦. . .`, "reveal!"],
    [`${ONE_A}¦Pick: 1 1¦D A .¦. . .¦D A .¦. . .¦Pick:`, "redraw"],
    [`${ONE_A}¦Pick: 1 1¦. A .¦. . .¦Pick:`, "reveal"],
    [`${ONE_A}¦Pick: 1 1¦D A .¦. . .¦Pick: 9 9¦Pick: x¦Pick: 2 1¦. . .¦A . .¦4`, "redraw"],
    [
      `${FOUND_D}¦Pick: 1 2¦D A .¦. . .¦4¦Pick: 1 3¦D A A¦. . .¦3¦Pick: 2 1¦D A A¦A . .¦2¦Pick: 2 2¦D A A¦A A .¦1¦Pick: 2 3¦D A A¦A A A¦Pick:`,
      "win",
    ],
    [`${START.replace("2, 3", "1, 3")}¦. . .¦Pick: 1 1¦D . .¦Congratulations, you win!`, "win"],
    [`${ONE_A}¦Pick: 1 3¦. A A¦. . .¦2 left¦Pick: 1 3¦1 left`, "count"],
  ];
  for (const [log, expected] of cases) expect(rule(log), log).toBe(expected);
});

test("which boards of a turn are the game's", () => {
  const key = "D A A¦A A A";
  const four = `${FOUND_D}¦Pick: 1 2¦D A .¦. . .¦4¦Pick: 1 3¦D A A¦. . .¦3`;
  const short = `${START.replace("2, 3", "1, 2").replace("1234", "1")}¦. .`;
  const cases = [
    [`${START}¦. . .¦. . .¦${key}¦Pick: 1 1¦D . .¦. . .`, "valid 1"],
    [`${START}¦${key}¦Then¦D . .¦. . .¦Pick: 1 1`, "invalid 1 | line 6: shape"],
    [`${OPENING}¦Pick: 1 1¦${key}¦${key}`, "invalid 1 | line 6: reveal"],
    [`${four}¦Pick: 9 9¦${key}¦D A A¦. . .`, "valid 3"],
    [
      `${START.replace("2, 3", "1, 3")}¦. . .¦Pick: 1 2¦. A .¦1¦Pick: 1 3¦. A A¦Pick: 1 1¦. A A¦D A A¦. . .`,
      "valid won 3",
    ],
    [
      `${START.replace("2, 3, 1234", "1, 3, 3")}¦. . .¦Pick: 1 3¦. . C¦Pick: 1 1¦B . C¦1¦Pick: 1 2¦B B C¦B B C`,
      "valid won 3",
    ],
    [`${short}¦Pick: 1 1¦B .¦Pick: 0 0¦B A`, "valid won 2 | line 7: bad-input"],
    [
      `${ONE_A}¦Pick: 1 1¦D A .¦. . .¦Pick: 9 9¦Pick: 9 9¦D A .¦. . .¦Pick: 2 1¦. . .¦A . .¦4`,
      "invalid 3 | line 10: redraw",
    ],
    [`${ONE_A}¦Pick: 0 0¦. A A¦. . A¦Pick: 2 2`, "valid 2 | line 10: bad-input"],
    [`${ONE_A}¦Pick: 1 3¦. A A¦. . .¦${TRACEBACK}`, "invalid 2 | line 15: runs"],
    [
      `${OPENING}¦Pick: 1 2¦. A .¦. . .¦4¦Pick: 1 3¦. A A¦${TRACEBACK}`,
      "invalid 2 | line 14: runs",
    ],
  ];
  for (const [log, expected] of cases)
    expect(judged(log).slice(0, expected.length), log).toBe(expected);
  expect(rulesWith("passed", verify(lines(`${START}¦Pick: 1 1¦D . .¦. . .`)))).toContain("shape");
  expect(verify(lines(`${START}¦Pick: 1 1¦D .¦. .¦. .`)).findings.at(-1).rule).not.toBe("deal");
  expect(judged(`${ONE_A}¦Pick: 1 2¦. . .¦. . .¦Pick: 1 3¦. . A¦. . .`)).toMatch(
    /^invalid \d \| line 10: repick[^|]*$/,
  );
  expect(judged(`${ONE_A}¦Pick: 1 9¦. A A¦. . .`)).not.toContain("Likely");
});

test("a round that outlasts its last copy is told from a game that outlasts its last card", () => {
  const start = `${START.replace("2, 3", "1, 3")}¦. . .¦Pick: 1 2¦. A .¦A, 1 left: 1 3¦. A A¦Pick: 1 1¦D A A`;
  expect({
    ...after(start, { round: "D, 0 left: 1 1", game: "Pick: 1 1", neither: "D, 0 left:" }),
    sample: judged(`${FOUND_D}¦Enter position to guess that matches D, there are 0 remaining:`),
    remark: judged(`${FOUND_D}¦there are 0 remaining¦Pick:`),
  }).toMatchInlineSnapshot(`
    {
      "game": "invalid 3 | line 10: win: Every card is found, but the program asks for another pick. | suspects complete",
      "neither": "invalid 3 | line 10: win: Every card is found, but the program asks for another pick. | suspects complete",
      "remark": "valid 1",
      "round": "invalid 3 | line 10: win: Every card is found, but the program asks for another pick. | suspects complete",
      "sample": "invalid 1 | line 8: complete: Every D is up, but the round for it goes on.",
    }
  `);
});

test("a re-pick is blamed for what it can explain", () => {
  const hidden = "Pick: 1 1¦. . .¦. . .¦Pick:";
  const again = "Pick: 1 3¦. A A¦. . .¦3 left";
  expect({
    ...after(`${ONE_A}¦Pick: 1 2`, {
      redrawn: ". A .¦. . .¦4 left",
      "the count falls": "3 left",
      "the round ends": "You have found all of the A",
      "the next count": "Pick: 1 3¦. A A¦. . .¦2 left",
      "the next miss": hidden,
      "a later miss": `${again}¦${hidden}`,
      "every miss": `${hidden} 1 2¦. A .¦. . .¦4 left¦${hidden}`,
      "a crash in the round": `${again}¦Pick: 1 1¦${TRACEBACK}`,
      "a crash in a later round": `Pick: 1 1¦D A .¦. . .¦. . .¦. . .¦Pick: 1 1¦${TRACEBACK}`,
      "an early win": `${again}¦Congratulations, you win!`,
    }),
    "a proven count rises": judged(`${ONE_A}¦${again}¦Pick: 1 3¦9 left`),
    "a round starts": judged(
      `${FOUND_D}¦Pick: 1 1¦Enter position to guess that matches D, there are 0 remaining:`,
    ),
  }).toMatchInlineSnapshot(`
    {
      "a crash in a later round": "invalid 3 | line 19: runs: After 1 1, the program crashes, with IndexError: list index out of range. | suspects repick",
      "a crash in the round": "invalid 3 | line 18: runs: After 1 1, the program crashes, with IndexError: list index out of range. | suspects repick",
      "a later miss": "invalid 3 | line 15: reveal: The pick 1 1 is a miss, and the wrong card is never shown.",
      "a proven count rises": "invalid 2 | line 14: repick: The card at 1 3 is already up, but picking it takes the count from 3 to 9.",
      "a round starts": "invalid 1 | line 9: repick: The card at 1 1 is already up, but picking it starts a round.",
      "an early win": "invalid 2 | line 14: win: The game ends after 1 3, with 0 of 6 cards found. | suspects complete repick",
      "every miss": "invalid 4 | line 11: reveal: The pick 1 1 is a miss, and the wrong card is never shown.",
      "redrawn": "valid 1",
      "the count falls": "valid 1 | suspects repick",
      "the next count": "valid 2 | suspects count complete repick",
      "the next miss": "invalid 2 | line 11: reveal: The pick 1 1 is a miss, and the wrong card is never shown.",
      "the round ends": "invalid 1 | line 10: repick: The card at 1 2 is already up, but picking it ends the round.",
    }
  `);
});

test("nonsense is advice, however it is taken", () => {
  expect({
    ...after(ONE_A, {
      refused: "Pick: what¦No¦Pick:¦Pick: 0 0¦Pick: 1,3¦Pick: 1 3¦. A A¦. . .¦3 left",
      "a crash on letters": `Pick: a b¦${TRACEBACK}`,
      "a crash on an empty line": `Pick:¦${TRACEBACK}`,
      "a crash on a comma": `Pick: 1,3¦${TRACEBACK}`,
      "an exit": "Pick: 9 9¦Process finished with exit code 0",
      "taken from the end": "Pick: 0 0¦. A .¦. . A¦3 left¦Pick: 1 3¦. A A¦. . A¦2 left",
      "taken unseen": "Pick: 0 1¦Pick: 1 3¦. A A¦A . .",
      "taken as a miss": "Pick: 9 9¦. . .¦. . .¦Pick: 1 3¦. . A¦. . .",
      "no excuse for the next pick": "Pick: 9 9¦Pick: 1 3¦. A A¦A . .",
    }),
    "with an empty prompt": judged(
      `${OPENING}¦1 1¦D . .¦. . .¦x¦${TRACEBACK.replace("Index", "Value")}`,
    ),
    ...after(`${OPENING}¦Your pick is: 1 2¦. A .¦. . .`, {
      "letters at a new prompt": `4 to go: a b¦${TRACEBACK.replace("Index", "Value")}`,
      "one number at a new prompt": `4 to go: 11¦${TRACEBACK.replace("[col]", "[int(col)]")}`,
      "one number at a like prompt": `Your pick, 4 to go: 11¦${TRACEBACK}`,
      "off the board at a new prompt": `4 to go: 9 9¦${TRACEBACK}`,
      "a comma at a new prompt": `4 to go:¦1,2¦${TRACEBACK}`,
      "not after a debug line": `4¦at 9 9¦${TRACEBACK}`,
      "not in building a prompt": `4¦${TRACEBACK.replace("[col]", "[int(col)]").replace("Index", "Type")}`,
      "not in removing a card": `4¦${TRACEBACK.replace(/Index.*/, "ValueError: x not in list")}`,
    }),
    "not where the crash is elsewhere": judged(`${OPENING}¦1 1¦D . .¦. . .¦${TRACEBACK}`),
  }).toMatchInlineSnapshot(`
    {
      "a comma at a new prompt": "valid 1 | line 13: bad-input (advice): "1,2" is no position on the board, and should bring another prompt; the program crashes, with IndexError: list index out of range.",
      "a crash on a comma": "valid 1 | line 13: bad-input (advice): "1,3" is no position on the board, and should bring another prompt; the program crashes, with IndexError: list index out of range.",
      "a crash on an empty line": "valid 1 | line 13: bad-input (advice): An empty line is no position on the board, and should bring another prompt; the program crashes, with IndexError: list index out of range.",
      "a crash on letters": "valid 1 | line 13: bad-input (advice): "a b" is no position on the board, and should bring another prompt; the program crashes, with IndexError: list index out of range.",
      "an exit": "valid 1 | line 10: bad-input (advice): "9 9" is no position on the board, and should bring another prompt; the program ends.",
      "letters at a new prompt": "valid 1 | line 12: bad-input (advice): "a b" is no position on the board, and should bring another prompt; the program crashes, with ValueError: list index out of range.",
      "no excuse for the next pick": "invalid 2 | line 11: reveal: The pick 1 3 turns up the card at 2 1, which was not picked.",
      "not after a debug line": "invalid 1 | line 13: runs: After 1 2, the program crashes, with IndexError: list index out of range.",
      "not in building a prompt": "invalid 1 | line 12: runs: After 1 2, the program crashes, with TypeError: list index out of range.",
      "not in removing a card": "invalid 1 | line 12: runs: After 1 2, the program crashes, with ValueError: x not in list.",
      "not where the crash is elsewhere": "invalid 1 | line 11: runs: After 1 1, the program crashes, with IndexError: list index out of range.",
      "off the board at a new prompt": "valid 1 | suspects runs",
      "one number at a like prompt": "valid 1 | line 12: bad-input (advice): "11" is no position on the board, and should bring another prompt; the program crashes, with IndexError: list index out of range.",
      "one number at a new prompt": "valid 1 | line 12: bad-input (advice): "11" is no position on the board, and should bring another prompt; the program crashes, with IndexError: list index out of range.",
      "refused": "valid 2",
      "taken as a miss": "valid 2 | line 10: bad-input (advice): "9 9" is no position on the board, but it changes the board.",
      "taken from the end": "valid 3 | line 10: bad-input (advice): "0 0" is no position on the board, but it changes the board. Likely cause: an index below 0 counts from the end of a Python list.",
      "taken unseen": "valid 2 | suspects reveal complete cover redraw repick",
      "with an empty prompt": "valid 1 | line 12: bad-input (advice): "x" is no position on the board, and should bring another prompt; the program crashes, with ValueError: list index out of range.",
    }
  `);
});

test("an early end fails only on evidence", () => {
  const verdict = (end) => verify(lines(`${FOUND_D}¦${end}`)).rules.win;
  const evidence = [
    ...["Congratulations, you win!", "[exit status 0]", "exited with code=0"],
    'Script done on 2026 [COMMAND_EXIT_CODE="0"]',
  ];
  for (const end of evidence) expect(verdict(end), end).toBe("failed");
  for (const end of ["You've won", "WINNER", "Game over", "Du hast gewonnen"]) {
    expect(judged(`${FOUND_D}¦${end}`), end).toBe("valid 1 | suspects win");
  }
  const none = [
    ...["Congrats!", "Congratulations¦Play again?"],
    ...["", "Bye", "Congrats, that is all of the D", "Congrats!¦>", "Keep on until you win"],
    ...["You win!¦Pick:", "exit code 130", "^C¦exit code 0", `You win ${"!".repeat(100)}`],
    `${TRACEBACK.replace("IndexError", "EOFError")}exit code 0`,
    "You won 1¦Pick: 1 2¦D A .¦. . .¦You won 2",
    "a¦b¦c¦d¦e¦f¦In my next test you win",
  ];
  for (const end of none) expect(verdict(end), end).toBe("untested");
  expect(outline(verify(lines(`${FOUND_D}¦${"Again¦".repeat(1500)}`)))).toMatchInlineSnapshot(
    `"invalid 1 | line 5: runs: After 1 1, the program prints on and on, and asks for nothing."`,
  );
  expect(outline(verify(`${logOf({})}${"Bye\n".repeat(1500)}`))).toBe("valid won 11");
});

test("wording and layout are each noted once", () => {
  const style = (student, typed?) =>
    verify(logOf(student, typed))
      .findings.map((finding) => `${formatFinding(finding)} @${finding.at.frame}`)
      .join();
  expect(style({ redrawsOnRefusal: true, layout: "trailing", words: { refused: "No" } })).toBe("");
  expect([
    ...["found", "miss", "again", "win", "first"].map((key) => style({ words: { [key]: "" } })),
    style({ words: { file: "File? " } }),
    style({ words: { next: "{n} to go: " } }),
    style({ debug: { onBoard: "True" } }),
    style({ layout: "spaced" }),
    style({ cover: "*" }),
    verify(lines(`${START}¦Enter position to guess: 1 1¦D . .¦. . .`))
      .findings.map((finding) => formatFinding(finding))
      .join(),
  ]).toMatchInlineSnapshot(`
    [
      "line 7: wording (style): The sample says "You have found all of the D" here. @1",
      "line 19: wording (style): The sample says "No match this time:" here. @4",
      "line 20: wording (style): The sample says "Try again!" here. @4",
      "line 67: wording (style): The sample says "Congratulations, you win!" here. @13",
      "line 3: wording (style): The sample says "Enter position to guess:" here. @0",
      "line 2: wording (style): "File? abcd.sym" is not in the sample's text. @0",
      "line 17: wording (style): "5 to go:" is not in the sample's text. @3",
      "line 6: wording (style): "True" is not in the sample's text. @0",
      "line 5: layout (style): A blank line stands between the rows of a board, where the sample has none. @0",
      "line 3: layout (style): The row "* * *" is not drawn as in the sample. @0",
      "line 3: layout (style): The covered board is not drawn before the first pick.",
    ]
  `);
});
