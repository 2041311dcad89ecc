import {
  checkSetup,
  deal,
  decodeText,
  formatTranscript,
  ProblemError,
  Table,
  unwrap,
} from "@pelman/core";
import { describe, expect, test } from "vitest";
import { notesOf } from "../export/labels.ts";
import { marked } from "../testing/judgements.ts";
import { fixture, submissionOf } from "../testing/uploads.ts";
import { assessRecordings } from "./recordings.ts";
import { summarise } from "./summary.ts";

const log = (name) => fixture(`logs/${name}`);
const markOf = (files, points) => marked(assessRecordings(submissionOf(files), {}), points);

describe("logs", () => {
  test("the sample is flagged, and earns nothing for the rule that it never reaches", () => {
    expect(markOf({ "run.txt": log("sample-run.txt") })).toMatchObject({
      verdict: "valid",
      basis: "logs",
      score: 90,
      maxScore: 100,
      untestedPoints: 10,
      rules: { repick: "untested" },
      sample: true,
    });
    expect(notesOf(markOf({ a: log("sample-run.txt") }))).toEqual([
      expect.stringContaining("copy"),
    ]);
  });

  test("a rule passes if any log reaches it, and fails if any breaks it", () => {
    const mark = markOf({ a: log("refused-picks.txt"), b: log("fault-count-off-by-one.txt") });
    expect(mark).toMatchObject({ verdict: "invalid", score: 90, untestedPoints: 0, games: 2 });
    expect(mark.findings.find(({ rule }) => rule === "count").file).toBe("class/ada/b");
  });

  test("the rubric sets the points, for style too", () => {
    const mark = markOf({ a: log("style-reworded.txt") }, { wording: 5, deal: 0.1, shape: 0.2 });
    expect(mark).toMatchObject({ verdict: "valid", score: 65.3, maxScore: 80.3 });
    expect(mark.sample).toBeUndefined();
  });

  test("piped output is read with the input file of its name", () => {
    const files = { "run.out": log("sample-run.stdout"), "run.input": log("sample-run.input") };
    expect(markOf(files)).toMatchObject({ verdict: "valid", games: 1 });
  });

  test("the symbol file beside a log decides its deal", () => {
    const run = decodeText(log("sample-run.txt")).replace("abcd.sym", "../mine.sym");
    expect(markOf({ run, "mine.sym": "A B C D" }).rules.deal).toBe("passed");
    expect(markOf({ run, "mine.sym": "B A D C" }).rules.deal).toBe("failed");
  });

  test("what cannot be read is named, and is never a 0", () => {
    expect(markOf({ "run.pdf": "%PDF-1.7" })).toMatchObject({
      verdict: "unreadable",
      score: null,
      reason: expect.stringMatching(/^run\.pdf: .*PDF.*text/),
    });
    const beside = markOf({ "run.pdf": "%PDF-1.7", "run.txt": log("refused-picks.txt") });
    expect(beside).toMatchObject({ score: 100, notes: [expect.stringContaining("run.pdf")] });
  });

  test("a class's figures leave blank marks out", () => {
    const names = [
      "refused-picks.txt",
      "sample-run.txt",
      "fault-count-off-by-one.txt",
      "not-a-game.txt",
    ];
    const summary = summarise(names.map((name) => markOf({ a: log(name) })));
    expect(summary).toMatchObject({
      submissions: 4,
      blank: 1,
      average: { mean: 88.3, median: 90 },
    });
    expect(summary.spread.slice(-3)).toEqual([1, 0, 2]);
    expect(summary.mostFailed[0]).toMatchObject({
      rule: "count",
      charged: 1,
      costless: 0,
      counts: true,
    });
  });
});

describe("play", () => {
  /** A game of two pairs, whose par is 8/3 rounds. */
  function transcript({ misses, pairs, cols = 2 }) {
    const setup = unwrap(checkSetup({ deal: "pairs", rows: 2, cols, seed: "1" }));
    const { cards } = deal(setup);
    const cells = [...cards.keys()].sort((a, b) => cards[a] - cards[b]);
    const table = new Table({ setup });
    for (let miss = 0; miss < misses; miss++)
      for (const cell of cells.slice(1, 3)) table.pick(cell);
    for (const cell of cells.slice(0, 2 * pairs)) table.pick(cell);
    return formatTranscript(table.transcript);
  }

  test.each([
    [{ misses: 0, pairs: 2 }, {}, 100],
    [{ misses: 2, pairs: 2 }, {}, 90],
    [{ misses: 0, pairs: 1 }, {}, 35],
    [{ misses: 0, pairs: 0 }, {}, 0],
    [{ misses: 2, pairs: 2 }, { found: 4, par: 6 }, 8],
  ])("%j under %j scores %d", (game, points, score) => {
    const mark = markOf({ "game.jsonl": transcript(game) }, points);
    expect(mark).toMatchObject({ verdict: "valid", basis: "play", score, untestedPoints: 0 });
  });

  test("new points need only the judgement, which is plain data", () => {
    const read = assessRecordings(submissionOf({ a: transcript({ misses: 2, pairs: 2 }) }), {});
    expect(marked(JSON.parse(JSON.stringify(read)), { found: 4, par: 6 }).score).toBe(8);
  });

  test("several games get their mean", () => {
    const [won, half] = [2, 1].map((pairs) => transcript({ misses: 0, pairs }));
    expect(markOf({ a: won + half, b: half })).toMatchObject({ score: 56.67, games: 3 });
  });

  test("a win that is too lucky keeps its mark, and is noted", () => {
    const notesOn = (game) => markOf({ a: transcript(game) }).notes.join();
    expect(notesOn({ misses: 0, pairs: 20, cols: 20 })).toMatch(/30 of 30 points.*luck is unusual/);
    expect(notesOn({ misses: 0, pairs: 2 })).not.toContain("luck");
  });

  test("an edited transcript scores 0", () => {
    const edited = transcript({ misses: 1, pairs: 2 }).replace('"miss"', '"found"');
    expect(markOf({ edited })).toMatchObject({ verdict: "invalid", score: 0, maxScore: 100 });
  });
});

describe("what is left out", () => {
  const assess = (files, options = {}) => assessRecordings(submissionOf(files), options);
  const pdfs = (count) =>
    Object.fromEntries([..."abcdefg"].slice(0, count).map((name) => [`${name}.pdf`, "%PDF-1.7"]));
  const setup = unwrap(checkSetup({ deal: "pairs", rows: 2, cols: 2, seed: "1" }));
  const game = formatTranscript(new Table({ setup }).transcript);

  test("a transcript beside a log is", () => {
    expect(assess({ a: log("refused-picks.txt"), game })).toMatchObject({
      basis: "logs",
      games: 1,
      leftOut: undefined,
      notes: [expect.stringMatching(/^The logs set the mark/)],
    });
  });

  test("a transcript alone is judged by PyMatch's rules, whatever the assignment", () => {
    const assignment = { game: "pairs" };
    const played = assess({ game }, { assignment });
    expect([played.basis, played.game, played.notes]).toEqual(["play", undefined, []]);
    expect(assess({ a: fixture("pairs-logs/plain-grid.txt") }, { assignment }).game).toBe("pairs");
  });

  test.each([
    [4, /^d\.pdf was left out/],
    [5, /^2 more files could not be read either\.$/],
  ])("of %d unreadable files, the first few are named", (count, last) => {
    const { leftOut, notes } = assess({ run: log("refused-picks.txt"), ...pdfs(count) });
    expect([leftOut, notes.length]).toEqual([count, 4]);
    expect(notes.at(-1)).toMatch(last);
  });

  test("symbol files and typed lines are not missed", () => {
    const files = { run: log("refused-picks.txt"), "a.sym": "A B", "b.input": "1 1" };
    expect(assess(files).notes).toEqual([]);
  });

  test.each([
    [{}, /^There is no log, transcript or program here\.$/],
    [{ "a.sym": "A B" }, /^a\.sym: /],
    [{ ada: "%PDF-1.7" }, /^(?!ada)\w.*PDF/],
    [pdfs(2), /^a\.pdf: .*\. b\.pdf: /],
  ])("with no recording, that is the reason: %#", (files, reason) => {
    expect(assess(files).reason).toMatch(reason);
  });

  test("a file that fails as it is read is named", () => {
    const failing = (error) => () => {
      const item = {
        kind: "file",
        name: "a",
        path: "a",
        size: 1,
        chunks() {
          throw error;
        },
      };
      return assessRecordings({ ...submissionOf({}), files: [{ name: "a", item }] }, {}).reason;
    };
    expect(failing(new ProblemError({ code: "zip", message: "Damaged." }))()).toBe("a: Damaged.");
    expect(failing(new RangeError("Ours"))).toThrow(RangeError);
  });
});

describe("several logs", () => {
  test("are flagged if one is the sample", () => {
    expect(markOf({ a: log("refused-picks.txt"), b: log("sample-run.txt") }).sample).toBe(true);
  });

  test("each have their notes under their own name", () => {
    const a = log("symbol-file-missing.txt");
    const [note] = markOf({ a }).notes;
    expect(note).toContain("symbol");
    expect(markOf({ a, b: log("refused-picks.txt") }).notes).toEqual([`a: ${note}`]);
  });
});

test("a log that shows what was typed does not need the input file beside it", () => {
  const mark = markOf({ "run.txt": log("refused-picks.txt"), "run.input": "9 9 9" });
  expect(mark.score).toBe(100);
});
