import { describe, expect, test } from "vitest";
import { charged, logOf } from "../testing/logs.ts";
import type { Session, Student } from "../testing/student.ts";
import { verify } from "../verify.ts";

const ALPHABET = [..."ABCDEFGHIJKLMNOPQRSTUVWXYZ"];
const FRUIT = ["🍎", "🍇", "❤️"];
const NO_PROMPTS = { first: "", next: "", count: "{n} remaining" };
const TOTALS = { first: "Card: ", next: "Card: ", count: "{s}: found {u}, total {t}" };

/** Judges a student's log. Without `changes`, the board is `D A A / A A A / A C B`. */
function judge(student: Student, typed: string, changes: Partial<Session> = {}) {
  const { symbols = [..."ABCD"] } = changes;
  const verification = verify(logOf(student, typed, changes), { symbols });
  return { ...verification, charged: charged(verification).map(({ rule }) => rule) };
}

describe("no second rule is charged", () => {
  test("for a wrong card that was ignored, before a re-pick", () => {
    const student = { faults: ["mirrorsPicks"], redrawsOnRefusal: true } as const;
    const board = { rows: 5, cols: 2, seed: "2236", symbols: ["cat", "dog", "emu"] };
    expect(judge(student, "2 2, 4 2, 2 2", board).charged).toEqual(["reveal"]);
  });

  test("for a true total, after a re-pick spoilt another round's", () => {
    const student = { faults: ["repickCounts"], words: TOTALS } as const;
    const typed = "1 2, 1 2, 1 3, 1 1, 1 2, 1 2";
    expect(judge(student, typed).charged).not.toContain("count");
  });

  test("for a missed card that is picked again, where neither deal nor covering shows", () => {
    const student = { faults: ["noRedraw", "otherSeed"] } as const;
    const board = { rows: 4, cols: 5, seed: "5599", symbols: ALPHABET };
    expect(judge(student, "4 4, 3 4, 2 1, 4 1, 2 1", board).charged).toEqual(["deal", "redraw"]);
  });
});

describe("a rule does not pass", () => {
  test.each(["No", ""])("if a last pick is met with %j and no board", (refused) => {
    const student = { faults: ["barsMissedCards"], words: { ...NO_PROMPTS, refused } } as const;
    expect(judge(student, "1 2, 1 1, 1 2").doubts.cover).toBe("suspect");
  });

  test.each(["{n} left", "{n}"])("if %j, one over, less a debug number is the count", (count) => {
    const words = { next: "Next: ", count };
    const student = { faults: ["countsOneMore"], words, debug: { onPick: "[{r}, {c}]" } } as const;
    const board = { rows: 2, cols: 3, seed: "1314", symbols: FRUIT };
    expect(judge(student, "2 1, 2 3, 1 3", board).rules.count).not.toBe("passed");
  });

  test("if a re-pick's row stands where the count would", () => {
    const words = { first: "guess ", next: "match {s}, remaining {n} " };
    const board = { rows: 2, cols: 2, seed: "9992", symbols: [..."xy"] };
    const { rules } = judge({ faults: ["neverCounts"], words }, "1 2, 1 2", board);
    expect(rules.count).not.toBe("passed");
  });

  test("if a wrong card is shown alone after a re-pick", () => {
    const student = { faults: ["repickMisses", "noRedraw"], words: NO_PROMPTS } as const;
    expect(judge(student, "1 2, 1 2, 1 1").doubts.repick).toBe("suspect");
  });

  test("if a single card is gone before the next miss shows", () => {
    const student = { faults: ["singleGoesOn", "noRedraw"], words: TOTALS } as const;
    const board = { rows: 3, cols: 2, seed: "2689", symbols: ALPHABET };
    expect(judge(student, "3 2, 1 2, 2 2", board).doubts.complete).toBe("suspect");
  });
});
