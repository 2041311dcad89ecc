import { expect, test } from "vitest";
import { importsIn } from "./python.ts";

test.each([
  ["import board", ["board"]],
  ["import os.path, board as b, random", ["os", "board", "random"]],
  ["from game.board import Board, deal", ["game"]],
  ["def main():\r\n\timport board\r\n\timport board\r\n", ["board"]],
  ["import board,\n", ["board"]],
  ["# import board\nprint('import this')\nimportant = 1", []],
])("%j imports %j", (source, modules) => {
  expect(importsIn(source)).toEqual(modules);
});
