import { spawnSync } from "node:child_process";
import { readdirSync, readFileSync, readlinkSync } from "node:fs";
import { attempt } from "./attempt.ts";

/** What a program is doing: `reading` its input, `busy` or on a timer, or `unknown`. */
export type Activity = "reading" | "busy" | "unknown";

/** How `/proc/PID/syscall` begins during a read of descriptor 0. */
const READING = ({ x64: "0 0x0 ", arm64: "63 0x0 " } as Record<string, string>)[process.arch];

/** Kills a process that leads its own group, with all its descendants. */
export function killTree(root: number): void {
  if (process.platform === "win32") {
    spawnSync("taskkill", ["/pid", String(root), "/t", "/f"], { windowsHide: true });
    return;
  }
  for (const pid of treeOf(root)) {
    killGroup(pid);
    attempt(() => process.kill(pid, "SIGKILL"));
  }
}

/** Kills the group that a process leads or led, if any of it is left. */
export function killGroup(leader: number): void {
  if (process.platform !== "win32") attempt(() => process.kill(-leader, "SIGKILL"));
}

/** On Linux, kills what has left its family but still works in a program's temporary folder. */
export function killStrays(folder: string): void {
  if (process.platform !== "linux") return;
  for (const pid of numbersIn("/proc")) {
    const place = attempt(() => readlinkSync(`/proc/${pid}/cwd`));
    if (`${place}/`.startsWith(`${folder}/`)) attempt(() => process.kill(pid, "SIGKILL"));
  }
}

/** What a silent process and its descendants are doing, as far as the system tells. */
export function activityOf(root: number): Activity {
  if (process.platform === "win32") return "unknown";
  if (process.platform !== "linux") {
    const table = processTable();
    const tree = treeOf(root, table);
    const running = table.some(({ pid, state }) => tree.includes(pid) && state.startsWith("R"));
    return running ? "busy" : "unknown";
  }
  const threads = treeOf(root).flatMap(threadsOf);
  if (threads.some((thread) => /\) [RD] [^)]*$/.test(read(`${thread}/stat`)))) return "busy";
  if (READING && threads.some((thread) => read(`${thread}/syscall`).startsWith(READING))) {
    return "reading";
  }
  // A runtime's helper threads sleep all the time, so only a main thread's sleep says anything.
  const mains = threads.filter((thread) => /^\/proc\/(\d+)\/task\/\1$/.test(thread));
  return mains.some((thread) => read(`${thread}/wchan`).includes("nanosleep")) ? "busy" : "unknown";
}

interface Listed {
  readonly pid: number;
  readonly parent: number;
  readonly state: string;
}

function treeOf(
  root: number,
  table = process.platform === "linux" ? undefined : processTable(),
): number[] {
  const tree = new Set([root]);
  for (const pid of tree) {
    const children =
      table?.filter(({ parent }) => parent === pid).map((child) => child.pid) ??
      threadsOf(pid).flatMap((thread) => read(`${thread}/children`).match(/\d+/g) ?? []);
    for (const child of children) tree.add(Number(child));
  }
  return [...tree];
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

function threadsOf(pid: number): string[] {
  return numbersIn(`/proc/${pid}/task`).map((thread) => `/proc/${pid}/task/${thread}`);
}

function numbersIn(folder: string): number[] {
  return (attempt(() => readdirSync(folder)) ?? []).map(Number).filter(Number.isInteger);
}

function read(file: string): string {
  return attempt(() => readFileSync(file, "latin1")) ?? "";
}
