import { lstatSync } from "node:fs";
import { formatMiB } from "@pelman/core";
import type { Crash } from "@pelman/verifier";
import { PROGRAM_LIMITS } from "../session.ts";
import { attempt } from "./attempt.ts";
import type { Child } from "./child.ts";
import { pathsIn } from "./folders.ts";
import { usageOf } from "./processes.ts";
import type { Workspace } from "./workspace.ts";

/** Milliseconds between looks. Most games are over before the first, and so pay nothing. */
const INTERVAL = 25;

/** The least that a file or folder counts as, so that empty ones cannot be made without end. */
const BLOCK = 4096;

type Limits = Readonly<Record<"processes" | "memoryBytes" | "diskBytes", number>>;

/**
 * Ends a game that takes too many processes, too much memory or too much disk, until the function
 * that it returns is called. The kernel's own limits would not do: root is exempt from the one on
 * processes, none covers a folder, and the one on memory counts what a runtime merely sets aside.
 */
export function watch(
  child: Child,
  workspace: Workspace,
  limits: Limits = PROGRAM_LIMITS,
): () => void {
  const look = (): void => {
    if (child.ending) return;
    const started = performance.now();
    const crash = excessOfProcesses(child, limits) ?? excessOfDisk(workspace, limits);
    if (crash) child.abort(crash);
    // A submission of many files takes long to look over, and must not starve the other games.
    else timer = setTimeout(look, Math.max(INTERVAL, 2 * (performance.now() - started)));
  };
  let timer = setTimeout(look, INTERVAL);
  return () => clearTimeout(timer);
}

function excessOfProcesses(child: Child, { processes, memoryBytes }: Limits): Crash | undefined {
  let threads = 0;
  for (const pid of child.family()) {
    const usage = usageOf(pid);
    if (usage.memoryBytes > memoryBytes) return { error: "MemoryError", message: "" };
    threads += usage.threads;
    if (threads > processes) {
      return { error: "TooManyProcesses", message: `more than ${processes} processes and threads` };
    }
  }
  return undefined;
}

function excessOfDisk(workspace: Workspace, { diskBytes }: Limits): Crash | undefined {
  let room = workspace
    .sizes()
    .reduce<number>((sum, size) => sum + Math.max(BLOCK, size), diskBytes);
  const paths: Buffer[] = [Buffer.from(workspace.root)];
  for (const path of paths) {
    const stats = attempt(() => lstatSync(path));
    room -= Math.max(BLOCK, stats?.isFile() ? stats.size : 0);
    if (room < 0)
      return { error: "DiskFull", message: `more than ${formatMiB(diskBytes)} of files` };
    if (!stats?.isDirectory()) continue;
    for (const inner of attempt(() => pathsIn(path)) ?? []) paths.push(inner);
  }
  return undefined;
}
