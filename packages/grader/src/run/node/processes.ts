import { spawnSync } from "node:child_process";
import { closeSync, openSync, readdirSync, readlinkSync, readSync } from "node:fs";
import { setTimeout as sleep } from "node:timers/promises";
import { attempt } from "./attempt.ts";

/** Holds each file of `/proc` as it is read. */
const scratch = Buffer.allocUnsafe(2 ** 16);

/** Milliseconds to wait for killed processes, one of which may be stuck in the kernel. */
const LONGEST_DEATH = 5000;

/** Kills a process that leads its own group, with all its descendants, and lists them. */
export function killTree(root: number): number[] {
  if (process.platform === "win32") {
    spawnSync("taskkill", ["/pid", String(root), "/t", "/f"], { windowsHide: true });
    return [];
  }
  const tree: number[] = [];
  // Each is stopped before its children are listed, or a fork loop would outrun the listing.
  for (const pid of treeOf([root])) {
    for (const target of [-pid, pid]) attempt(() => process.kill(target, "SIGSTOP"));
    tree.push(pid);
  }
  for (const pid of tree) {
    for (const target of [-pid, pid]) attempt(() => process.kill(target, "SIGKILL"));
  }
  return tree;
}

/** Kills the group that a process leads or led, if any of it is left. */
export function killGroup(leader: number): void {
  if (process.platform !== "win32") attempt(() => process.kill(-leader, "SIGKILL"));
}

/** On Linux, kills what has left its family but still works in a program's temporary folder. */
export function killStrays(folder: string): number[] {
  if (process.platform !== "linux") return [];
  const strays = numbersIn("/proc").filter((pid) =>
    `${attempt(() => readlinkSync(`/proc/${pid}/cwd`))}/`.startsWith(`${folder}/`),
  );
  return strays.flatMap(killTree);
}

/** On Linux, waits until killed processes can do nothing more. */
export async function untilDead(pids: readonly number[]): Promise<void> {
  const deadline = performance.now() + LONGEST_DEATH;
  for (const pid of pids) {
    while (/^[^ZX]/.test(statOf(pid)[0] ?? "") && performance.now() < deadline) await sleep(1);
  }
}

/** On Linux, finds the processes of a session, orphans included, reading each one's entry once. */
export function sessionFinder(leader: number): () => number[] {
  let known = new Map<number, boolean>();
  const belongs = (pid: number): boolean => known.get(pid) ?? Number(statOf(pid)[3]) === leader;
  return () => {
    known = new Map(numbersIn("/proc").map((pid) => [pid, belongs(pid)]));
    return [...known.keys()].filter(belongs);
  };
}

/** On Linux, a process's threads, and the memory that it has really used. */
export function usageOf(pid: number): { readonly threads: number; readonly memoryBytes: number } {
  const status = readProc(`/proc/${pid}/status`);
  const field = (name: string): number =>
    Number(new RegExp(`^${name}:\\s*(\\d+)`, "m").exec(status)?.[1] ?? 0);
  const kibibytes = field("RssAnon") + field("RssShmem") + field("VmSwap");
  return { threads: field("Threads"), memoryBytes: 1024 * kibibytes };
}

/** Where there is no `/proc`: whether a process or any of its descendants could run. */
export function isAnyRunning(root: number): boolean {
  const table = processTable();
  const tree = [...treeOf([root], table)];
  return table.some(({ pid, state }) => tree.includes(pid) && state.startsWith("R"));
}

interface Listed {
  readonly pid: number;
  readonly parent: number;
  readonly state: string;
}

/** Some processes and their descendants, each before its children are looked up. */
export function* treeOf(
  roots: readonly number[],
  table = process.platform === "linux" ? undefined : processTable(),
): Generator<number> {
  const tree = new Set(roots);
  for (const pid of tree) {
    yield pid;
    const children =
      table?.filter(({ parent }) => parent === pid).map((child) => child.pid) ??
      threadsOf(pid).flatMap(childrenOf);
    for (const child of children) tree.add(child);
  }
}

function processTable(): Listed[] {
  const { stdout } = spawnSync("ps", ["-A", "-o", "pid=", "-o", "ppid=", "-o", "state="]);
  return [...String(stdout).matchAll(/(\d+) +(\d+) +(\S+)/g)].map(
    ([, pid, parent, state = ""]) => ({
      pid: Number(pid),
      parent: Number(parent),
      state,
    }),
  );
}

/** The fields after a process's name: its state, parent, group, session and so on. */
function statOf(pid: number): string[] {
  const stat = readProc(`/proc/${pid}/stat`);
  return stat.slice(stat.lastIndexOf(")") + 2).split(" ");
}

/** On Linux, the processes that a thread has started. */
export function childrenOf(thread: string): number[] {
  return readProc(`${thread}/children`).match(/\d+/g)?.map(Number) ?? [];
}

/** On Linux, the `/proc` folders of a process's threads. */
export function threadsOf(pid: number): string[] {
  return numbersIn(`/proc/${pid}/task`).map((thread) => `/proc/${pid}/task/${thread}`);
}

function numbersIn(folder: string): number[] {
  return (attempt(() => readdirSync(folder)) ?? []).map(Number).filter(Number.isInteger);
}

/** A file of `/proc`, which is empty if its process has gone. */
export function readProc(file: string): string {
  const descriptor = attempt(() => openSync(file, "r"));
  if (descriptor === undefined) return "";
  const more = (from: number): number =>
    attempt(() => readSync(descriptor, scratch, from, scratch.length - from, null)) ?? 0;
  let length = 0;
  for (let added = more(0); added > 0; added = more(length)) length += added;
  closeSync(descriptor);
  return scratch.toString("latin1", 0, length);
}
