import type { Host } from "../host.ts";
import { type Event, stateAfter } from "../python/event.ts";
import {
  isStall,
  Obstacle,
  PROGRAM_LIMITS,
  type Reply,
  type Runner,
  type Session,
  type SessionOptions,
} from "../session.ts";
import { RUNTIME } from "./distribution.ts";
import type { Order, Realm, RealmOpener } from "./realm.ts";

/** Runs Python programs in Pyodide, each in realms of its own. */
export function wasmHost(open: RealmOpener, place: Pick<Host, "sandboxed" | "cores">): Host {
  return {
    ...place,
    runtime: RUNTIME,
    install(files, entry = "") {
      const stray = files.find(({ path }) => /^\/|(^|\/)\.\.(\/|$)/.test(path));
      if (stray) throw new Error(`${stray.path} lies outside the submission`);
      return runnerOf(open, { kind: "install", files, entry });
    },
  };
}

/** One realm plays game after game, until a game leaves it unfit for another. */
function runnerOf(open: RealmOpener, installation: Order): Runner {
  let usual: Link | undefined;
  return {
    start(options) {
      if (options.hashSeed !== undefined) {
        return sessionOn(new Link(open, installation, options.hashSeed), options);
      }
      if (!usual || usual.ended) usual = new Link(open, installation);
      return sessionOn(usual, options);
    },
    close: async () => usual?.end(),
  };
}

function sessionOn(link: Link, { timeout, hashSeed, ...game }: SessionOptions): Session {
  let state: Reply["state"] | undefined;
  let room: number = PROGRAM_LIMITS.outputBytes;
  /** Whether a reply begins with a start, whose time is not the program's. */
  let starts = true;

  async function reply(): Promise<Reply> {
    let output = "";
    let starting = starts;
    let deadline = performance.now() + (starting ? PROGRAM_LIMITS.startUp : timeout);
    for (;;) {
      const event = await link.next(deadline);
      if (!event && starting) throw new Obstacle("Pelman's own Python did not start in time.");
      if (!event) return { output, state: { kind: "hung" } };
      const [name, field = ""] = event;
      if (name === "started" && starting) {
        [starting, starts] = [false, field === "again"];
        deadline = performance.now() + timeout;
      } else if (name === "output") {
        output += field;
        room -= field.length;
      } else if (name === "lacks" || name === "broke") {
        throw new Obstacle(REASONS[name](field.slice(0, 200)));
      } else if (name !== "flooded") {
        return { output, state: stateAfter(output, event) };
      }
      if (room < 0 || name === "flooded") return { output, state: { kind: "flooded" } };
    }
  }

  return {
    async next(line) {
      if (state && state.kind !== "waiting") return { output: "", state };
      link.send(line === undefined ? { kind: "play", ...game } : { kind: "type", line });
      state = undefined;
      const replied = await reply();
      state = replied.state;
      return replied;
    },
    async stop() {
      if (!state || isStall(state) || hashSeed !== undefined) await link.end();
      else if (state.kind === "waiting") link.send({ kind: "stop" });
    },
  };
}

const INSTEAD = "The pelman command can grade it with an installed Python.";

const REASONS = {
  lacks: (deed: string) => `Pelman's own Python cannot run a program that ${deed}. ${INSTEAD}`,
  broke: (cause: string) => `Pelman's own Python broke down (${cause}). ${INSTEAD}`,
};

/** A realm, and the events that have come from it. */
class Link {
  ended = false;
  readonly #realm: Realm;
  readonly #events: Event[] = [];
  #wake = (): void => {};

  constructor(open: RealmOpener, installation: Order, hashSeed?: number) {
    this.#realm = open((message) => {
      if (Array.isArray(message) && !this.ended)
        this.#events.push(...message.slice(0, 2).filter(isEvent));
      this.#wake();
    }, hashSeed);
    this.send(installation);
  }

  send(order: Order): void {
    this.#realm.send(order);
  }

  /** The next event, unless the deadline comes first. */
  async next(deadline: number): Promise<Event | undefined> {
    for (let late = false; this.#events.length === 0 && !late; ) {
      late = performance.now() >= deadline;
      // Even when late, one more turn lets in what came while this thread was kept waiting.
      await new Promise<void>((wake) => {
        const timer = setTimeout(wake, Math.max(1, deadline - performance.now()));
        this.#wake = () => {
          clearTimeout(timer);
          wake();
        };
      });
    }
    return this.#events.shift();
  }

  async end(): Promise<void> {
    if (this.ended) return;
    this.ended = true;
    await this.#realm.end();
  }
}

function isEvent(message: unknown): message is Event {
  return Array.isArray(message) && message.every((field) => typeof field === "string");
}
