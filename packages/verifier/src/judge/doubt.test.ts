import { describe, expect, test } from "vitest";
import { charged, lines, logOf, OPENING, outline, START, session } from "../testing/logs.ts";
import { runStudent, type Session, type Student } from "../testing/student.ts";
import { verify } from "../verify.ts";

const ALPHABET = [..."ABCDEFGHIJKLMNOPQRSTUVWXYZ"];
const FRUIT = ["🍎", "🍇", "❤️"];
const PETS = ["cat", "dog", "emu"];
const NO_PROMPTS = { first: "", next: "", count: "{n} remaining" };
const TOTALS = { first: "Card: ", next: "Card: ", count: "{s}: found {u}, total {t}" };
const SIGN = { first: "> ", next: "> " };
const GLUED = { next: "Guess another {s}, left: {n}" };

/** Judges a student's log. Without `changes`, the board is `D A A / A A A / A C B`. */
function judge(student: Student, typed: string, changes: Partial<Session> = {}) {
  const { symbols = [..."ABCD"] } = changes;
  const verification = verify(logOf(student, typed, changes), { symbols });
  return { ...verification, charged: charged(verification).map(({ rule }) => rule) };
}

describe("no second rule is charged", () => {
  test("for picking a found card that an undrawn miss may have covered", () => {
    const student = { faults: ["coversFound", "noRedraw"] } as const;
    const board = { rows: 5, cols: 2, seed: "3" };
    const { charged, rules } = judge(student, "2 2, 4 1, 2 1, 1 1, 4 1, 1 1", board);
    expect(charged).not.toContain("repick");
    expect(rules.cover).not.toBe("passed");
  });

  test("for a wrong card that was ignored, before a re-pick", () => {
    const student = { faults: ["mirrorsPicks"], redrawsOnRefusal: true } as const;
    const board = { rows: 5, cols: 2, seed: "2236", symbols: PETS };
    expect(judge(student, "2 2, 4 2, 2 2", board).charged).toEqual(["reveal"]);
  });

  test("for a true total, after a re-pick spoilt another round's", () => {
    const student = { faults: ["repickCounts"], words: TOTALS } as const;
    const typed = "1 2, 1 2, 1 3, 1 1, 1 2, 1 2";
    expect(judge(student, typed).charged).not.toContain("count");
  });

  test("for a miss that was none, since a re-pick had ended the round", () => {
    const student = { faults: ["repickCounts"], words: TOTALS } as const;
    const typed = "1 1, 2 4, 3 3, 4 5, 5 3, 1 2, 2 3, 2 3, 2 5, 3 2, 4 1, 3 4";
    expect(judge(student, typed, { rows: 5, cols: 5, seed: "4568" }).charged).toEqual(["repick"]);
  });

  test("for a re-pick that only sounds wrong, where an earlier wrong count explains the rest", () => {
    const words = { first: "> ", next: "> ", count: "Remaining: {n}", found: "" };
    const student = { faults: ["keepsMissedPicks"], words, debug: { onRow: "a row" } } as const;
    const found = "1 1, 1 2, 3 2, 5 3, 1 3, 2 2, 4 1, 4 2";
    const typed = `${found}, 2 1, 3 1, 2 1, 2 3, 4 3, no idea, 5 1, 5 2, 1 1, 3 1`;
    expect(judge(student, typed, { rows: 5, cols: 3, seed: "9851" }).charged).toEqual(["count"]);
  });

  test("for a missed card that is picked again, where neither deal nor covering shows", () => {
    const student = { faults: ["noRedraw", "otherSeed"] } as const;
    const board = { rows: 4, cols: 5, seed: "5599", symbols: ALPHABET };
    expect(judge(student, "4 4, 3 4, 2 1, 4 1, 2 1", board).charged).toEqual(["deal", "redraw"]);
  });

  test("for a card that seems up only because a round went on unseen", () => {
    const student = { faults: ["singleGoesOn", "noRedraw"], words: TOTALS } as const;
    expect(judge(student, "1 1, 1 2, 1 1").charged).not.toContain("repick");
  });

  test("for a group that a re-pick had ended early, however much later that shows", () => {
    const words = { first: "Wo? ", next: "Wo? ", count: "Noch {n} von {s}", found: "Found {s}" };
    const student = { faults: ["repickCounts", "noRedraw"], words } as const;
    const typed = "2 3, 2 5, 1 5, 1 5, 2 1, 2 2, 2 3, 1 1, 2 4";
    const { charged } = judge(student, typed, { rows: 2, cols: 5, seed: "1" });
    expect(charged).toEqual(["redraw", "repick"]);
  });

  test("for a copy that was never seen, of a symbol that was later found", () => {
    const student = { faults: ["otherSeed", "noRedraw"] } as const;
    const board = { rows: 5, cols: 3, seed: "7665", symbols: ALPHABET };
    expect(judge(student, "5 1, 3 3, 3 3, 5 2, 3 2", board).charged).toEqual(["deal", "redraw"]);
  });

  test("for a wrong card that is picked again, after a round that went on unseen", () => {
    const student = { faults: ["singleGoesOn", "noRedraw"], words: TOTALS } as const;
    const { charged, doubts } = judge(student, "1 1, 1 2, 1 2");
    expect([charged, doubts.complete]).toEqual([[], "suspect"]);
  });

  test("for a first pick whose prompt seldom names the card that turns up", () => {
    const words = { first: "enter postion to guess ", next: "match {s}, remaining {n} " };
    const student = { faults: ["mirrorsPicks"], words, debug: { onPick: "{r} {c}" } } as const;
    const board = { rows: 3, cols: 5, seed: "8093", symbols: [..."xy"] };
    expect(judge(student, "1 1, 3 3, 2 3, 1 2, 3 3, 1 1", board).charged).not.toContain("shape");
  });

  test("for a miss whose pick is lost in a prompt that no board ever bore out", () => {
    const words = { first: "enter postion to guess ", next: "match {s}, remaining {n} " };
    const student = { faults: ["coversFound", "hidesWrongCard"], words } as const;
    const board = { rows: 5, cols: 2, seed: "3973", symbols: ALPHABET };
    const { charged, doubts } = judge(student, "2 1, 1 2, 2 2, 1 1, 3 1", board);
    expect([charged, doubts.cover]).toEqual([[], "suspect"]);
  });

  test("for a single that was covered only as the wrong card of an undrawn miss", () => {
    const student = { faults: ["otherSeed", "noRedraw"], redrawsOnRefusal: true } as const;
    const board = { rows: 5, cols: 3, seed: "0", symbols: ALPHABET };
    const typed = "3 1, 4 2, 2 1, 2 1, 1 3, 3 1";
    expect(judge(student, typed, board).charged).toEqual(["deal", "redraw"]);
  });

  test("for a wrong card that is picked again, after a round that only sounded over", () => {
    const words = { first: "Pick {p}:\n", next: "Pick {p}, {n} more to go:\n" };
    const student = { faults: ["keepsMissedPicks", "noRedraw"], words } as const;
    const typed = "1 2, 1 1, 2 4, 1 3, 2 3, 1 4, 1 3, 2 5, 2 1, 1 5, 1 5";
    const board = { rows: 2, cols: 5, seed: "9986", symbols: FRUIT };
    expect(judge(student, typed, board).charged).toEqual(["redraw", "count"]);
  });

  test("on a board of another size that is drawn again for nonsense", () => {
    const words = { first: "Guess:", next: "Guess another {s}, left: {n}" };
    const student = { faults: ["transposed"], words, redrawsOnRefusal: true } as const;
    const board = { rows: 5, cols: 3, seed: "3523", symbols: [..."xy"] };
    const { charged, findings } = judge(student, "what, 3 2, 5 1, 4 3, 5 1, 2 2, 2 3, 3 1", board);
    expect(charged).toEqual(["shape"]);
    expect(findings.find(({ rule }) => rule === "shape")?.boards?.shown).toHaveLength(3);
  });
});

describe("a correct program has no fault", () => {
  const ruled = { layout: "ruled", debug: { onRow: "drew a row" } } as const;

  test("where a debug line parts two columns' labels from their board", () => {
    const board = { rows: 5, cols: 2, seed: "5" };
    const { charged, picks } = judge({ ...ruled, words: NO_PROMPTS }, "2 2, 3 1, 1 1", board);
    expect([charged, picks]).toEqual([[], 3]);
  });

  test("where such labels join a message, and the board below them is cut", () => {
    const student = { ...ruled, joinsMessages: true, words: { miss: "Nope." } };
    const log = logOf(student, "1 1, 2 2", { rows: 5, seed: "661", symbols: FRUIT, file: "f.sym" });
    const cut = log.slice(0, log.indexOf("4 |", log.indexOf("Nope.")));
    expect(charged(verify(cut))).toEqual([]);
  });

  test("where a log stops at the number of a row, below a count that is a bare number", () => {
    const words = { first: "Where?\n", next: "Where?\n", count: "{n}" };
    const log = logOf({ words, layout: "labelled", redrawsOnRefusal: true }, "1 2, 1 3, 2 1, 2 1");
    const cut = `${log.slice(0, log.lastIndexOf("1 . A A") + 2)}\nIt works.\n`;
    expect(charged(verify(cut))).toEqual([]);
  });

  test("where a pick that is like the columns' labels parts two new symbols", () => {
    const words = { first: "Where?\n", next: "Where?\n", count: "{n} more" };
    const board = { rows: 2, cols: 2, seed: "9450", symbols: PETS, file: "f.sym" };
    const log = logOf({ words, layout: "labelled" }, "1 1, 2 2, 1 2, 1 2, 2 2", board);
    expect(outline(verify(log))).toBe("valid 5");
  });

  test("where the rows of a cut board could stand in for one with a new word", () => {
    const student = { cover: "■", redrawsOnRefusal: true, words: SIGN };
    const board = { rows: 2, cols: 2, seed: "9676", symbols: PETS, file: "f.sym" };
    const log = logOf(student, "1 1, 2 1, what", board);
    expect(charged(verify(log.slice(0, log.lastIndexOf("■ ■"))))).toEqual([]);
  });

  test("where its piped indexes pass for a covered board of two cards", () => {
    const words = { file: "Symbols from?", first: "Where?\n" };
    const student = { words, cover: "?", debug: { onPick: "{r} {c}" } };
    const board = { rows: 1, cols: 2, seed: "5736", symbols: PETS };
    const { stdout, input } = runStudent(student, session("1 1, 1 2", board));
    expect(charged(verify(stdout, { input, symbols: PETS }))).toEqual([]);
  });

  test("where it is piped, and a first row with an unknown symbol joins a prompt", () => {
    const student = { words: { ...TOTALS, refused: "No", miss: "", again: "" } };
    const board = { rows: 2, cols: 4, seed: "58", file: "f.sym" };
    const { stdout, input } = runStudent(student, session("1 1, 1 1, 1 4, 2 1", board));
    expect(verify(stdout, { input }).reason).toContain("--symbols");
    expect(outline(verify(stdout, { input, symbols: [..."ABCD"] }))).toBe("valid 3");
  });

  test("where two refusals pass for a board with nothing between its cells", () => {
    const student = { layout: "fused", words: { refused: "No" } } as const;
    const board = { rows: 2, cols: 2, seed: "42387", symbols: ALPHABET };
    const { charged, picks } = judge(student, "1 1, 1 1, what, 1 2", board);
    expect([charged, picks]).toEqual([[], 2]);
  });

  test("where such refusals are piped, among whole boards", () => {
    const student = { layout: "fused", words: { refused: "No", first: "Where?\n" } } as const;
    const board = { rows: 4, cols: 2, seed: "0", symbols: ALPHABET };
    const typed = "what, what, 9 9, what, 1 1, 4 2, 1 2, 2 1, 2 2, 3 1, 3 2, 4 1";
    const { stdout, input } = runStudent(student, session(typed, board));
    expect(outline(verify(stdout, { input, symbols: ALPHABET }))).toBe("valid won 8");
  });

  test("where its messages have as many words as a numbered row", () => {
    const words = {
      first: "Zeile und Spalte? ",
      next: "Zeile und Spalte? ",
      count: "Noch {n} von {s}",
    };
    const student = { words, layout: "named", countFirst: true, redrawsOnRefusal: true } as const;
    const typed = "1 2, 2 2, 1 2, 9 9, what, what, 2 1";
    const { findings, picks } = verify(
      logOf(student, typed, { rows: 2, cols: 2, seed: "2", file: "f.sym" }),
    );
    expect([findings.filter(({ kind }) => kind === "logic"), picks]).toEqual([[], 4]);
  });
});

describe("a rule does not pass", () => {
  test("if another deal, which the seen cards fit by chance, would explain a fault", () => {
    const board = { rows: 4, cols: 4, seed: "1" };
    const typed = "1 1, 1 2, 1 3, 1 4, 2 1, 2 2, 2 3, 2 4";
    expect(judge({}, typed, board).rules.deal).toBe("passed");
    expect(judge({ faults: ["countsOneMore"] }, typed, board).doubts.deal).toBe("suspect");
    const more = `${typed}, 3 1, 3 2, 3 3, 3 4`;
    expect(judge({ faults: ["countsOneMore"] }, more, board).rules.deal).toBe("passed");
  });

  test("if the only found card is picked again after an undrawn miss", () => {
    const board = { rows: 4, cols: 4, seed: "9", symbols: ALPHABET };
    const { doubts } = judge({ faults: ["coversFound", "noRedraw"] }, "2 3, 3 4, 4 2, 2 3", board);
    expect(doubts.cover).toBe("suspect");
  });

  test("if a missed card is refused last, by a program that also hides wrong cards", () => {
    const student = { faults: ["barsMissedCards", "hidesWrongCard"] } as const;
    const typed = "1 2, 1 1, 1 1, 3 2, 3 3, 1 3, 2 1, 2 2, 2 3, 3 1, 1 2";
    const { charged, doubts } = judge(student, typed);
    expect([charged, doubts.cover]).toEqual([["reveal"], "suspect"]);
  });

  test("if the indexes of a re-pick name the card that turns up next", () => {
    const words = { first: "enter postion to guess ", next: "match {s}, remaining {n} " };
    const student = { faults: ["mirrorsPicks"], words, debug: { onPick: "{r} {c}" } } as const;
    const board = { cols: 2, seed: "9640", symbols: [..."xy"] };
    expect(judge(student, "2 2, 3 2, 2 2, 1 1", board).rules.reveal).not.toBe("passed");
  });

  test("if the only total that gives the count is the pick's column", () => {
    const student = {
      faults: ["neverCounts"],
      words: TOTALS,
      debug: { onPick: "{r} {c}" },
    } as const;
    const board = { rows: 4, cols: 5, seed: "977", symbols: PETS };
    expect(judge(student, "3 5, 1 5", board).rules.count).not.toBe("passed");
  });

  test("if a re-pick takes a bare count to what is by chance its row", () => {
    const words = { first: "Where?\n", next: "Where?\n", count: "{n}" };
    const student = { faults: ["otherSeed", "repickCounts"], words } as const;
    const typed = "2 3, 2 1, 3 1, 4 2, 1 1, 1 1, 2 3, 2 2, 3 3";
    expect(judge(student, typed, { rows: 4, seed: "4314" }).rules.repick).not.toBe("passed");
  });

  test.each(["No", ""])("if a last pick is met with %j and no board", (refused) => {
    const student = { faults: ["barsMissedCards"], words: { ...NO_PROMPTS, refused } } as const;
    expect(judge(student, "1 2, 1 1, 1 2").doubts.cover).toBe("suspect");
  });

  test.each(["No", ""])(
    "if, after %j, a second pick may be what turned the only card",
    (refused) => {
      const student = { faults: ["fromZero"], words: { ...NO_PROMPTS, refused } } as const;
      expect(judge(student, "2 2, 1 1", { rows: 2, cols: 2 }).rules.reveal).not.toBe("passed");
    },
  );

  test("if a last pick only brings the prompt again", () => {
    const words = { first: "> ", next: "> ", count: "Remaining: {n}" };
    const { doubts } = judge({ faults: ["barsMissedCards"], words }, "1 2, what, 1 1, 1 2");
    expect(doubts.cover).toBe("suspect");
  });

  test("if the pick of a hidden wrong card is lost in the prompt's own number", () => {
    const words = { first: "Guess:", next: "Guess another {s}, left: {n}" };
    const board = { rows: 2, cols: 4, seed: "3455", symbols: PETS };
    const result = judge({ faults: ["hidesWrongCard"], words }, "2 4, 9 9, 1 1, 1 2", board);
    expect(result.rules.reveal).not.toBe("passed");
    expect(result.charged).not.toContain("complete");
  });

  test("if that pick is one less than the debug line above it", () => {
    const debug = { onBoard: "last {r} {c}" };
    const student = {
      faults: ["hidesWrongCard"],
      words: NO_PROMPTS,
      countFirst: true,
      debug,
    } as const;
    const board = { rows: 3, cols: 4, seed: "9997", symbols: PETS };
    expect(judge(student, "1 2, 3 3, 1 1", board).charged).not.toContain("complete");
  });

  test("if a count was wrong at a turn that is in doubt", () => {
    const faults = ["countsOnAfterMiss", "countsOneMore"] as const;
    const student = { faults, words: NO_PROMPTS, debug: { onBoard: "last {r} {c}" } };
    const board = { rows: 2, cols: 4, seed: "7554", symbols: ALPHABET };
    expect(judge(student, "2 2, 2 4, 2 2, 1 2, 2 4", board).rules.count).not.toBe("passed");
  });

  test.each(["{n} left", "{n}"])("if %j, one over, less a debug number is the count", (count) => {
    const words = { next: "Next: ", count };
    const student = { faults: ["countsOneMore"], words, debug: { onPick: "[{r}, {c}]" } } as const;
    const board = { rows: 2, cols: 3, seed: "1314", symbols: FRUIT };
    expect(judge(student, "2 1, 2 3, 1 3", board).rules.count).not.toBe("passed");
  });

  test("if the only number that is the count at one turn is the pick's column", () => {
    const style = { words: { found: "Found {s}" }, debug: { onPick: "DEBUG {r} {c}" } };
    const student = { ...style, faults: ["countsOnSquare"] } as const;
    const board = { rows: 2, cols: 3, seed: "1" };
    expect(judge(student, "1 1, 2 2, 2 3, 1 2", board).doubts.count).toBe("unclear");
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

  test("if a re-pick may have opened a round that only an unseen copy would keep open", () => {
    const board = { rows: 4, cols: 3, seed: "5", symbols: ALPHABET };
    const { doubts } = judge(
      { faults: ["repickStartsRound", "otherSeed"] },
      "1 3, 1 3, 3 1",
      board,
    );
    expect(doubts.repick).toBe("suspect");
  });

  test("if a re-pick brings the first count that the program ever tells", () => {
    const words = { ...SIGN, count: "Remaining: {n}" };
    const { doubts } = judge({ faults: ["repickStartsRound"], words }, "1 1, 1 1");
    expect(doubts.repick).toBe("suspect");
  });

  test("if the second of two lines that may be picks was ignored", () => {
    const board = { rows: 2, cols: 5, seed: "8350", symbols: [..."xy"] };
    const { doubts } = judge({ faults: ["mirrorsPicks"], words: GLUED }, "2 2, 9 9, 2 5", board);
    expect(doubts.reveal).toBe("suspect");
  });

  test("if a line that seems off the board turns a card up, and may have been another's pick", () => {
    const board = { rows: 4, cols: 3, seed: "2035", symbols: PETS };
    const { doubts } = judge({ faults: ["mirrorsPicks"], words: GLUED }, "1 1, 3 1, 2 2", board);
    expect(doubts.reveal).toBe("suspect");
  });

  test("if a later line may be what turned each card up", () => {
    const student = { faults: ["fromZero"], words: NO_PROMPTS } as const;
    const board = { rows: 2, cols: 3, seed: "5412" };
    expect(judge(student, "2 3, 1 2, 2 2, 1 1", board).rules.reveal).not.toBe("passed");
  });

  test("if the last card may have been a miss", () => {
    const student = { faults: ["singleGoesOn", "noRedraw"], words: SIGN } as const;
    const typed = "2 1, 1 4, 1 1, 1 3, 1 2, 2 4, 2 3, 2 2";
    expect(judge(student, typed, { rows: 2, cols: 4, seed: "5417" }).doubts.complete).toBe(
      "suspect",
    );
  });

  test("if a last turn gets to its prompt with no count", () => {
    const words = { ...SIGN, count: "Remaining: {n}", found: "" };
    const student = { faults: ["otherSeed", "keepsMissedPicks"], words } as const;
    const board = { rows: 3, cols: 2, seed: "9", symbols: ALPHABET };
    expect(judge(student, "3 2, 1 2, 2 2, 2 1, 1 1, 3 1", board).doubts.count).toBe("suspect");
  });

  test("if nonsense was all that a program without prompts seemed to ask with", () => {
    const student = { faults: ["barsMissedCards"], words: { ...NO_PROMPTS, refused: "" } } as const;
    expect(judge(student, "what, 1 2, 1 1, 1 2").doubts.cover).toBe("suspect");
  });

  test("if a last miss only brings the same board again", () => {
    const student = { faults: ["barsMissedCards"], words: SIGN, redrawsOnRefusal: true } as const;
    const board = { seed: "9993", symbols: PETS };
    expect(judge(student, "3 1, 1 3, 1 2, 3 1", board).doubts.cover).toBe("suspect");
  });

  test("if it would explain a second fault of a rule that is charged", () => {
    const student = { faults: ["barsMissedCards", "hidesWrongCard"] } as const;
    const board = { rows: 4, cols: 2, seed: "4", symbols: [..."xy"] };
    expect(judge(student, "3 1, 1 1, 2 1, 1 2, 2 1", board).doubts.cover).toBe("suspect");
  });

  test("if re-picks are typed right against a count that falls below zero", () => {
    const student = { faults: ["repickCounts"], words: GLUED, redrawsOnRefusal: true } as const;
    const board = { rows: 2, cols: 2, seed: "4730", symbols: PETS };
    const { rules } = judge(student, "2 2, 2 1, 9 9, 2 1, 2 1, 9 9, 1 2, 1 1", board);
    expect(rules.repick).not.toBe("passed");
  });

  test("if a single card is gone before the next miss shows", () => {
    const student = { faults: ["singleGoesOn", "noRedraw"], words: TOTALS } as const;
    const board = { rows: 3, cols: 2, seed: "2689", symbols: ALPHABET };
    expect(judge(student, "3 2, 1 2, 2 2", board).doubts.complete).toBe("suspect");
  });
});

describe("a fault is still charged", () => {
  test("where a later row's symbols pass for labels", () => {
    const words = { first: "enter postion to guess " };
    const student = { faults: ["transposed"], words, redrawsOnRefusal: true } as const;
    const typed = "what, 3 2, 9 9, 4 1, 2 2, 4 2, 2 1, 3 1, 1 2, what, 1 1";
    const board = { rows: 4, cols: 2, seed: "1", symbols: ALPHABET };
    expect(judge(student, typed, board).charged).toEqual(["shape"]);
  });

  test("where later debug lines pass for a board of the right size", () => {
    const style = { words: NO_PROMPTS, layout: "nested", debug: { onPick: "[{r}, {c}]" } } as const;
    const student = { ...style, faults: ["transposed"] } as const;
    const board = { rows: 3, cols: 2, seed: "8474" };
    expect(judge(student, "3 2, 2 1, 1 2, 2 2", board).charged).toEqual(["shape"]);
  });

  test("where the pick before a crash is the start of the columns' labels", () => {
    const student = { faults: ["crashesOnMiss"], layout: "labelled" } as const;
    expect(judge(student, "3 1, 1 2", { seed: "1" }).charged).toEqual(["runs"]);
  });

  test("where the pick before a crash is all of the columns' labels", () => {
    const student = { faults: ["crashesOnMiss"], layout: "labelled" } as const;
    const board = { cols: 2, seed: "1", symbols: PETS };
    expect(judge(student, "1 1, 1 2", board).charged).toEqual(["runs"]);
  });

  test("where the last prompt has a count below zero", () => {
    const words = { next: "{s}はあと{n}枚です：" };
    const student = { faults: ["countsOnAfterMiss", "singleGoesOn"], words } as const;
    const typed = "2 1, 2 4, 1 4, 1 2, 2 4, 2 3, 2 1, 1 1, 1 3, 2 5, 2 2, 1 5";
    const { rules } = judge(student, typed, { rows: 2, cols: 5, seed: "8912", symbols: PETS });
    expect([rules.win, rules.complete]).not.toContain("passed");
  });
});

describe("another language's crash", () => {
  const java = (error: string) => `Exception in thread "main" ${error}¦at Main.main(Main.java:31)`;
  const rulesAfter = (typed: string, report: string) =>
    verify(lines(`${OPENING}¦Pick: 1 1¦D . .¦. . .¦Pick: ${typed}¦${report}¦`)).rules;

  test.each([
    java("java.lang.ArrayIndexOutOfBoundsException: Index 3"),
    "terminate called after throwing an instance of 'std::out_of_range'",
    "Segmentation fault (core dumped)",
  ])("fails runs: %s", (report) => {
    expect(rulesAfter("1 2", report).runs).toBe("failed");
  });

  test("is only advice after nonsense, and no fault once the input runs out", () => {
    const mistyped = rulesAfter("x", java("java.util.InputMismatchException"));
    expect([mistyped.runs, mistyped["bad-input"]]).toEqual(["passed", "failed"]);
    expect(rulesAfter("", java("java.util.NoSuchElementException")).runs).toBe("passed");
  });

  test.each([java("java.io.FileNotFoundException: abcd.sym"), "Segmentation fault"])(
    "gets no mark if it may come of a missing symbol file: %s",
    (report) => {
      expect(verify(lines(`${START}¦${report}¦`)).verdict).toBe("unreadable");
    },
  );
});

test.each([SIGN, { first: "enter a position ", next: "enter a position " }])(
  "a word typed at $first is a step of its own, and leaves no doubt",
  (prompts) => {
    const words = { ...prompts, count: "Remaining: {n}" };
    const { doubts, rules } = judge({ words, redrawsOnRefusal: true }, "1 2, 1 3, what, 1 3, 2 1");
    expect([doubts, rules["bad-input"]]).toEqual([{}, "passed"]);
  },
);

test("a deal of which too few cards were shown says so, and is no doubt", () => {
  const { untested, doubts } = judge({}, "1 1");
  expect(untested.deal).toMatch(/^Too few cards were shown/);
  expect(doubts).toEqual({});
});
