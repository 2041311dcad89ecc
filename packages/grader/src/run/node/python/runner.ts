import { randomUUID } from "node:crypto";
import { type Event, stateAfter } from "../../python/event.ts";
import { PROGRAM_LIMITS, type Reply, type SessionOptions } from "../../session.ts";
import { Child, decode, type Launch } from "../child.ts";
import type { ProcessRunner, ProcessSession } from "../supervisor.ts";

/** The descriptor on which a forking launcher takes its orders. */
const ORDERS = 3;

const LONGEST_EVENT = 32_768;

/** Runs a Python program through the launcher: forked for each game, or started for each. */
export function pythonRunner(launch: Launch, fork: boolean): ProcessRunner {
  const { memoryBytes, fileBytes } = PROGRAM_LIMITS;
  const argvFor = (forks: boolean): string[] => [
    ...launch.argv,
    String(memoryBytes),
    String(fileBytes),
    forks ? "fork" : "once",
  ];
  let child: Child | undefined;
  return {
    start(options) {
      if (options.hashSeed !== undefined) {
        // Python fixes the order of its sets as it starts, so no fork will do.
        // With no sandbox, the end of this game would take the forking launcher with it.
        void child?.stop();
        child = undefined;
        const env = { ...launch.env, PYTHONHASHSEED: String(options.hashSeed) };
        return new PythonSession(
          new Child({ ...launch, env, argv: argvFor(false) }),
          false,
          options,
        );
      }
      if (!fork || !child || child.ending)
        child = new Child({ ...launch, argv: argvFor(fork) }, fork ? 4 : 3);
      return new PythonSession(child, fork, options);
    },
    async close() {
      await child?.stop();
      child = undefined;
    },
  };
}

class PythonSession implements ProcessSession {
  readonly child: Child;
  readonly #fork: boolean;
  readonly #timeout: number;
  /** What begins an event. */
  #marker = "";
  #room: number = PROGRAM_LIMITS.outputBytes;

  constructor(child: Child, fork: boolean, options: SessionOptions) {
    const { timeout, entropy, script = "", args = [] } = options;
    this.child = child;
    this.#fork = fork;
    this.#timeout = timeout;
    const fields = [entropy, script, ...args].map((field) => Buffer.from(field).toString("hex"));
    child.send([this.#newToken(), ...fields].join(" "), fork ? ORDERS : 0);
  }

  async next(line?: string): Promise<Reply> {
    const { child } = this;
    if (line !== undefined) child.send(line);
    let deadline =
      performance.now() + (line === undefined ? PROGRAM_LIMITS.startUp : this.#timeout);
    for (;;) {
      const { bytes, event } = await this.#read(deadline);
      this.#room -= bytes.length;
      const output = decode(bytes);
      if (this.#room < 0) return { output, state: { kind: "flooded" } };
      if (!event) return { output, state: child.ending ?? { kind: "hung" } };
      if (event[0] !== "started") return { output, state: stateAfter(output, event) };
      deadline = performance.now() + this.#timeout;
    }
  }

  async stop(): Promise<void> {
    const { child } = this;
    if (this.#fork) {
      // The game never saw this token, so it cannot claim to be gone while it lives.
      child.send(this.#newToken(), ORDERS);
      const deadline = performance.now() + 5 * this.#timeout;
      this.#room = PROGRAM_LIMITS.outputBytes;
      do {
        if ((await this.#read(deadline)).event?.[0] === "gone") return;
      } while (!child.ending && performance.now() < deadline);
    }
    await child.stop();
  }

  #newToken(): string {
    const token = randomUUID();
    this.#marker = `\0${token}`;
    return token;
  }

  /**
   * The output up to the next event. There is none if the end, a flood or the deadline came first.
   */
  async #read(deadline: number): Promise<{ bytes: string; event?: Event }> {
    const { child } = this;
    let bytes = "";
    for (let alive = true; ; ) {
      const { unread } = child;
      const start = unread.indexOf(this.#marker);
      const end = start < 0 ? -1 : unread.indexOf("\n", start);
      if (end >= 0) {
        child.unread = unread.slice(end + 1);
        const event = parseEvent(unread.slice(start + this.#marker.length, end));
        return { bytes: bytes + unread.slice(0, start), event };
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

function parseEvent(line: string): Event {
  const [name = "", ...fields] = line.split(" ");
  return [name, ...fields.map((field) => Buffer.from(field, "hex").toString())];
}
