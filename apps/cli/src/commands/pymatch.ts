import {
  checkSetup,
  DIALOGUE,
  ProblemError,
  parseSetupAnswer,
  printable,
  type Setup,
  unwrap,
} from "@pelman/core";
import type { Command } from "commander";
import { examples } from "../flags/examples.ts";
import { loadSymbols } from "../flags/symbols.ts";
import { type Ask, askOnStdio } from "../io/answers.ts";
import { EXIT, refusal } from "../io/failure.ts";
import { print } from "../io/output.ts";
import { playByLines } from "../play/line-game.ts";
import { Session } from "../play/session.ts";

interface Options {
  readonly record?: string;
  readonly force?: boolean;
}

/** `pelman pymatch`: the assignment's dialogue, byte for byte. */
export function define(command: Command): void {
  command
    .description("Play PyMatch just as the assignment's sample run does")
    .option("--record <file>", "save the game as a transcript")
    .option("--force", "let --record replace a file")
    .action(run);
  examples(command, [
    ["pelman pymatch", "answer 3, 3, 1234 and abcd.sym for the course's sample game"],
    ["pelman pymatch --record game.jsonl < answers.txt", "play from a file, and save the game"],
  ]);
}

async function run({ record, force }: Options): Promise<void> {
  // The code that saves games would add to the start of every run that a script makes.
  const recorder =
    record === undefined
      ? undefined
      : new (await import("../saved/game-file.ts")).GameFile(record, force ? "overwrite" : "keep");
  try {
    const ask = askOnStdio();
    const setup = askSetup(ask);
    const session = setup && Session.start({ setup }, recorder);
    if (session) playByLines(session, ask);
    process.exitCode = session?.table.view.won ? EXIT.ok : EXIT.unfinished;
  } finally {
    recorder?.close();
  }
}

function askSetup(ask: Ask): Setup | undefined {
  const answer = askUntilRead(ask, DIALOGUE.setup, (text) => unwrap(parseSetupAnswer(text)));
  const symbols = answer && askUntilRead(ask, DIALOGUE.symbolFile, readSymbolAnswer);
  return symbols && unwrap(checkSetup({ deal: "pymatch", ...answer, symbols }));
}

function readSymbolAnswer(text: string): readonly string[] {
  // A path that was dragged into a terminal, or copied from Explorer, comes in quotes.
  const name = text.trim().replace(/^(["'])(.*)\1$/, "$2");
  if (name === "" || name === "-") throw refusal("Give the name of a file, as in abcd.sym.");
  return loadSymbols(name);
}

/** An answer that cannot be read gets one line that says why, and then the same prompt. */
function askUntilRead<T>(ask: Ask, prompt: string, read: (text: string) => T): T | undefined {
  for (let text = ask(prompt); text !== undefined; text = ask(prompt)) {
    try {
      return read(text);
    } catch (error) {
      if (!(error instanceof ProblemError)) throw error;
      print(`${printable(error.message)}\n`);
    }
  }
  return undefined;
}
