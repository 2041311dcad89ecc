import { fstatSync, writeSync } from "node:fs";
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

let heard: string[] | undefined;

/** Does some work, and gives the notes that it printed too, for a full screen that will hide them. */
export async function withNotes<T>(work: () => Promise<T>): Promise<[result: T, notes: string[]]> {
  const notes: string[] = [];
  heard = notes;
  try {
    return [await work(), notes];
  } finally {
    heard = undefined;
  }
}

/** Writes a line of progress or advice to stderr. */
export function printNote(line: string): void {
  heard?.push(line);
  try {
    write(STDERR, `${line}\n`);
  } catch {
    // With stderr gone there is nowhere left to say so.
  }
}

/** Whether a person sees what is printed. It spares making `process.stdout` for a pipe or a file. */
export function printsToTerminal(): boolean {
  return fstatSync(STDOUT).isCharacterDevice() && process.stdout.isTTY === true;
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
