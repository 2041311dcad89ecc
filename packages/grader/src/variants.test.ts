import { spawnSync } from "node:child_process";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { PYMATCH, type PyMatch, verify } from "@pelman/verifier";
import { describe, expect, test } from "vitest";
import type { Program } from "./contract.ts";
import { edited, needs, scratch } from "./testing/programs.ts";
import { charged, finding, grade, logic } from "./testing/verdicts.ts";

const PICK = "row, col = [int(word) - 1 for word in input(prompt).split()]";
const SIZE =
  'rows, cols, seed = [int(word) for word in input("Enter Row, Col, Seed: ").split(",")]';
const FILE = 'input("What is the symbol file name? ")';
const INDENT = "\n            ";

const FROM_ZERO = { "int(word) - 1": "int(word)" };
const OWN_DEAL = { "random.seed(seed)": "random.seed(seed * 7 + 1)" };
const LOSES_FOUND = { 'print("Try again!")': `print("Try again!")${INDENT}found.clear()` };

interface Case {
  readonly keys: Partial<PyMatch>;
  readonly edits: Record<string, string>;
  /** The sample's set-up, and the pick of a card, as they are typed. */
  readonly opening?: string[];
  readonly args?: string[];
  readonly pick?: (row: number, col: number) => string;
  /** The symbols of a program that has its own. No fault in piped output is charged without them. */
  readonly symbols?: string[];
}

const CASES: Record<string, Case> = {
  "positions from 0": { keys: { base: 0 }, edits: FROM_ZERO, pick: (r, c) => `${r - 1} ${c - 1}` },
  "the column, and then the row": {
    keys: { pick: ["{col}", "{row}"] },
    edits: { [PICK]: 'col, row = int(input(prompt + "Column: ")) - 1, int(input("Row: ")) - 1' },
    pick: (r, c) => `${c}\n${r}`,
  },
  "a letter for the column": {
    keys: { pick: ["{LETTER}{row}"] },
    edits: {
      [PICK]: `text = input(prompt) or "?"${INDENT}row, col = int(text[1:]) - 1, ord(text[0]) - 65`,
    },
    pick: (r, c) => `${"ABC"[c - 1]}${r}`,
  },
  "a letter for the row, on a line of its own": {
    keys: { pick: ["{letter}", "{col}"], base: 0 },
    edits: {
      [PICK]:
        'row, col = "abcdefghij".find(input(prompt + "Row: ") or "?"), int(input("Column: "))',
    },
    pick: (r, c) => `${"abc"[r - 1]}\n${c - 1}`,
  },
  "a card's number": {
    keys: { pick: ["{card}"] },
    edits: { [PICK]: "row, col = divmod(int(input(prompt)) - 1, len(board[0]))" },
    pick: (r, c) => `${3 * (r - 1) + c}`,
  },
  "other questions": {
    keys: { setup: ["Ada", "{seed}", "{cols}x{rows}", "{symbols}"] },
    edits: {
      [SIZE]:
        'print("Project 2"); input("Name? "); seed = int(input("Lucky number: ")); cols, rows = map(int, input("Size: ").split("x"))',
    },
    opening: ["Ada", "1234", "3x3", "abcd.sym"],
  },
  arguments: {
    keys: { setup: [], args: ["{symbols}", "{rows}", "{cols}", "{seed}"] },
    edits: {
      [SIZE]: "import sys; rows, cols, seed = map(int, sys.argv[2:])",
      [FILE]: "sys.argv[1]",
    },
    opening: [],
    args: ["abcd.sym", "3", "3", "1234"],
  },
  "any deal": { keys: { points: { deal: 0 } }, edits: OWN_DEAL },
  "any deal, with no seed or symbol file": {
    keys: { setup: ["{rows} {cols}"], points: { deal: 0 } },
    edits: {
      [SIZE]: 'rows, cols = map(int, input("Size: ").split()); seed = None',
      [`with open(${FILE}, encoding="utf-8") as file:`]: "if True:",
      "file.read().split()": '["X", "Y", "Z"]',
    },
    opening: ["3 3"],
    symbols: ["X", "Y", "Z"],
  },
};

/** Every card in turn, which shows the whole board and misses on the way. */
const SWEEP = [1, 2, 3].flatMap((col) => [1, 2, 3].map((row) => [row, col] as const));

/** What a program prints for some typed lines. With `echo`, they show as they would on a terminal. */
function outputOf({ files: [file] }: Program, args: string[], input: string, echo: boolean) {
  const cwd = scratch();
  const reader = `import random, sys
random.seed = lambda seed, real=random.seed: real(5 if seed is None else seed)
def input(prompt):
    print(prompt, end="")
    line = sys.stdin.readline()
    if not line: sys.exit()
    if ${echo ? "True" : "False"}: print(line, end="")
    return line.strip()
`;
  writeFileSync(join(cwd, "game.py"), reader + Buffer.from(file?.bytes ?? []));
  writeFileSync(join(cwd, "abcd.sym"), "A B C D");
  return spawnSync("python3", ["game.py", ...args], { cwd, input, encoding: "utf8" }).stdout;
}

describe.for(Object.entries(CASES))("%s", { timeout: 120_000 }, ([, variant]) => {
  const { keys, edits, opening = ["3, 3, 1234", "abcd.sym"], args = [] } = variant;
  const { pick = (row, col) => `${row} ${col}`, symbols } = variant;
  const assignment = { ...PYMATCH, ...keys };

  test("a correct program passes every rule", async (context) => {
    needs(context, "Python");
    const result = await grade(edited(edits), { assignment });
    expect(result).toMatchObject({ verdict: "valid", spoken: assignment });
    expect(logic(result, "untested")).toEqual([]);
    expect(result.findings.filter(({ kind }) => kind !== "style")).toEqual([]);
  });

  test("a fault is charged, and its example needs no assignment", async (context) => {
    needs(context, "Python");
    const result = await grade(edited({ ...edits, ...LOSES_FOUND }), { assignment });
    expect(charged(result)).toEqual(["cover"]);
    const replayed = verify(Buffer.from(result.examples[0]?.log ?? ""));
    expect(charged(replayed)).toEqual(["cover"]);
    expect(finding(replayed, "cover")?.message).toBe(finding(result, "cover")?.message);
  });

  test.for(args.length > 0 ? ["log"] : ["log", "piped output"])(
    "its %s is read",
    (form, context) => {
      needs(context, "Python");
      const input = `${[...opening, ...SWEEP.map(([row, col]) => pick(row, col))].join("\n")}\n`;
      const read = (program: Program) => {
        const output = outputOf(program, args, input, form === "log");
        if (form !== "log") return verify(Buffer.from(output), { assignment, input, symbols });
        return verify(Buffer.from(`$ python3 game.py ${args.join(" ")}\n${output}`), {
          assignment,
        });
      };
      const result = read(edited(edits));
      expect(result).toMatchObject({ verdict: "valid", picks: 9, games: 1 });
      expect(result.rules).toMatchObject({ deal: "passed", reveal: "passed", cover: "passed" });
      expect(result.doubts).toEqual({});
      const silent = read(edited({ ...edits, "copies - len(turned)": "copies" }));
      expect(charged(silent)).toEqual(["count"]);
    },
  );
});

describe("against an assignment that it does not follow", { timeout: 120_000 }, () => {
  test("counting from 1 is the fault, in the assignment's own numbers", async (context) => {
    needs(context, "Python");
    const result = await grade(edited({}), { assignment: { ...PYMATCH, base: 0 } });
    expect(charged(result)).toEqual(["reveal"]);
    expect(finding(result, "reveal")).toMatchObject({
      message: "The pick 1 2 turns up the card at 0 1 instead.",
      cause: "positions are counted from 1; the assignment counts them from 0.",
    });
  });

  test("Python's own deal is one of any", async (context) => {
    needs(context, "Python");
    const result = await grade(edited({}), { assignment: { ...PYMATCH, points: { deal: 0 } } });
    expect(result).toMatchObject({ verdict: "valid", findings: [] });
  });

  test("what a program speaks is an assignment that it passes", async (context) => {
    needs(context, "Python");
    const program = edited({
      ...OWN_DEAL,
      [PICK]: 'col, row = map(int, input(prompt).split(","))',
    });
    const { spoken } = await grade(program);
    expect(spoken).toMatchObject({ pick: ["{col},{row}"], base: 0, points: { deal: 0 } });
    expect(await grade(program, { assignment: spoken })).toMatchObject({ verdict: "valid" });
  });
});
