import { type ChildProcess, spawn } from "node:child_process";
import { constants } from "node:os";
import type { Writable } from "node:stream";
import { setImmediate as turn } from "node:timers/promises";
import type { Crash, Halt } from "@pelman/verifier";
import { beforeExit } from "./cleanup.ts";
import { killGroup, killStrays, killTree, sessionFinder, treeOf, untilDead } from "./processes.ts";
import type { Workspace } from "./workspace.ts";

/** How long a dead process's last output may take, if something that it started holds the pipe. */
const LAST_WORDS_MS = 250;

/** More than any flood. A process that nobody listens to yet must not fill Pelman's memory. */
const MOST_UNREAD = 16 * 2 ** 20;

/** A process to start, and where. */
export interface Launch {
  readonly argv: readonly string[];
  readonly workspace: Workspace;
  readonly env: Readonly<Record<string, string>>;
  readonly sandboxed: boolean;
}

/** Says how to start a command line in a workspace. One that `reaps` looks after its own orphans. */
export type Launcher = (
  argv: readonly string[],
  workspace: Workspace,
  options: { readonly env?: Launch["env"]; readonly reaps?: boolean },
) => Launch;

/** A started process: its output as it comes, and the means to leave nothing of it behind. */
export class Child {
  /** What has been written and not yet taken, a character for each byte. */
  unread = "";
  /** Set once the process has ended and its output is in. */
  ending: Halt | undefined;
  readonly #process: ChildProcess;
  readonly #kill: () => void;
  /** Finds what has left the tree, where there is no sandbox to keep it in. */
  readonly #orphans: (() => number[]) | undefined;
  readonly #killed: number[] = [];
  #wake = (): void => {};

  constructor({ argv: [file = "", ...args], workspace, env, sandboxed }: Launch, pipes = 3) {
    const windows = process.platform === "win32";
    const child = spawn(file, args, {
      cwd: workspace.folder,
      env,
      stdio: new Array<"pipe">(pipes).fill("pipe"),
      detached: !windows,
      windowsHide: true,
      windowsVerbatimArguments: /\bcmd(\.exe)?$/i.test(file),
    });
    this.#process = child;
    this.#orphans = sandboxed || child.pid === undefined ? undefined : sessionFinder(child.pid);
    this.#kill = beforeExit(() => {
      if (child.pid === undefined) return;
      const running = child.exitCode === null && child.signalCode === null;
      if (running) this.#killed.push(...killTree(child.pid));
      else killGroup(child.pid);
      if (!sandboxed) this.#killed.push(...killStrays(workspace.root));
    });

    for (const pipe of child.stdio) pipe?.on("error", () => {});
    for (const pipe of [child.stdout, child.stderr]) {
      pipe?.setEncoding("latin1").on("data", (text: string) => {
        if (this.unread.length < MOST_UNREAD) this.unread += text;
        this.#wake();
      });
    }
    child.on("error", ({ message }) => {
      this.#end({ kind: "crashed", crash: { error: "Could not start", message } });
    });
    child.on("exit", (status, signal) => {
      const ending = endingOf(status ?? 0, signal);
      this.#kill();
      const timer = setTimeout(() => setImmediate(() => this.#end(ending)), LAST_WORDS_MS);
      child.on("close", () => {
        clearTimeout(timer);
        this.#end(ending);
      });
    });
  }

  get pid(): number | undefined {
    return this.#process.pid;
  }

  /** Whether some of what was typed has yet to reach the process. */
  get sending(): boolean {
    return (this.#process.stdin?.writableLength ?? 0) > 0;
  }

  /** On Linux, the process and all that it started. */
  family(): Iterable<number> {
    const { pid } = this;
    if (pid === undefined || this.ending || process.platform !== "linux") return [];
    return treeOf([pid, ...(this.#orphans?.() ?? [])]);
  }

  /** Writes a line to standard input, or to another of the process's descriptors. */
  send(line: string, descriptor = 0): void {
    (this.#process.stdio[descriptor] as Writable | undefined)?.write(`${line}\n`);
  }

  /** Closes standard input. */
  endInput(): void {
    this.#process.stdin?.end();
  }

  /** Waits for more output or for the end. False if `ms` passed first. */
  stirs(ms: number): Promise<boolean> {
    return new Promise((resolve) => {
      // A starved Node runs its timers before it reads its pipes; the immediate comes after both.
      const timer = setTimeout(() => setImmediate(resolve, false), Math.max(0, ms));
      this.#wake = () => {
        clearTimeout(timer);
        resolve(true);
      };
    });
  }

  /** Takes in all that the process has written so far. */
  async drain(): Promise<void> {
    // Pipes are read between two immediates, but not always before the first.
    await turn();
    for (let heard = -1; heard !== this.unread.length; await turn()) heard = this.unread.length;
  }

  /** Kills the process and all that it started. */
  async stop(): Promise<void> {
    this.#kill();
    while (!this.ending && (await this.stirs(10 * LAST_WORDS_MS))) this.unread = "";
    await untilDead(this.#killed.splice(0));
  }

  /** Kills the process and all that it started, and gives `crash` as the reason. */
  abort(crash: Crash): void {
    this.#end({ kind: "crashed", crash });
  }

  #end(ending: Halt): void {
    this.ending ??= ending;
    this.#kill();
    for (const pipe of this.#process.stdio) pipe?.destroy();
    this.#wake();
  }
}

/** A shell, and so the sandbox, reports a signal as 128 plus its number. */
function endingOf(status: number, signal: string | null): Halt {
  const name =
    signal ?? Object.entries(constants.signals).find(([, number]) => 128 + number === status)?.[0];
  return name
    ? { kind: "crashed", crash: { error: "Killed", message: name } }
    : { kind: "exited", status };
}

/** The text of bytes that `Child.unread` held. */
export function decode(bytes: string): string {
  return Buffer.from(bytes, "latin1").toString("utf8");
}
