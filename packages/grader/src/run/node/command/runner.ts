import { sep } from "node:path";
import type { ProgramFile } from "../../../contract.ts";
import { PROGRAM_LIMITS, promptOf, type Reply, type SessionOptions } from "../../session.ts";
import { sleeps, watchesClock } from "../../sources.ts";
import { withUncaught } from "../../uncaught.ts";
import { Child, decode, type Launch } from "../child.ts";
import type { ProcessRunner, ProcessSession } from "../supervisor.ts";
import { type Activity, Observer } from "./activity.ts";
import { withoutNotices } from "./jvm.ts";
import { tick } from "./tick.ts";

/** Milliseconds of silence that make a question of output which stops in mid-line. */
const MID_LINE_SILENCE = 300;

/** The share of the timeout that any other silence must last, since the program may be asleep. */
const LINE_END_SILENCE = 0.75;

/** The timeouts that it must last if the program's source has a sleep. */
const SLEEPER_SILENCE = 3;

/** A command has to start its runtime, or even compile, before its first prompt. */
const START_UP_TIMEOUTS = 3;

/** How long a program may pause in one reply, besides its time to work. */
const PAUSE_TIMEOUTS = 6;

/** Milliseconds after a line is typed in which the reply is looked for at every tick. */
const EAGERNESS = 5;

/** What has been learnt of a program, in any of its games. */
export class Habits {
  /** Endings of output after which it has been found waiting. */
  readonly prompts = new Set<string>();
  /** Whether the system has shown it reading its input. If so, nothing else means that it waits. */
  reads = false;
  /** Whether it may pause by watching a clock, which looks like work. */
  readonly spins: boolean;
  /** Whether it may sleep, which looks like waiting where the system does not tell. */
  readonly sleeps: boolean;
  /** The submission's files, by their paths from where the command runs. */
  readonly sources: readonly ProgramFile[];

  constructor(sources: readonly ProgramFile[]) {
    this.sources = sources;
    this.spins = sources.some(watchesClock);
    this.sleeps = sources.some(sleeps);
  }
}

/** Runs any command. The system tells when it waits, or else its prompts and silences do. */
export function commandRunner(
  launchFor: (options: SessionOptions) => Launch,
  habits: Habits,
): ProcessRunner {
  return {
    start: (options) => new CommandSession(launchFor(options), habits, options.timeout),
    close: async () => {},
  };
}

class CommandSession implements ProcessSession {
  readonly child: Child;
  readonly #observer: Observer | undefined;
  readonly #folder: string;
  readonly #habits: Habits;
  readonly #timeout: number;
  #room: number = PROGRAM_LIMITS.outputBytes;

  constructor(launch: Launch, habits: Habits, timeout: number) {
    this.child = new Child(launch);
    const { pid } = this.child;
    this.#observer = pid === undefined ? undefined : new Observer(pid, launch.sandboxed);
    this.#folder = launch.workspace.folder;
    this.#habits = habits;
    this.#timeout = timeout;
  }

  async next(line?: string): Promise<Reply> {
    const { child } = this;
    if (line !== undefined) child.send(line);
    const state = await this.#settle(this.#timeout * (line === undefined ? START_UP_TIMEOUTS : 1));
    // The copy's place differs at every regrade, and means nothing to the student.
    const output = withoutNotices(decode(child.unread)).replaceAll(this.#folder + sep, "");
    this.#room -= child.unread.length;
    child.unread = "";
    return withUncaught({ output, state }, this.#habits.sources);
  }

  stop(): Promise<void> {
    return this.child.stop();
  }

  async #settle(timeout: number): Promise<Reply["state"]> {
    const { child } = this;
    const started = performance.now();
    const longestPause = PAUSE_TIMEOUTS * this.#timeout;
    let paused = this.#habits.spins ? longestPause : 0;
    let [looked, quietSince, heard] = [started, started, 0];
    for (;;) {
      const eager = this.#habits.reads && looked - started < EAGERNESS;
      if (eager) await tick();
      else await child.stirs(Math.min(1 + (looked - quietSince) / 4, 50));
      if (child.unread.length > this.#room) return { kind: "flooded" };
      if (child.ending) return child.ending;

      const now = performance.now();
      if (child.unread.length > heard) [quietSince, heard] = [now, child.unread.length];
      const activity = this.#activity(now > quietSince);
      if (activity === "reading" || activity === "unknown") {
        await child.drain();
        const prompt = promptOf(withoutNotices(decode(child.unread.slice(-1000))));
        const silent = child.unread.length === heard && now - quietSince > this.#patience(prompt);
        if (child.ending || child.unread.length > this.#room) continue;
        if (activity === "reading" || silent) {
          this.#habits.prompts.add(prompt);
          return { kind: "waiting", prompt };
        }
      }
      const mayPause = activity === "asleep" || (activity === "unknown" && this.#habits.sleeps);
      if (mayPause) paused = Math.min(longestPause, paused + now - looked);
      if (now - started > timeout + paused) return { kind: "hung" };
      looked = now;
    }
  }

  #activity(isQuiet: boolean): Activity {
    const habits = this.#habits;
    // Without the system's word only a silence tells anything, and a look may be dear.
    if (!habits.reads && !isQuiet) return "running";
    const activity = this.child.sending ? "running" : (this.#observer?.look() ?? "unknown");
    habits.reads ||= activity === "reading";
    return activity === "unknown" && habits.reads ? "asleep" : activity;
  }

  /** How long a silence after this output must last to mean that the program waits. */
  #patience(prompt: string): number {
    const longest = (this.#habits.sleeps ? SLEEPER_SILENCE : LINE_END_SILENCE) * this.#timeout;
    const worded = prompt.trim() !== "";
    // A row of a board, or nothing at all, is as often the middle of a reply as its end.
    if (this.#habits.prompts.has(prompt))
      return worded ? 0 : Math.min(MID_LINE_SILENCE / 3, longest);
    return worded && !prompt.endsWith("\n") ? Math.min(MID_LINE_SILENCE, longest) : longest;
  }
}
