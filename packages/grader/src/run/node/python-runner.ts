import { randomUUID } from "node:crypto";
import {
  type Crash,
  PROGRAM_LIMITS,
  promptOf,
  type Reply,
  type Runner,
  type Session,
  type SessionOptions,
} from "../session.ts";
import { Child, decode, type Launch } from "./child.ts";

/** The descriptor on which a forking launcher takes its orders. */
const ORDERS = 3;

const LONGEST_EVENT = 16_384;

/** What `launcher.py` reports. Only one that forks outlives a game, to say that it is `gone`. */
type Event =
  | { readonly event: "started" | "finished" }
  | { readonly event: "waiting"; readonly site: string }
  | { readonly event: "crashed"; readonly crash: Crash }
  | { readonly event: "gone"; readonly signal: string | null };

/** Runs a Python program through the launcher: forked for each game, or started for each. */
export function pythonRunner(launch: Launch, fork: boolean): Runner {
  const argv = [...launch.argv, String(PROGRAM_LIMITS.memoryBytes), fork ? "fork" : "once"];
  let child: Child | undefined;
  return {
    start(options) {
      if (!fork || !child || child.ending) child = new Child({ ...launch, argv }, fork ? 4 : 3);
      return new PythonSession(child, fork, options);
    },
    async close() {
      await child?.stop();
      child = undefined;
    },
  };
}

class PythonSession implements Session {
  readonly #child: Child;
  readonly #fork: boolean;
  readonly #timeout: number;
  readonly #marker = `\0${randomUUID()}`;
  #room: number = PROGRAM_LIMITS.outputBytes;
  #gone = false;

  constructor(child: Child, fork: boolean, { timeout, entropy }: SessionOptions) {
    this.#child = child;
    this.#fork = fork;
    this.#timeout = timeout;
    child.send(JSON.stringify({ marker: this.#marker, entropy }), fork ? ORDERS : 0);
  }

  async next(line?: string): Promise<Reply> {
    const child = this.#child;
    if (line !== undefined) child.send(line);
    let deadline =
      performance.now() + (line === undefined ? PROGRAM_LIMITS.startUp : this.#timeout);
    for (;;) {
      const { bytes, event } = await this.#read(deadline);
      this.#room -= bytes.length;
      const output = decode(bytes);
      if (this.#room < 0) return { output, state: { kind: "flooded" } };
      if (event?.event !== "started") return { output, state: this.#stateAfter(output, event) };
      deadline = performance.now() + this.#timeout;
    }
  }

  async stop(): Promise<void> {
    const child = this.#child;
    if (this.#fork && !this.#gone) {
      child.send("", ORDERS);
      const deadline = performance.now() + 5 * this.#timeout;
      while (!this.#gone && !child.ending && performance.now() < deadline) {
        this.#room = PROGRAM_LIMITS.outputBytes;
        await this.#read(deadline);
      }
    }
    if (!this.#gone) await child.stop();
  }

  #stateAfter(output: string, event: Event | undefined): Reply["state"] {
    switch (event?.event) {
      case undefined:
        return this.#child.ending ?? { kind: "hung" };
      case "waiting":
        return { kind: "waiting", prompt: `${event.site} ${promptOf(output)}` };
      case "crashed":
        return { kind: "crashed", crash: event.crash };
      default:
        return event?.event === "gone" && event.signal
          ? { kind: "crashed", crash: { error: "Killed", message: event.signal } }
          : { kind: "exited", status: 0 };
    }
  }

  /**
   * The output up to the next event. There is none if the end, a flood or the deadline came first.
   */
  async #read(deadline: number): Promise<{ bytes: string; event?: Event }> {
    const child = this.#child;
    let bytes = "";
    for (let alive = true; ; ) {
      const { unread } = child;
      const start = unread.indexOf(this.#marker);
      const end = start < 0 ? -1 : unread.indexOf("\n", start);
      if (end >= 0) {
        child.unread = unread.slice(end + 1);
        const event = parseEvent(unread.slice(start + this.#marker.length, end));
        bytes += unread.slice(0, start);
        this.#gone ||= event?.event === "gone";
        if (event) return { bytes, event };
        continue;
      }
      // Searched text is set aside, so that a flood takes linear time.
      const searched = unread.length - this.#unfinishedEvent(unread, start);
      bytes += unread.slice(0, searched);
      child.unread = unread.slice(searched);
      if (!alive || child.ending || bytes.length > this.#room) return { bytes };
      const left = deadline - performance.now();
      alive = (await child.stirs(left)) && left > 0;
    }
  }

  /** How much of the end of some output may be the start of an event. */
  #unfinishedEvent(unread: string, start: number): number {
    const from = start >= 0 ? start : unread.lastIndexOf("\0");
    const possible = start >= 0 || (from >= 0 && this.#marker.startsWith(unread.slice(from)));
    return possible && unread.length - from < LONGEST_EVENT ? unread.length - from : 0;
  }
}

/** A program that digs the marker out of memory can write anything after it. */
function parseEvent(json: string): Event | undefined {
  try {
    const event: Event = JSON.parse(json);
    if (event.event !== "crashed") return event;
    const { error, message, place } = event.crash;
    const crash = {
      error: String(error),
      message: String(message),
      place: place && {
        file: `${place.file}`,
        line: Number(place.line),
        source: `${place.source}`,
      },
    };
    return { event: "crashed", crash };
  } catch {
    return undefined;
  }
}
