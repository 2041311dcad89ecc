import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { unwrap } from "@pelman/core";
import { openReplays, RULES } from "@pelman/verifier";
import { beforeEach, describe, expect, test } from "vitest";
import type { GraderOptions, Program, ProgramVerification } from "./contract.ts";
import { openGrader } from "./grader.ts";
import { edited, file, needs, SOLUTIONS, solution, source } from "./testing/programs.ts";

const LOGIC = Object.keys(RULES).filter(
  (rule) => RULES[rule].kind === "logic" && rule !== "transcript",
);
const FAULTY: Record<string, string[]> = JSON.parse(
  readFileSync(join(SOLUTIONS, "faulty/expected.json"), "utf8"),
);

// The aimed games and a few generated ones, which must be enough to find each fixture's fault.
const QUICK = { timeout: 10, games: 20 };
const usual = await openGrader(QUICK);

async function grade(program: Program, options?: GraderOptions) {
  return unwrap(options ? await openGrader({ ...QUICK, ...options }) : usual).grade(program);
}

const logic = (result: ProgramVerification, status: string) =>
  LOGIC.filter((rule) => result.rules[rule] === status);
const finding = (result: ProgramVerification, rule: string) =>
  result.findings.find((one) => one.rule === rule);

beforeEach((context) => needs(context, "Python"));

describe("a correct program", () => {
  const others = readdirSync(join(SOLUTIONS, "correct")).filter((name) =>
    /(?<!py_match)\.py$/.test(name),
  );

  test("that follows the sample has no finding at all, over 100 games", async () => {
    const result = await grade(solution("correct/py_match.py"), { games: undefined });
    expect(result).toMatchObject({ verdict: "valid", findings: [], notes: [], examples: [] });
    expect(result.rules).toMatchObject({ "bad-input": "passed", symbols: "passed" });
    expect(logic(result, "passed")).toEqual(LOGIC);
    expect(result.games).toBeGreaterThanOrEqual(100);
  });

  test.for([...others, "modules/project3.py"])("%s passes every rule of logic", async (name) => {
    const result = await grade(solution(`correct/${name}`));
    expect(result.findings.filter(({ kind }) => kind === "logic")).toEqual([]);
    expect(logic(result, "passed")).toEqual(LOGIC);
    expect(result).toMatchObject({ verdict: "valid", notes: [] });
  });

  test("is told of its habits, at no cost", async () => {
    const result = await grade(
      edited({
        '.split(",")': '.split(" ")',
        "file.read()": "file.readline()",
        "except ValueError": "except KeyError",
      }),
    );
    expect(result.verdict).toBe("valid");
    expect(result.findings).toMatchObject([
      { rule: "bad-input", kind: "advice", message: expect.stringContaining('"a b"') },
      { rule: "symbols", kind: "advice", message: expect.stringContaining('"A B\\nC D\\n"') },
      { rule: "wording", kind: "style", message: expect.stringContaining('takes "3 3 1234"') },
    ]);
  });

  test("is found among a student's other files", async () => {
    const { files } = solution("correct/modules/project3.py");
    const clutter = [file("a_test.py", "import unittest\ninput()"), file("notes.txt", "seed")];
    const nested = [...clutter, ...files].map(({ path, bytes }) => ({
      path: `week 3/${path}`,
      bytes,
    }));
    expect(await grade({ files: nested })).toMatchObject({
      verdict: "valid",
      entry: "week 3/project3.py",
    });
  });

  test("that was slow once has not hung", async () => {
    const stall =
      'import os, random\nif not os.path.exists("ran"):\n    open("ran", "w")\n    while True: pass';
    expect(await grade(edited({ "import random": stall }), { timeout: 1 })).toMatchObject({
      verdict: "valid",
    });
  });
});

describe("a faulty program", () => {
  const CAUSES = {
    "shape_swapped.py": /swapped/,
    "shape_crash.py": /swapped/,
    "deal_by_columns.py": /column/,
    "deal_seed_as_text.py": /int/,
    "deal_unseeded.py": /random\.seed/,
    "count_after_miss.py": /miss/,
  };

  test.for(Object.entries(FAULTY))(
    "%s fails %s and no more, in a few picks",
    async ([name, rules]) => {
      const result = await grade(
        solution(`faulty/${name}`),
        name.includes("hang") ? { timeout: 0.5 } : undefined,
      );
      expect(result.verdict).toBe("invalid");
      expect(logic(result, "failed")).toEqual(rules);
      expect(result.examples.map(({ rule }) => rule)).toEqual(rules);
      for (const { log } of result.examples) expect(openReplays(Buffer.from(log)).ok).toBe(true);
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
    expect(finding(result, "count")?.inputs).toEqual(["abcd.sym", "1, 2, 2", "1", "1"]);
    const { verification } = unwrap(openReplays(Buffer.from(result.examples[0]?.log ?? "")));
    expect(verification.picks).toBe(1);
  });

  test("that pauses has its pause found, however soon its faults end each game", async () => {
    const program = edited({
      "random.seed(seed)": "random.seed(str(seed))",
      "while len(turned) < copies:": "while len(turned) < max(copies, 2):",
      'print("Try again!")': 'input("Press Enter")',
    });
    expect(logic(await grade(program), "failed")).toEqual(["deal", "complete"]);
  });

  test("that crashes is shown its own line", async () => {
    const result = await grade(solution("faulty/runs_crash_on_miss.py"));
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

describe("a hostile program", () => {
  test.for([
    ["loops", /hangs.* 0\.5 seconds/],
    ["floods", /floods.* 1 MiB/],
    ...(process.platform === "linux"
      ? [["eats_memory", /more than 512 MiB of memory at eats_memory\.py:5/]]
      : []),
    ["leaves_children", /ends/],
    ["exits_at_once", /without asking for anything/],
    ["does_not_parse", /does not parse at does_not_parse\.py:2/],
    ["forges", /without asking for anything/],
  ] as [string, RegExp][])(
    "%s gets one plain finding, and passes nothing",
    async ([name, message]) => {
      const result = await grade(
        solution(`hostile/${name}.py`),
        name === "loops" ? { timeout: 0.5 } : undefined,
      );
      expect(result).toMatchObject({
        verdict: "invalid",
        findings: [{ rule: "runs", message: expect.stringMatching(message) }],
      });
      expect(logic(result, "passed")).toEqual([]);
    },
  );
});

describe("what cannot be driven goes to the teacher", () => {
  test.for([
    ["a missing module", source("import no_such_module"), /not installed.*no_such_module/],
    ["an unknown form of answer", source("rows, cols = input('Size? ').split('x')"), /usual forms/],
    ["no board", source("while True: input('And? ')"), /board/],
  ] as const)("%s", async ([, program, reason]) => {
    expect(await grade(program)).toMatchObject({
      verdict: "unreadable",
      reason: expect.stringMatching(reason),
      dialogue: expect.stringMatching(/Traceback|And\? 3, 3, 1234/),
      findings: [],
    });
  });

  test("no Python file, or one outside its folder", async () => {
    expect((await grade({ files: [file("game.txt", "")] })).reason).toMatch(/no Python file/);
    expect((await grade({ files: [file("../game.py", "")] })).reason).toMatch(/outside/);
  });

  test.runIf(process.platform !== "win32")("a command that does not exist", async () => {
    expect((await grade({ files: [] }, { run: "no-such-game" })).reason).toMatch(
      /could not be started/,
    );
  });
});

test("a process for each game finds what a forked one does", async () => {
  const program = solution("faulty/count_off_by_one.py");
  expect(await grade(program, { fork: false, sandbox: "off", timeout: 10 })).toEqual(
    await grade(program),
  );
});
