import { childrenOf, isAnyRunning, readProc, threadsOf } from "../processes.ts";

/**
 * What a program is doing. `asleep` is on a timer, or waiting for a part of itself. `unknown` may
 * be a wait for input, as in an event loop.
 */
export type Activity = "reading" | "running" | "asleep" | "unknown";

/** Linux's numbers for the calls that read, that wait for a child, and that wait for no file. */
const CALLS = (
  {
    x64: { read: [0, 19, 45], reap: [61, 247], sleep: [34, 35, 128, 130, 202, 219, 230] },
    arm64: { read: [63, 65, 207], reap: [95, 260], sleep: [98, 101, 115, 128, 133, 137] },
  } as Record<string, Record<"read" | "reap" | "sleep", number[]>>
)[process.arch];

/** Threads of the JVM's that print nothing, and that the program waits for only while it runs. */
const HOUSEKEEPING =
  /^(?:VM |C[12] Compiler|GC Thread|G1 |Reference Handl|Finalizer|Signal Dispatch|Service Thread|Monitor Deflati|Sweeper thread|Notification Th|Common-Cleaner)/;

const STATUS = /^(?:State|Threads|(?:non)?voluntary_ctxt_switches):\s*(\w+)/gm;

/** Tells what one program is doing. It remembers which threads matter, so that a look is cheap. */
export class Observer {
  readonly #root: number;
  readonly #sandboxed: boolean;
  /** The `/proc` folders of the threads that may print. */
  #threads: readonly string[] = [];
  /** The one that last read input, and the size of each one's process then. */
  #known: { readonly reader: string; readonly sizes: string } | undefined;

  constructor(root: number, sandboxed: boolean) {
    this.#root = root;
    this.#sandboxed = sandboxed;
  }

  /** `reading` means that at one moment the program waited for input, and none of it could run. */
  look(): Activity {
    if (process.platform === "win32") return "unknown";
    if (process.platform !== "linux") return isAnyRunning(this.#root) ? "running" : "unknown";
    const statuses = statusesOf(this.#threads);
    if (!statuses) return "running";
    const known = this.#known;
    if (known?.sizes !== sizesIn(statuses) || callOf(known.reader) !== "read")
      return this.#survey();
    return this.#isStill(statuses) ? "reading" : "running";
  }

  #survey(): Activity {
    this.#known = undefined;
    this.#threads = this.#findThreads();
    const statuses = statusesOf(this.#threads);
    if (!statuses) return "running";
    const calls = this.#threads.map(callOf);
    // A process that began meanwhile has not been looked at.
    const complete = this.#findThreads().join() === this.#threads.join();
    if (!complete || !this.#isStill(statuses)) return "running";
    const reader = this.#threads[calls.indexOf("read")];
    if (reader) {
      this.#known = { reader, sizes: sizesIn(statuses) };
      return "reading";
    }
    if (calls.every((call) => call === "sleep" || call === "reap")) return "asleep";
    // A runtime's helper threads sleep all the time, so only a main thread's sleep says anything.
    const mains = this.#threads.filter((thread) => /^\/proc\/(\d+)\/task\/\1$/.test(thread));
    const naps = mains.some((thread) => readProc(`${thread}/wchan`).includes("nanosleep"));
    return naps ? "asleep" : "unknown";
  }

  /** Whether no thread has run since these statuses were read, which count its turns on a core. */
  #isStill(statuses: readonly string[][]): boolean {
    return statusesOf(this.#threads)?.join() === statuses.join();
  }

  /** All but the sandbox's own, a shell that waits for its one command, and the JVM's. */
  #findThreads(): string[] {
    const pids = [this.#root];
    const found: string[] = [];
    for (const pid of pids) {
      const all = threadsOf(pid);
      const threads = all.filter((thread) => !HOUSEKEEPING.test(readProc(`${thread}/comm`)));
      const children = threads.flatMap(childrenOf);
      pids.push(...children);
      const isSandbox = this.#sandboxed && pid === this.#root;
      const isIdle = isSandbox || (all.length === 1 && callOf(all[0] as string) === "reap");
      if (!isIdle || children.length !== 1) found.push(...threads);
    }
    return found;
  }
}

/** Each thread's state, process size and turns on a core. Nothing, if one of them could run. */
function statusesOf(threads: readonly string[]): string[][] | undefined {
  const statuses: string[][] = [];
  for (const thread of threads) {
    const fields = [...readProc(`${thread}/status`).matchAll(STATUS)].map(
      ([, field = ""]) => field,
    );
    if (fields[0] === "R" || fields[0] === "D") return undefined;
    statuses.push(fields);
  }
  return statuses;
}

function sizesIn(statuses: readonly string[][]): string {
  return statuses.map(([, size]) => size).join();
}

/** The kind of call that a thread is blocked in. Only a read of standard input counts as one. */
function callOf(thread: string): "read" | "reap" | "sleep" | undefined {
  const [digits, descriptor] = readProc(`${thread}/syscall`).split(" ", 2);
  if (!CALLS || descriptor === undefined) return undefined;
  const call = Number(digits);
  if (CALLS.read.includes(call)) return descriptor === "0x0" ? "read" : undefined;
  if (CALLS.reap.includes(call)) return "reap";
  return CALLS.sleep.includes(call) ? "sleep" : undefined;
}
