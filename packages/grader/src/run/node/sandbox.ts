import { execFile } from "node:child_process";
import { readdirSync, readlinkSync, statSync } from "node:fs";
import { release } from "node:os";
import { join } from "node:path";
import { promisify } from "node:util";
import { fail, ok, type Result } from "@pelman/core";
import { PROGRAM_LIMITS } from "../session.ts";
import { findOnPath } from "./command/line.ts";
import type { Workspace } from "./workspace.ts";

/**
 * Turns a command line into one that runs it in the sandbox. One that `reaps` looks after its own
 * orphans, and so can be the sandbox's first process, which nothing inside can kill.
 */
export type Sandbox = (argv: readonly string[], workspace: Workspace, reaps: boolean) => string[];

/** Without an init of its own, bubblewrap ends only when the last process inside has. */
const ISOLATION = "--unshare-all --as-pid-1 --die-with-parent --new-session --cap-drop ALL".split(
  " ",
);

/**
 * The folders of an installation that hold software. A project may keep its own files beside them.
 */
const SOFTWARE = ["bin", "sbin", "lib", "lib32", "lib64", "libexec", "include", "pyvenv.cfg"];

/** What programs need of the system, besides its software. */
const SYSTEM = [
  "/usr/share",
  "/usr/local/share",
  "/nix/store",
  "/etc/alternatives",
  "/etc/ld.so.cache",
  "/etc/localtime",
];

/** The paths to show of something installed under `prefix`. */
export function softwareIn(prefix: string): string[] {
  // Homebrew's programs reach their libraries by links through the whole of its tree.
  const brew = /^(.*)\/(?:Cellar|opt)\/python[^/]*(?:\/|$)/.exec(prefix)?.[1];
  const shared = brew ? ["Cellar", "opt", "lib"].map((name) => join(brew, name)) : [];
  return [...shared, ...SOFTWARE.map((name) => join(prefix, name))];
}

/**
 * A bubblewrap sandbox that shows the system's software and `readable`, once `trial` runs in it.
 */
export async function openSandbox(
  readable: readonly string[],
  trial: readonly string[],
): Promise<Result<Sandbox>> {
  if (process.platform !== "linux") return fail("no-sandbox", "bubblewrap runs only on Linux");
  const bwrap = findOnPath("bwrap");
  if (!bwrap) return fail("no-sandbox", "bubblewrap is not installed");

  const java = readdirSync("/etc").filter((name) => name.startsWith("java"));
  const paths = [
    ...["/usr", "/usr/local"].flatMap(softwareIn),
    ...SYSTEM,
    ...java.map((name) => join("/etc", name)),
    ...readable,
  ];
  const shown = outermost(paths, softwareIn("/"));
  const mounts = [
    ...softwareIn("/").flatMap(mirror),
    ...shown.flatMap((path) => ["--ro-bind-try", path, path]),
  ];
  const devices = ["--proc", "/proc", "--dev", "/dev", "--remount-ro", "/dev"];
  const shut = ["--remount-ro", "/", "--"];
  try {
    const options = { env: {}, timeout: 60_000 };
    await promisify(execFile)(
      bwrap,
      [...ISOLATION, ...devices, ...mounts, ...shut, ...trial],
      options,
    );
  } catch (error) {
    const [cause] = String((error as { stderr?: string }).stderr || error).split("\n");
    return fail("no-sandbox", `bubblewrap does not work here (${cause})`);
  }
  return ok((argv, workspace, reaps) => {
    const { root, folder, home } = workspace;
    // What is mounted under /tmp needs its place in the home, which cleaning must leave alone.
    for (const path of [root, ...shown].filter((path) => path.startsWith("/tmp/"))) {
      const place = join(home, path.slice("/tmp".length));
      const stats = statSync(path, { throwIfNoEntry: false });
      if (stats) workspace.keep(place, stats.isDirectory() ? "folder" : new Uint8Array());
    }
    const own = ["--bind", root, root, "--chdir", folder];
    // A first process ignores its own abort(), so a shell stays to be that for a program.
    const script = `${limitOnProcesses(bwrap)}${reaps ? 'exec "$@"' : '"$@"; exit'}`;
    return [
      bwrap,
      ...ISOLATION,
      ...devices,
      "--bind",
      home,
      "/tmp",
      ...mounts,
      ...own,
      ...shut,
      ...["/bin/sh", "-c", script, "sh"],
      ...argv,
    ];
  });
}

/**
 * A shell command that bounds a fork loop between two looks of the watchdog. Before Linux 5.14, or
 * with no user namespace, the kernel would count all the user's other processes too.
 */
function limitOnProcesses(bwrap: string): string {
  const [major = 0, minor = 0] = release().split(".").map(Number);
  const setuid = (statSync(bwrap).mode & 0o4000) !== 0;
  if (setuid || major < 5 || (major === 5 && minor < 14)) return "";
  const most = 2 * PROGRAM_LIMITS.processes;
  // Bash and dash name this limit differently.
  return `{ ulimit -u ${most} || ulimit -p ${most}; } 2>/dev/null; `;
}

/** `/bin` and its like are links into `/usr` on most systems, and folders on the rest. */
function mirror(path: string): string[] {
  try {
    return ["--symlink", readlinkSync(path), path];
  } catch {
    return ["--ro-bind-try", path, path];
  }
}

/** Drops the paths that others contain: bubblewrap cannot mount on a link in a read-only folder. */
function outermost(paths: readonly string[], shown: readonly string[]): string[] {
  const all = [...paths, ...shown];
  return [...new Set(paths)].filter(
    (path) => !shown.includes(path) && !all.some((other) => path.startsWith(`${other}/`)),
  );
}
