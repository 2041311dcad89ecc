import { writeSync } from "node:fs";
import { whenReady } from "./blocking.ts";

// Writing to the descriptors spares Node's streams, which take milliseconds to load, and
// means that nothing is left in a buffer when the process exits.
const STDOUT = 1;
const STDERR = 2;

/** Writes a result to stdout. If the reader has gone, as `head` does, the program ends. */
export function print(text: string): void {
  if (!tryToPrint(text)) process.exit(2);
}

/** Writes a result to stdout, or says on stderr why it cannot. */
export function tryToPrint(text: string): boolean {
  try {
    write(STDOUT, text);
    return true;
  } catch (error) {
    const { code, message } = error as NodeJS.ErrnoException;
    const closed = code === "EPIPE" || code === "EOF";
    printNote(`pelman: Cannot write the output: ${closed ? "the pipe was closed" : message}.`);
    return false;
  }
}

/** Writes a line of progress or advice to stderr. */
export function printNote(line: string): void {
  try {
    write(STDERR, `${line}\n`);
  } catch {
    // With stderr gone there is nowhere left to say so.
  }
}

/** Colour is for terminals, and for people who have not turned it off. */
export function usesColour(stream: NodeJS.WriteStream = process.stdout): boolean {
  return stream.isTTY === true && !process.env.NO_COLOR && process.env.TERM !== "dumb";
}

function write(descriptor: number, text: string): void {
  if (process.platform === "win32") {
    // Only Node's stream turns UTF-8 into what a Windows console takes.
    const stream = descriptor === STDOUT ? process.stdout : process.stderr;
    if (stream.isTTY) return void stream.write(text);
  }
  const bytes = Buffer.from(text);
  for (let done = 0; done < bytes.length; ) {
    done += whenReady(() => writeSync(descriptor, bytes, done));
  }
}
