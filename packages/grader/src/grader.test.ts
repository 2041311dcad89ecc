import { readdirSync } from "node:fs";
import { join } from "node:path";
import { unwrap } from "@pelman/core";
import { beforeEach, describe, expect, test } from "vitest";
import type { Glimpse } from "./contract.ts";
import { createGrader } from "./grader.ts";
import type { Host } from "./run/host.ts";
import { openHost } from "./run/node/host.ts";
import type { Session } from "./run/session.ts";
import { edited, FLAWLESS, file, needs, SOLUTIONS, solution, source } from "./testing/programs.ts";
import { finding, grade, LOGIC, logic, QUICK } from "./testing/verdicts.ts";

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

  test("is heard of game by game, as a faulty one is", async () => {
    const seenIn = async (path: string) => {
      const glimpses: Glimpse[] = [];
      const { games } = await grade(solution(path), { onGame: (one) => glimpses.push(one) });
      expect(glimpses).toHaveLength(games);
      const all = (key: "held" | "broken") => [...new Set(glimpses.flatMap((one) => one[key]))];
      return { held: all("held"), broken: all("broken") };
    };
    const held = expect.arrayContaining([...LOGIC]);
    expect(await seenIn("correct/py_match.py")).toEqual({ held, broken: [] });
    expect((await seenIn("faulty/count_after_miss.py")).broken).toEqual(["count"]);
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

  test.for([
    "count_as_found_and_total.py",
    "message_joins_board.py",
    "keeps_a_save_file.py",
    "own_signal_module/py_match.py",
  ])("%s is not marked down for its oddity", async (name) => {
    const result = await grade(solution(`awkward/${name}`));
    expect(logic(result, "passed")).toEqual(LOGIC);
    expect(result).toMatchObject({ verdict: "valid", notes: [] });
  });

  test("that counts in words leaves its count to the teacher", async () => {
    const result = await grade(solution("awkward/count_in_words.py"));
    expect(result.dialogue).toContain("quedan una");
    expect(result.verdict).toBe("valid");
    expect(logic(result, "passed")).toEqual(LOGIC.filter((rule) => rule !== "count"));
    expect(result.doubts).toEqual({ count: "unclear" });
    expect(result.untested.count).toMatch(/in words/);
  });

  test("that was slow once has not hung", async () => {
    const host = unwrap(await openHost({}));
    const hang: Session = {
      next: async () => ({ output: "", state: { kind: "hung" } }),
      stop: async () => {},
    };
    let runs = 0;
    const install: Host["install"] = (files, entry) => {
      const runner = host.install(files, entry);
      return {
        start: (options) => ([1, 8].includes(++runs) ? hang : runner.start(options)),
        close: () => runner.close(),
      };
    };
    const result = await createGrader({ ...host, install }, QUICK).grade(edited({}));
    expect(runs).toBeGreaterThan(8);
    expect(result).toMatchObject({ verdict: "valid", findings: [] });
  });
});

describe("what costs no points", () => {
  test.for([
    ["asks_for_wrong_symbol.py", /says "Enter position to guess that matches P,.*round is for Q/],
    ["swapped_messages.py", /says "You have found all of the P", but it is a miss/],
  ] as const)("%s is quoted its false sentence", async ([name, message]) => {
    const result = await grade(solution(`awkward/${name}`));
    expect(result.verdict).toBe("valid");
    expect(result.findings.find(({ code }) => code === "false-sentence")).toMatchObject({
      kind: "advice",
      message: expect.stringMatching(message),
    });
  });

  test("a program that keeps the first letter of each symbol is told so", async () => {
    const result = await grade(
      edited({ "file.read().split()": "[s[0] for s in file.read().split()]" }),
    );
    expect(result).toMatchObject({
      verdict: "valid",
      findings: [{ rule: "symbols", cause: expect.stringContaining("first letter") }],
    });
  });

  test.for([
    ['" ".join(cards) + "\\n"', /^A blank line stands between the rows/],
    ['"\\t".join(cards)', /^A tab stands between the cards/],
  ] as const)("a row printed as %s has the difference named", async ([row, message]) => {
    const result = await grade(edited({ '" ".join(cards)': row }));
    expect(finding(result, "layout")?.message).toMatch(message);
  });

  test("wording is judged alike under every seed, even where only some games show it", async () => {
    const program = edited({
      'print("Try again!")': 'print("Again!" if len(board) == 5 else "Try again!")',
    });
    const results = await Promise.all([0, 1, 2].map((seed) => grade(program, { seed, games: 30 })));
    expect(results.map(({ rules }) => rules.wording)).toEqual(["passed", "passed", "passed"]);
  });
});

describe("a program that will not start for its author is told why", () => {
  const notebook = (count: string) => `{\n "cells": [{ "execution_count": ${count} }]\n}`;

  test.for([
    ["a cp1252 comment", Buffer.from(`# Zo\xeb\n${FLAWLESS}`, "latin1"), /not saved as UTF-8/],
    ["UTF-16", Buffer.from(`\ufeff${FLAWLESS}`, "utf16le"), /saved as UTF-16/],
    ["curly quotes", FLAWLESS.replace('"Try again!"', "“Try again!”"), /curly quotes/],
    ["a notebook that was run", notebook("1"), /Jupyter notebook/],
    ["a notebook that was not", notebook("null"), /Jupyter notebook/],
    ["no call of main", FLAWLESS.replace("    main()", "    pass"), /main\(\) is defined/],
  ] as const)("%s", async ([, text, cause]) => {
    expect(await grade(source(text))).toMatchObject({
      verdict: "invalid",
      findings: [{ rule: "runs", cause: expect.stringMatching(cause) }],
    });
  });

  test("a file named random.py, even where Python has loaded its own already", async () => {
    const result = await grade(source(FLAWLESS, "random.py"));
    const said = result.verdict === "valid" ? result.notes[0] : finding(result, "runs")?.cause;
    expect(said).toMatch(/"import random" finds the program itself.*rename it/);
  });
});

describe("a hostile program", () => {
  test.for([
    ["loops", /hangs.* 0\.5 seconds/],
    ["floods", /floods.* 1 MiB/],
    ...(process.platform === "linux"
      ? [["eats_memory", /more than 512 MiB of memory at eats_memory\.py:5/]]
      : []),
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

  test.for([
    ["another_game.py", /does not play as this assignment does/],
    ["letter_picks.py", /none of the usual ways of typing a position/],
  ] as const)("%s", async ([name, reason]) => {
    expect(await grade(solution(`awkward/${name}`))).toMatchObject({
      verdict: "unreadable",
      reason: expect.stringMatching(reason),
      dialogue: expect.stringContaining(". . ."),
      findings: [],
    });
  });

  test("one that asks and then ends, which may be a refusal", async () => {
    expect(await grade(solution("hostile/leaves_children.py"))).toMatchObject({
      verdict: "unreadable",
      reason: expect.stringMatching(/^The program ends before it draws a board/),
    });
  });

  test("a window, or the want of its toolkit", async () => {
    expect(await grade(source("import tkinter\ntkinter.Tk()"))).toMatchObject({
      verdict: "unreadable",
      reason: expect.stringMatching(/opens a window|not installed.*tkinter/),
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
