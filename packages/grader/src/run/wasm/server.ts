import { formatMiB } from "@pelman/core";
import type { PyodideAPI } from "pyodide";
import type { Event } from "../python/event.ts";
import { PROGRAM_LIMITS } from "../session.ts";
import { COPY, Disk } from "./disk.ts";
import { LAUNCHER } from "./interpreter.ts";
import type { Order } from "./realm.ts";
import { Tape } from "./tape.ts";

/** A realm's way to its host. */
export interface Channel {
  post(events: readonly Event[]): void;
  take(): Order | Promise<Order>;
  /**
   * How Python waits for a line: `take` blocks, or WebAssembly's stack is suspended. Where neither
   * can be, the game is run again for each.
   */
  readonly waits: "blocking" | "suspended" | "never";
}

type Installation = Extract<Order, { kind: "install" }>;
type Play = Extract<Order, { kind: "play" }>;

/** What `launcher.py` calls. No line means that the game is to stop. */
interface Bridge {
  /** A promise is wrapped, or Pyodide would take it round its own, slower, event loop. */
  ask(callSites: string): string | undefined | { readonly later: Promise<string | undefined> };
  report(...event: Event): void;
}

/** Characters of output that wait for the next event, since each message costs more than a pick. */
const MOST_HELD = 8192;

/** The life of a realm: carries out orders until it is ended. */
export async function serve(channel: Channel, starting: Promise<PyodideAPI>): Promise<void> {
  try {
    const python = await starting;
    const server = new Server(python, channel, (await channel.take()) as Installation);
    for (;;) await server.play((await channel.take()) as Play);
  } catch (error) {
    channel.post([["broke", String(error).trim().split("\n").at(-1) ?? ""]]);
  }
}

class Server {
  readonly #channel: Channel;
  readonly #installation: Installation;
  readonly #disk: Disk;
  readonly #launch: (...details: unknown[]) => unknown;
  /** Hears the program's text, until its game is over. */
  #write: ((text: string) => void) | undefined;
  #decoder = new TextDecoder();
  #room = 0;
  #held = "";
  #tape: Tape | undefined;

  constructor(python: PyodideAPI, channel: Channel, installation: Installation) {
    this.#channel = channel;
    this.#installation = installation;
    const { play } = python.pyimport(LAUNCHER);
    this.#launch = channel.waits === "suspended" ? play.callPromising.bind(play) : play;
    this.#disk = new Disk(python.FS, () => {
      this.#end("crashed", "DiskFull", `more than ${formatMiB(PROGRAM_LIMITS.diskBytes)} of files`);
    });
    python.setStdout({ write: (bytes: Uint8Array) => this.#print(bytes) });
    python.setStdin({ stdin: () => void this.#end("lacks", "reads the keyboard directly") });
    if (channel.waits === "never") this.#tapeTheWorld();
  }

  play(order: Play): Promise<void> {
    return this.#channel.waits === "never" ? this.#playByRuns(order) : this.#playThrough(order);
  }

  async #playThrough(order: Play): Promise<void> {
    const channel = this.#channel;
    const lineIn = (next: Order): string | undefined => {
      if (next.kind === "type") return next.line;
      this.#write = undefined;
      return undefined;
    };
    this.#post("started");
    await this.#run(
      order,
      (text) => this.#hold(text),
      (callSites) => {
        if (!this.#write) return undefined;
        this.#post("waiting", callSites);
        const next = channel.take();
        return next instanceof Promise ? { later: next.then(lineIn) } : lineIn(next);
      },
    );
  }

  async #playByRuns(order: Play): Promise<void> {
    const channel = this.#channel;
    const tape = new Tape();
    const caughtUp = (): void => {
      if (!tape.repeating) this.#post("started", "again");
    };
    let waiting = false;
    const write = (text: string): void => {
      tape.write(text);
      if (!tape.repeating) this.#hold(text);
    };
    const ask: Bridge["ask"] = (callSites) => {
      const line = this.#write && tape.advance();
      if (typeof line === "string") {
        caughtUp();
        return line;
      }
      waiting = this.#write !== undefined && line === undefined;
      this.#end("waiting", callSites);
      return undefined;
    };
    for (let line = ""; ; waiting = false) {
      this.#tape = undefined;
      tape.extend(line, Date.now());
      this.#tape = tape;
      caughtUp();
      await this.#run(order, write, ask);
      const next = waiting ? await channel.take() : undefined;
      if (next?.kind !== "type") return;
      line = next.line;
    }
  }

  async #run(order: Play, write: (text: string) => void, ask: Bridge["ask"]): Promise<void> {
    const { files, entry } = this.#installation;
    const { entropy, script = "", args = [] } = order;
    this.#disk.lay(files, entry, order.files);
    this.#decoder = new TextDecoder("utf-8", { ignoreBOM: true });
    [this.#write, this.#room] = [write, PROGRAM_LIMITS.outputBytes];
    const bridge: Bridge = { ask, report: (...event) => this.#end(...event) };
    await this.#launch(bridge, `${COPY}/${entry}`, entropy, script, ...args);
  }

  #print(bytes: Uint8Array): number {
    this.#write?.(this.#decoder.decode(bytes.subarray(0, this.#room + 1), { stream: true }));
    this.#room -= bytes.length;
    if (this.#room < 0) this.#end("flooded");
    return bytes.length;
  }

  /** Says how a run ended, once. One that ends among replies that it gave before has gone astray. */
  #end(...event: Event): void {
    if (!this.#write) return;
    this.#write = undefined;
    const astray = ["lacks", "answers the same lines in two ways"] as const;
    this.#post(...(this.#tape?.repeating ? astray : event));
  }

  #hold(text: string): void {
    this.#held += text;
    if (this.#held.length > MOST_HELD) this.#post("output", "");
  }

  #post(...event: Event): void {
    this.#channel.post([["output", this.#held], event]);
    this.#held = "";
  }

  /** Puts the tape in place of the clocks and of the system's randomness. */
  #tapeTheWorld(): void {
    const { now } = Date;
    Date.now = () => this.#tape?.now() ?? now();
    performance.now = Date.now;
    crypto.getRandomValues = (bytes) => {
      this.#tape?.fill(new Uint8Array(bytes.buffer, bytes.byteOffset, bytes.byteLength));
      return bytes;
    };
  }
}
