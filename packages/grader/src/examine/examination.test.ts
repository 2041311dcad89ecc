import { readFileSync } from "node:fs";
import { join } from "node:path";
import { unwrap } from "@pelman/core";
import { openReplays, type Rule, verify } from "@pelman/verifier";
import { beforeEach, describe, expect, test } from "vitest";
import type { Program, ProgramVerification } from "../contract.ts";
import { edited, file, needs, SOLUTIONS, solution, source } from "../testing/programs.ts";
import { gradeSimulated } from "../testing/students.ts";
import { charged, finding, grade, logic } from "../testing/verdicts.ts";

const FAULTY: Record<string, Rule[]> = JSON.parse(
  readFileSync(join(SOLUTIONS, "faulty/expected.json"), "utf8"),
);

const AWKWARD = [
  "counts_not_restored.py",
  "fixed_file_name.py",
  "never_compared.py",
  "one_digit_positions.py",
  "positions_from_zero.py",
];

const fixedName = readFileSync(join(SOLUTIONS, "awkward/fixed_file_name.py"), "utf8");
const ASKS_FOR_FILE = 'open(input("What is the symbol file name? ")';

/** Every faulty program that more than one test looks at. */
const PROGRAMS: Record<string, Program> = {
  ...Object.fromEntries(Object.keys(FAULTY).map((name) => [name, solution(`faulty/${name}`)])),
  ...Object.fromEntries(AWKWARD.map((name) => [name, solution(`awkward/${name}`)])),
  "always opens abcd.sym": source(fixedName.replace("symbols.txt", "abcd.sym")),
  "always opens its own file": {
    entry: "game.py",
    files: [file("game.py", fixedName), file("symbols.txt", "S T U V")],
  },
  "opens a folder on C:": edited({
    [ASKS_FOR_FILE]: ASKS_FOR_FILE.replace("open(", String.raw`open("C:\\Users\\ada\\" + `),
  }),
  "opens a file on C: unasked": edited({
    [ASKS_FOR_FILE]: String.raw`open(r"C:\Users\ada\abcd.sym"`,
  }),
  "counts with one size for both": edited({
    "sum(line.count(symbol) for line in board)":
      "sum(board[r][c] == symbol for r in range(len(board)) for c in range(len(board)))",
  }),
  "drops a round's second pick": edited({
    "    turned = [(row, col)]\n": "    turned = [(row, col)]\n    dropped = False\n",
    "        turned.append(":
      "        if not dropped:\n            dropped = True\n            continue\n        turned.append(",
  }),
  "keeps its picks after a miss": edited({
    "def play_round(": "picks = []\n\n\ndef play_round(",
    "    turned = [(row, col)]\n": "    turned = [(row, col)]\n    picks.append((row, col))\n",
    "while len(turned)": "while len(picks)",
    "copies - len(turned)": "copies - len(picks)",
    "        turned.append(": "        picks.append((row, col))\n        turned.append(",
    "    found.extend(turned)\n": "    found.extend(picks)\n    picks.clear()\n",
  }),
  "deals its own board, and finds too soon": edited({
    "random.seed(seed)": "random.seed()",
    "while len(turned) < copies": "while len(turned) < copies - 1",
  }),
  "leaves a miss up": edited({
    '            print("Try again!")\n            show(board, found)\n':
      '            print("Try again!")\n            found.extend(turned)\n',
  }),
  "miscounts in colour": edited({
    '" ".join(cards)': String.raw`"\x1b[31m" + " ".join(cards) + "\x1b[0m\a"`,
    "Enter Row": String.raw`\x1b]0;PyMatch\a\x1b[2JEnter Row`,
    "left = copies - len(turned)": "left = copies",
  }),
};

const results = new Map<string, Promise<ProgramVerification>>();

/** Grades one of `PROGRAMS`, the first time that it is asked for. */
function graded(name: string): Promise<ProgramVerification> {
  // Blame can go wrong on a game that only a full search reaches.
  const effort = name in FAULTY ? undefined : { games: undefined };
  const options = name.includes("hang") ? { timeout: 0.5 } : effort;
  const result = results.get(name) ?? grade(PROGRAMS[name], options);
  results.set(name, result);
  return result;
}

beforeEach((context) => needs(context, "Python"));

describe("a faulty program", () => {
  const CAUSES = {
    "shape_swapped.py": /swapped/,
    "shape_crash.py": /one of the board's sizes/,
    "deal_by_columns.py": /column/,
    "deal_seed_as_text.py": /int/,
    "deal_unseeded.py": /random\.seed/,
    "count_after_miss.py": /miss/,
  };

  test.for(Object.entries(FAULTY))(
    "%s is charged %s and no more, in a few picks",
    async ([name, rules]) => {
      const result = await graded(name);
      expect(result.verdict).toBe("invalid");
      expect(charged(result)).toEqual(rules);
      for (const rule of rules)
        expect(finding(result, rule)?.inputs?.slice(2).length).toBeLessThanOrEqual(4);
      if (name in CAUSES) expect(finding(result, rules[0])?.cause).toMatch(CAUSES[name]);
    },
  );

  test("has a fault of long games shrunk, and the same way at a regrade", async () => {
    const late = edited({
      "left = copies - len(turned)": "left = copies - len(turned) + (len(found) > 4)",
    });
    const [first, second] = await Promise.all([1, 2].map(() => grade(late, { games: 50 })));
    expect(finding(first, "count")?.inputs).toHaveLength(2 + 6);
    expect(second).toEqual(first);
  });

  test("that deals at random and skips blank lines is not taken to pause", async () => {
    const program = edited({
      "random.seed(seed)": "random.seed()",
      "input(prompt).split()": "(input(prompt) or input()).split()",
      "left = copies - len(turned)": "left = copies",
    });
    const { findings } = await grade(program);
    expect(findings.map(({ rule }) => rule)).toEqual(["deal", "count"]);
    expect(findings.flatMap(({ inputs }) => inputs)).not.toContain("");
  });

  test("that asks for row and column apart still leaves a log that shows its fault", async () => {
    const text = readFileSync(join(SOLUTIONS, "correct/recursive.py"), "utf8");
    const result = await grade(source(text.replace("(rest, karten[0])", "(rest + 1, karten[0])")));
    expect(finding(result, "count")?.inputs).toEqual(["abcd.sym", "1, 3, 2", "1", "1", "1", "2"]);
    const { verification } = unwrap(openReplays(Buffer.from(result.examples[0]?.log ?? "")));
    expect(verification).toMatchObject({ picks: 2, rules: { count: "failed" } });
  });

  test("that pauses has its pause found, however soon its faults end each game", async () => {
    const program = edited({
      "random.seed(seed)": "random.seed(str(seed))",
      "while len(turned) < copies:": "while len(turned) < max(copies, 2):",
      'print("Try again!")': 'input("Press Enter")',
    });
    expect(charged(await grade(program))).toEqual(["deal", "complete"]);
  });

  test("that crashes is shown its own line", async () => {
    const result = await graded("runs_crash_on_miss.py");
    expect(finding(result, "runs")).toMatchObject({
      message: expect.stringMatching(
        /runs_crash_on_miss\.py:\d+, `prnt\("Try again!"\)`, with NameError/,
      ),
      inputs: [
        expect.stringMatching(/^1, 3, \d+$/),
        "abcd.sym",
        expect.any(String),
        expect.any(String),
      ],
      symbols: ["A", "B", "C", "D"],
    });
  });
});

describe("a fault that would spoil every game is charged once, and played around", () => {
  test.for([
    ["positions_from_zero.py", "reveal", /counted from 0/],
    ["fixed_file_name.py", "deal", /opens "symbols\.txt"/],
    ["always opens abcd.sym", "deal", /opens "abcd\.sym"/],
    ["always opens its own file", "deal", /opens "symbols\.txt"/],
    ["opens a folder on C:", "deal", /opens "C:\\Users\\ada\\/],
    ["opens a file on C: unasked", "deal", /opens "C:\\Users\\ada\\/],
  ] as const)("%s", async ([name, rule, cause]) => {
    const result = await graded(name);
    expect(logic(result, "failed")).toEqual([rule]);
    expect(logic(result, "untested")).toEqual([]);
    const { message, cause: named } = finding(result, rule);
    expect(`${message} ${named}`).toMatch(cause);
  });
});

describe("one bug costs once, and hides nothing", () => {
  test("counts that a miss does not restore", async () => {
    const result = await graded("counts_not_restored.py");
    expect(logic(result, "failed")).toEqual(["count", "complete"]);
    expect(charged(result)).toHaveLength(1);
    expect(finding(result, charged(result)[0])?.cause).toMatch(/after a miss/);
  });

  test("cards that are never compared", async () => {
    const result = await graded("never_compared.py");
    expect(charged(result)).toEqual(["cover"]);
    expect(finding(result, "cover")).toMatchObject({
      code: "miss-taken-as-match",
      message: expect.stringMatching(/wrong card.*taken as a match/),
    });
  });

  test("positions that are read a character at a time", async () => {
    const result = await graded("one_digit_positions.py");
    expect(charged(result)).toEqual(["runs"]);
    expect(finding(result, "runs")).toMatchObject({
      inputs: ["10, 10, 1", expect.any(String), "10 1"],
      cause: expect.stringContaining("two digits"),
    });
  });

  test("one size used for both", async () => {
    const result = await graded("counts with one size for both");
    expect(charged(result)).toHaveLength(1);
    const [root] = charged(result);
    expect(finding(result, root)?.cause).toMatch(/one of the board's sizes is used for both/);
    expect(finding(result, "count")?.follows).toBe(root);
    expect(finding(result, "complete")?.follows).toBe(root);
  });

  test("a second pick that is neither shown nor compared", async () => {
    const result = await graded("drops a round's second pick");
    expect(charged(result)).toEqual(["reveal"]);
    expect(result.rules.shape).toBe("passed");
    expect([result.rules.complete, result.rules.win]).not.toContain("passed");
  });

  test("a list of picks that a miss does not empty", async () => {
    const result = await graded("keeps its picks after a miss");
    expect(logic(result, "failed")).toEqual(expect.arrayContaining(["count", "complete", "win"]));
    expect(charged(result)).toHaveLength(1);
  });

  test("a missed card that is drawn with the round's symbol is no fault of the deal", async () => {
    const mixed =
      "show([[c if (y, x) in found else symbol for x, c in enumerate(line)] for y, line in enumerate(board)], found + turned)";
    const result = await grade(
      edited({
        'time:")\n            show(board, found + turned)': `time:")\n            ${mixed}`,
      }),
    );
    expect(logic(result, "failed")).toEqual(["reveal"]);
    expect(result.rules.deal).toBe("passed");
    const { rules } = verify(new TextEncoder().encode(result.examples[0]?.log));
    expect([rules.reveal, rules.deal]).toEqual(["failed", "passed"]);
  });

  test("a re-pick that is refused only once", async () => {
    const once = 'print("That card is already face up.")\n            up = []';
    const result = await grade(edited({ 'print("That card is already face up.")': once }), {
      games: 1,
    });
    expect(charged(result)).toEqual(["repick"]);
  });

  const TERSE = { first: "Your move (like 1 1)> ", next: "Need {s}. {n} left> " };
  const BRIEF = { first: "> ", next: "> ", count: "Remaining: {n}", win: "YOU WON" };

  test.for([
    ["countsOnSquare", "keepsMissedPicks", { words: TERSE }, ["count", "runs"]],
    ["winsEarly", "keepsMissedPicks", { words: BRIEF }, ["count", "win"]],
    ["neverCounts", "repickCounts", {}, ["count", "repick"]],
    ["coversFound", "winsOnSquare", {}, ["cover", "win"]],
    ["neverCovers", "noRedraw", { words: BRIEF, redrawsOnRefusal: true }, ["cover"]],
  ] as const)(
    "%s beside %s costs only the rules that are to blame",
    async ([one, other, style, rules]) => {
      const student = { ...style, faults: [one, other] };
      expect(charged(await gradeSimulated(student, [], { games: 30 }))).toEqual(rules);
    },
  );

  test("a game that never ends does not part a wrong count from the rounds that it spoils", async () => {
    const words = { first: "", next: "", count: "{n} remaining", found: "Found {s}" };
    const silent = { miss: "", again: "", refused: "" };
    const faults = ["neverWins", "pairsOnly"] as const;
    const student = { words: { ...words, ...silent }, pauses: true, faults };
    expect(charged(await gradeSimulated(student, [], { games: 30 }))).toEqual(["complete", "win"]);
  });

  test("a total that is wrong after a miss, and at first equals the count", async () => {
    const words = { first: "Card: ", next: "Card: ", count: "{s}: found {u}, total {t}" };
    const debug = { onBoard: "last {r} {c}" };
    const student = { words, debug, faults: ["countsOnAfterMiss"] } as const;
    expect(charged(await gradeSimulated(student, [], { games: 30 }))).toEqual(["count"]);
  });

  test("such a total does not pass where a fault of covering keeps it from being proven", async () => {
    const words = { first: "Card: ", next: "Card: ", count: "{s}: found {u}, total {t}" };
    const debug = { onPick: "row={r} col={c}", onBoard: "last {r} {c}" };
    const student = { words, debug, faults: ["countsOnAfterMiss", "barsMissedCards"] } as const;
    expect((await gradeSimulated(student, [], { games: 30 })).rules.count).not.toBe("passed");
  });

  test("a re-pick that looks wrong is in doubt, though another bug has the same effect", async () => {
    const words = { first: "Card: ", next: "Card: ", count: "{s}: found {u}, total {t}" };
    const faults = ["singleGoesOn", "repickCounts"] as const;
    const student = { words: { ...words, found: "Found {s}" }, faults };
    const result = await gradeSimulated(student, [], { games: 30 });
    expect(charged(result)).toEqual(["complete"]);
    expect(result.doubts).toEqual({ repick: "suspect" });
  });

  test("so it is where that bug needs a large group, as the re-pick's effect does", async () => {
    const words = { first: "Card: ", next: "Card: ", count: "{s}: found {u}, total {t}" };
    const student = { words, faults: ["countsOneMore", "repickCounts"] } as const;
    const result = await gradeSimulated(student, [], { games: 30 });
    expect(charged(result)).toEqual(["count"]);
    expect(result.doubts).toEqual({ repick: "suspect" });
  });

  test("a re-pick is in doubt if a fault that is put down to the count shows only after one", async () => {
    const faults = ["neverCounts", "repickCounts"] as const;
    const student = { words: { found: "Congratulations!" }, faults };
    const result = await gradeSimulated(student, [], { games: 30 });
    expect(charged(result)).toEqual(["count"]);
    expect(result.doubts).toEqual({ repick: "suspect" });
  });

  test("rows that are not drawn are still played", async () => {
    expect(logic(await graded("shape_crash.py"), "failed")).toEqual(["shape", "runs"]);
  });

  test("a board of its own does not hide a group that is found too soon", async () => {
    const result = await graded("deals its own board, and finds too soon");
    expect(charged(result)).toEqual(["deal", "complete"]);
  });

  test("a miss that is left up, on a board that is drawn", async () => {
    const result = await graded("leaves a miss up");
    expect(charged(result)).toEqual(["cover"]);
    expect(logic(result, "untested")).toEqual([]);
  });
});

describe.for(Object.keys(PROGRAMS))("the saved examples of %s", (name) => {
  test("show the same faults to verify, as plain text", async () => {
    const result = await graded(name);
    expect(result.examples.map(({ rule }) => rule)).toEqual(logic(result, "failed"));
    for (const { rule, log } of result.examples) {
      expect(finding(verify(Buffer.from(log)), rule)?.code).toBe(finding(result, rule).code);
      expect(log).not.toMatch(/[^\n\t\P{Cc}]/u);
    }
  });

  test("hold each board that a finding says was shown", async () => {
    const result = await graded(name);
    for (const { rule, log } of result.examples) {
      const shown = finding(result, rule).boards?.shown ?? [];
      expect(log.replace(/\s/g, ""), rule).toContain(shown.flat().join(""));
    }
  });

  test("replay, and end at the fault", async () => {
    const result = await graded(name);
    for (const { rule, log } of result.examples) {
      const { replays, verification } = unwrap(openReplays(Buffer.from(log)));
      // A board that differs from run to run needs several cards to be sure of showing that.
      if (/each run deals/.test(finding(result, rule).cause ?? "")) continue;
      expect(finding(verification, rule)?.at?.frame, rule).toBe(replays[0].frames - 1);
    }
  });
});
