import { deal, formatBoard, symbolOn } from "@pelman/core";
import type { Command } from "commander";
import { type BoardOptions, boardOptions, setupFrom } from "../flags/board.ts";
import { examples } from "../flags/examples.ts";
import { print, printNote } from "../io/output.ts";

/** `pelman deal`: the answer key. */
export function define(command: Command): void {
  boardOptions(command).description("Print a board face up: the answer key").action(run);
  examples(command, [
    [
      "pelman deal --deal pymatch --rows 3 --cols 3 --seed 1234 --symbols abcd.sym",
      "the board of the course's sample run",
    ],
    ["pelman deal --seed kittens --symbols fruit", "pairs of fruit, from a text seed"],
  ]);
}

function run(options: BoardOptions): void {
  const setup = setupFrom(options);
  if (options.seed === undefined) printNote(`Seed: ${setup.seed}`);
  const board = deal(setup);
  print(formatBoard(board, (cell) => symbolOn(board, cell)));
}
