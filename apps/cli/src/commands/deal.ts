import { deal, formatBoard, symbolOn } from "@pelman/core";
import type { Command } from "commander";
import { type BoardOptions, boardOptions, dealFrom } from "../flags/board.ts";
import { examples } from "../flags/examples.ts";
import { print, printNote, printsToTerminal } from "../io/output.ts";

/** `pelman deal`: the answer key. */
export function define(command: Command): void {
  boardOptions(command).description("Print a board face up: the answer key").action(run);
  examples(command, [
    [
      "pelman deal --deal pymatch --rows 3 --cols 3 --seed 1234 --symbols abcd.sym",
      "the board of the course's sample run",
    ],
    ["pelman deal --seed kittens --symbols fruit", "pairs of fruit, from a text seed"],
    ["pelman deal --deck words.csv --seed 1", "see how a word list is read and dealt"],
  ]);
}

async function run(options: BoardOptions): Promise<void> {
  const { setup, deck } = await dealFrom(options);
  if (options.seed === undefined) printNote(`Seed: ${setup.seed}`);
  const board = deal(setup);
  print(deck?.formatBoard(() => true) ?? formatBoard(board, (cell) => symbolOn(board, cell)));
  if (printsToTerminal()) (await import("../saved/history.ts")).noteShown(setup);
}
