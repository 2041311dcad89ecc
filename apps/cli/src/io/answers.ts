import { readLines, unwrap } from "@pelman/core";
import { print } from "./output.ts";
import { readChunks } from "./reading.ts";

/** Prints a prompt and waits for a line. It gives undefined at the end of input. */
export type Ask = (prompt: string) => string | undefined;

/** Asks on stdout and listens on stdin, whether that is a person, a program or a file. */
export function askOnStdio(): Ask {
  const lines = stdinLines();
  return (prompt) => {
    print(prompt);
    return lines.next().value;
  };
}

function* stdinLines(): Generator<string, undefined> {
  let ended = false;
  function* chunks(): Generator<Uint8Array> {
    yield* readChunks("-");
    ended = true;
  }
  for (const batch of readLines(chunks(), Number.POSITIVE_INFINITY)) {
    // Nothing after the last line end is not an empty answer.
    yield* unwrap(batch).filter((line) => line !== "" || !ended);
  }
}
