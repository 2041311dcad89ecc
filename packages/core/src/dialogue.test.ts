import { expect, test } from "vitest";
import { cellAt, formatPosition, parsePosition } from "./cell.ts";
import {
  DIALOGUE,
  formatFaces,
  formatOutcome,
  formatPrompt,
  formatSetupAnswer,
  formatView,
  parseSetupAnswer,
} from "./dialogue.ts";
import { startGame } from "./game.ts";
import { unwrap } from "./result.ts";
import { Table } from "./table.ts";
import { fixture, setupOf } from "./testing/fixtures.ts";

test("the dialogue is the course's sample run", () => {
  const [first, , ...picks] = String(fixture("logs/sample-run.input")).trim().split("\n");
  const game = startGame(setupOf(unwrap(parseSetupAnswer(first))));
  let output = DIALOGUE.setup + DIALOGUE.symbolFile + formatView(game);
  for (const pick of picks) {
    output += formatPrompt(game);
    output += formatOutcome(game, game.pick(cellAt(game, parsePosition(pick))));
  }
  expect(output).toBe(String(fixture("logs/sample-run.stdout")));
  expect(formatSetupAnswer(setupOf())).toBe(first);
});

test("a refused pick gets one line, and no board", () => {
  const game = startGame(setupOf({ cols: 4 }));
  game.pick(0);
  expect(formatOutcome(game, game.pick(0))).toBe("That card is already face up.\n");
  expect(formatOutcome(game, game.pick(12))).toBe(
    "That is off the board: rows go from 1 to 3, and columns to 4.\n",
  );
});

test.each(["12, 30, -7", "12,30,-7", " 12 30  -7 ", "+12 ,30 -7", "12, 30, -7,"])(
  "%j sets up a game",
  (text) => {
    expect(unwrap(parseSetupAnswer(text))).toEqual({ rows: 12, cols: 30, seed: "-7" });
  },
);

test("a seed after a comma may have spaces", () => {
  expect(unwrap(parseSetupAnswer("1, 2, two words")).seed).toBe("two words");
});

test.each([
  ["", "answer", "as in 3, 3, 1234"],
  ["3, 3", "answer", "as in"],
  ["3, 3, 1, 2", "answer", "as in"],
  ["x3, 3, 1", "answer", "as in"],
  ["3, 3x, 1", "answer", "as in"],
  ["0, 3, 1", "size", "not 0"],
  ["3, 2.25, 1", "size", "not 2.25"],
  ["3, 3,", "seed", "is empty"],
])("%j does not", (text, code, message) => {
  expect(parseSetupAnswer(text).problem).toMatchObject({
    code,
    message: expect.stringContaining(message),
  });
});

test("a position is two integers, apart by spaces or a comma", () => {
  for (const text of ["10 21", " 10,21 ", "10 , 21", "+10\t 21"]) {
    expect(formatPosition(parsePosition(text))).toBe("10 21");
  }
  for (const text of ["", "12", "a 1 2", "1 2 3", "1.5 2", "1,,2"]) {
    expect(parsePosition(text)).toBeUndefined();
  }
});

test.each(["0 1", "1 0", "3 1", "1 4", "-1 -1", "1.5 1"])("%s is off a 2×3 board", (text) => {
  const [row, col] = text.split(" ").map(Number);
  expect(cellAt({ rows: 2, cols: 3 }, { row, col })).toBe(-1);
});

test("a board can be printed with the cards that are on show", () => {
  const table = new Table({ setup: setupOf() });
  for (const cell of [0, 1, 7]) table.pick(cell);
  expect(formatFaces(table.view, table)).toBe("D A .\n. . .\n. C .\n");
});
