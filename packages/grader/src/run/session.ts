import type { Halt } from "@pelman/verifier";
import type { ProgramFile } from "../contract.ts";
import type { Unbuilt } from "./build.ts";

/** What a program may use up. */
export const PROGRAM_LIMITS = {
  outputBytes: 2 ** 20,
  memoryBytes: 512 * 2 ** 20,
  /** Processes and threads at once. */
  processes: 256,
  /** What a game may add to its copy and its home. */
  diskBytes: 64 * 2 ** 20,
  /** Any one file that a Python program writes. */
  fileBytes: 16 * 2 ** 20,
  /** Milliseconds for the launcher to start. They are not the program's, so they are generous. */
  startUp: 60_000,
} as const;

/**
 * The program waits for a line. `prompt` is the same whenever it asks the same question. Under the
 * Python launcher it also holds the calls that led there, so one helper may ask several questions.
 */
export interface Waiting {
  readonly kind: "waiting";
  readonly prompt: string;
}

/** All that a program wrote until it waited or ended. */
export interface Reply {
  readonly output: string;
  readonly state: Waiting | Halt;
}

/** What a session throws if the program needs what its runner lacks, so that it gets no mark. */
export class Obstacle extends Error {}

/** One run of a program. */
export interface Session {
  /** Types a line, unless this is the first call, and waits for the reply. */
  next(line?: string): Promise<Reply>;
  /** Ends the program and all that it started. They are gone before the next session begins. */
  stop(): Promise<void>;
}

/** How one run differs from another. */
export interface SessionOptions {
  /** Milliseconds for each reply. */
  readonly timeout: number;
  /** Stands in for the system's randomness where the runner can: Python's `random`, C's `time`. */
  readonly entropy: string;
  /**
   * Laid beside the entry file for this game only, in place of any file with the same path. One
   * that would leave the copy, or that cannot be a file there, is left out.
   */
  readonly files?: readonly ProgramFile[];
  /** Puts the sets of a Python program in another order than they have in all other games. */
  readonly hashSeed?: number;
  /** Command-line arguments for this game. */
  readonly args?: readonly string[];
  /** Python source that runs in place of a Python program's entry file, to look into it. */
  readonly script?: string;
}

/**
 * Starts one program, again and again, a session at a time and each from clean files. A session's
 * process may have been started with the session before it.
 */
export interface Runner {
  /** Where the program has to be built: does so, before any session, or says why it cannot. */
  build?(): Promise<Unbuilt | undefined>;
  start(options: SessionOptions): Session;
  close(): Promise<void>;
}

/** Whether a run ended in a way that takes long to bring about. */
export function isStall(end: Reply["state"]): boolean {
  if (end.kind !== "crashed") return end.kind === "hung" || end.kind === "flooded";
  return ["MemoryError", "TooManyProcesses", "DiskFull"].includes(end.crash.error);
}

/** The last line of some output, without what changes from pick to pick: numbers and cards. */
export function promptOf(output: string): string {
  const text = output.slice(-400).trimEnd();
  const line = text.slice(text.lastIndexOf("\n") + 1);
  const masked = line.replace(/-?\d+|\b[A-Z]\b|[^\p{L}\s]/gu, " ").replace(/\s+/g, " ");
  return masked.trim() + (/\n\s*$/.test(output.slice(-400)) ? "\n" : "");
}
