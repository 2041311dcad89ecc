import { expect, test } from "vitest";
import { PYMATCH } from "../assignment.ts";
import { Prompts } from "./picks.ts";

const SIZE = { rows: 1, cols: 4 };
const grid = (cells) => [[...cells]];

/** Gaps from lines parted by `¦`, where `{A...}` is a board. The first board is covered. */
function gapsOf(log, first = grid("....")) {
  let before = first ?? undefined;
  return log.split(/(?<=\})¦/).map((part) => {
    const [, text, cells] = /^(.*?)¦?(?:\{(.*)\})?$/.exec(part);
    const board = cells && { grid: grid(cells) };
    const gap = {
      text: text.split("¦").map((text) => ({ text })),
      before,
      board,
      upcoming: board && [board.grid],
    };
    before = board?.grid;
    return gap;
  });
}
const learn = (log) => new Prompts(gapsOf(log), SIZE, new Set("AB"), PYMATCH);

/** The columns picked in each gap. */
function picks(log, first?) {
  const gaps = gapsOf(log, first);
  const prompts = new Prompts(gaps, SIZE, new Set("AB"), PYMATCH);
  return gaps
    .map((gap) =>
      prompts
        .picksIn(gap)
        .typed.map(({ col }) => col)
        .join(""),
    )
    .join(" ");
}

test.each([
  // The kind of line that names the next card most often is the prompt; of equals, the first.
  ["go 1 1¦got 1 1¦{A...}¦go 1 1¦go 1 2¦got 1 2¦{AA..}", "1 12"],
  ["hint 1 1¦go 1 1¦{A...}¦hint 1 4¦go 1 2¦{AA..}¦hint 1 4¦go 1 3¦{AAA.}", "1 2 3"],
  ["hint 1 1¦go: 1 1¦{A...}¦hint 1 4¦on: 1 2¦{AA..}", "1 2"],
  ["go 1 1¦{A...}¦hint 1 3¦{A...}¦hint 1 3¦{A...}¦hint 1 2¦go 1 3¦hint 1 3¦{A.A.}", "1   3"],
  ["hint 1 1¦go 1 1¦{A...}¦hint 1 1¦go 1 2¦{AA..}¦hint 1 3¦go 1 3¦{AAA.}", "1 2 3"],
  ["at 1 1¦go: 1 1¦{A...}¦at 1 1¦on: 1 2¦{AA..}¦at 1 1¦on: 1 3¦{AAA.}", "1 2 3"],
  // A kind that misses as often as it hits is the program's own.
  ["hint 1 1¦{A...}¦hint 1 4¦go 1 2¦{AA..}", " 2"],
  ["hint 1 1¦{A...}¦hint 1 1¦go 1 2¦{AA..}¦hint 1 1¦go 1 3¦{AAA.}¦hint 1 1¦go 1 1", " 2 3 1"],
  // Prompts that begin and end alike are one kind.
  [
    "Please give a position now 1 1¦{A...}¦Please give a position anew 1 1¦Please give a position here 1 1",
    "1 1",
  ],
  ["go 1 1¦{A...}¦go¦1 1", "1 "],
  [
    "Enter position to guess, 2 remaining 1 4¦Enter position to guess: A 1 3¦Enter position to guess: 1 2¦go: 1 1¦{A...}",
    "421",
  ],
  // Where the wrong card turns up, the line that asks is taken.
  ["at 1 3¦go: 1 2¦{A...}", "2"],
  ["at 1 3¦in 1 2¦{A...}", "3"],
  ["dbg: 1 3¦{A...}", ""],
  ["go 1 1¦{A...}¦on: 1 4¦go 1 3¦{AA..}", "1 3"],
  ["at 1 4¦size: 9 9¦go: 1 2¦{....}¦go: 1 3¦{....}", "2 3"],
  ["x¦1 4¦y¦1 1¦{A...}¦at 1 4¦x¦1 2¦{AA..}", "41 2"],
  // Echoes of a pick.
  ["1 1¦{A...}¦1 1¦1 2¦1 2¦{AA..}", "1 12"],
  ["1 1¦{A...}¦1 1¦1 2¦1 1¦{AA..}", "1 12"],
  ["1 1¦{A...}¦1 1¦1 2¦1 3¦{AAA.}", "1 123"],
  ["go:¦1 1¦go:¦1 1¦{A...}", "11"],
  ["go 1 1¦go 1 1¦go 1 4¦{A...}", "114"],
  ["1 1¦{A...}¦1 1¦1 2¦{AA..}¦2 4¦1 3¦2 4¦1 2¦3 4¦1 3", "1 12 44243"],
  ["go 1 1¦{A...}¦go 2 4¦go 1 3", "1 43"],
  ["1 1¦{A...}¦2 4¦x¦1 3¦{A.A.}", "1 43"],
  // A digit that ends the prompt.
  ["go: 1 1¦{A...}¦left: 101 1¦left: 101 2¦{AA..}", "1 12"],
  ["go 1 1¦{A...}¦go 11 3¦go 1 2¦{AA..}", "1 32"],
  // A prompt that never had a hit.
  ["go 1 1¦{A...}¦at 9 9¦debug 1 3¦on 1 2¦{....}", "1 2"],
  ["go 1 1¦{A...}¦go 1 2¦{AB..}¦on: 1 3¦{....}", "1 2 "],
  ["go 1 1¦{A...}¦on: 1 2¦{A...}", "1 "],
  ["go 1 1¦{A...}¦at 1 4¦on: 1 1¦debug: 1 3¦on: 1 2", "1 2"],
])("%s", (log, expected) => {
  expect(picks(log)).toBe(expected);
});

test("before any board, a line is a pick only if it hits or nothing else does", () => {
  expect(picks("size: 1 4¦{A...}¦go 1 2¦{AA..}", null)).toBe(" 2");
  expect(picks("go: 1 4¦{A...}", null)).toBe("4");
  expect(picks("size: 1 4", null)).toBe("");
});

test("past the gaps that were studied, a new prompt is known by its hit", () => {
  const prompts = learn("go 1 1¦{A...}");
  const later = (log) => prompts.picksIn(gapsOf(log)[0]).typed.map(({ index }) => index);
  expect(
    ["at 1 2¦on: 1 2¦{.A..}", "x¦1 2¦{.A..}", "at 1 2¦{.A..}", "on: 1 2¦go 1 2¦{.A..}"].map(later),
  ).toEqual([[1], [1], [], [1]]);
});

test("a row of two digits is left whole if the board has it, or if no hit says otherwise", () => {
  const rowIn = (log, rows) => {
    const gaps = gapsOf(log);
    const prompts = new Prompts(gaps, { rows, cols: 4 }, new Set(), PYMATCH);
    return gaps.flatMap((gap) => prompts.picksIn(gap).typed).map(({ row }) => row);
  };
  expect(rowIn("go: 1 1¦{A...}¦go: 11 2¦go: 1 2¦{AA..}", 11)).toEqual([1, 11, 1]);
  expect(rowIn("go: 1 1¦{A...}¦go: 11 3¦go: 1 2¦{AA..}", 1)).toEqual([1, 11, 1]);
  expect(rowIn("go: 59 9¦go: 50 1¦go: 9 1¦go: 51 1¦{A...}", 1)).toEqual([9, 0, 9, 1]);
});

test("a glued digit goes back to the prompt", () => {
  const [gap] = gapsOf("left: 101 2¦{.A..}");
  expect(learn("left: 101 2¦{.A..}").picksIn(gap).typed).toMatchObject([
    { prompt: "left: 10", typed: "1 2", row: 1 },
  ]);
  const [bare] = gapsOf("11 2¦{.A..}");
  expect(learn("11 2¦{.A..}").picksIn(bare).typed).toMatchObject([{ row: 11 }]);
});

test("what follows a known prompt is its answer", () => {
  const prompts = learn("Find A: 1 1¦{A...}¦go on 1 2¦{AA..}¦Nice¦1 3¦{AAA.}¦left: 51 4¦{AAAA}");
  const lines = [
    "Find B:",
    "Find B: what",
    "go on",
    "go on then",
    "Nice",
    "left: 4x",
    "Enter position to go: q",
    "Enter position to go",
    "Note: q",
  ];
  expect(lines.map((text) => prompts.answerTo(text))).toEqual([
    "",
    "what",
    "",
    undefined,
    undefined,
    "x",
    "q",
    undefined,
    undefined,
  ]);
  expect(learn("> 1 1¦{A...}").answerTo(">")).toBeUndefined();
  const like = learn("Your move, please: 1 1¦{A...}¦Go: 1 2¦{AA..}");
  expect(
    ["Your move now: x", "Your move now", "My move: x"].map((text) => like.resembles(text)),
  ).toEqual([true, false, false]);
});
