import { sep } from "node:path";
import type { ProgramFile } from "../../contract.ts";
import { PROGRAM_LIMITS, promptOf, type Reply } from "../session.ts";
import { withUncaught } from "../uncaught.ts";
import { Child, decode, type Launch } from "./child.ts";
import { activityOf } from "./processes.ts";
import type { ProcessRunner, ProcessSession } from "./supervisor.ts";

/** Milliseconds of silence that make a question of output which stops in mid-line. */
const MID_LINE_SILENCE = 300;

/** The share of the timeout that any other silence must last, since the program may be asleep. */
const LINE_END_SILENCE = 0.75;

/** A command has to start its runtime, or even compile, before its first prompt. */
const START_UP_TIMEOUTS = 3;

/**
 * Runs any command. Nothing says when it waits, so that is told from its prompts and silences.
 * `sources` are the submission's files, by their paths from where the command runs.
 */
export function commandRunner(
  launchWith: (args: readonly string[]) => Launch,
  sources: readonly ProgramFile[],
): ProcessRunner {
  const prompts = new Set<string>();
  return {
    start({ timeout, args = [] }) {
      const launch = launchWith(args);
      // The copy's place differs at every regrade, and means nothing to the student.
      const explain = ({ output, state }: Reply): Reply =>
        withUncaught(
          { output: output.replaceAll(launch.workspace.folder + sep, ""), state },
          sources,
        );
      return new CommandSession(new Child(launch), prompts, timeout, explain);
    },
    close: async () => {},
  };
}

class CommandSession implements ProcessSession {
  readonly child: Child;
  /** Endings of output after which the program has been found waiting, in any game. */
  readonly #prompts: Set<string>;
  readonly #timeout: number;
  readonly #explain: (last: Reply) => Reply;
  #room: number = PROGRAM_LIMITS.outputBytes;

  constructor(
    child: Child,
    prompts: Set<string>,
    timeout: number,
    explain: (last: Reply) => Reply,
  ) {
    this.#explain = explain;
    this.child = child;
    this.#prompts = prompts;
    this.#timeout = timeout;
  }

  async next(line?: string): Promise<Reply> {
    const { child } = this;
    if (line !== undefined) child.send(line);
    const state = await this.#settle(this.#timeout * (line === undefined ? START_UP_TIMEOUTS : 1));
    const output = decode(child.unread);
    this.#room -= child.unread.length;
    child.unread = "";
    return state.kind === "waiting" ? { output, state } : this.#explain({ output, state });
  }

  stop(): Promise<void> {
    return this.child.stop();
  }

  async #settle(timeout: number): Promise<Reply["state"]> {
    const { child } = this;
    const deadline = performance.now() + timeout;
    let quietSince = performance.now();
    for (;;) {
      if (child.unread.length > this.#room) return { kind: "flooded" };
      if (child.ending) return child.ending;
      if (performance.now() > deadline) return { kind: "hung" };
      const quiet = performance.now() - quietSince;
      if (await child.stirs(Math.min(1 + quiet / 4, 50))) {
        quietSince = performance.now();
        continue;
      }
      const activity = child.pid === undefined ? "unknown" : activityOf(child.pid);
      const prompt = promptOf(decode(child.unread.slice(-1000)));
      const patience = activity === "reading" ? 0 : this.#patience(prompt);
      // Output may have been written while the process was being looked at.
      if (activity === "busy" || quiet < patience || (await child.stirs(0))) continue;
      this.#prompts.add(prompt);
      return { kind: "waiting", prompt };
    }
  }

  /** How long a silence after this output must last to mean that the program waits. */
  #patience(prompt: string): number {
    const longest = LINE_END_SILENCE * this.#timeout;
    const worded = prompt.trim() !== "";
    // A row of a board, or nothing at all, is as often the middle of a reply as its end.
    if (this.#prompts.has(prompt)) return worded ? 0 : Math.min(MID_LINE_SILENCE / 3, longest);
    return worded && !prompt.endsWith("\n") ? Math.min(MID_LINE_SILENCE, longest) : longest;
  }
}
