import { createHash, randomUUID } from "node:crypto";
import {
  chmodSync,
  lstatSync,
  mkdtempSync,
  readdirSync,
  readlinkSync,
  realpathSync,
  renameSync,
  rmdirSync,
  unlinkSync,
} from "node:fs";
import { hostname, tmpdir } from "node:os";
import { join, sep } from "node:path";
import { attempt } from "./attempt.ts";

/** Bytes of path below a folder, past which the system may refuse to name what lies deeper. */
const DEEPEST = 400;

/** Makes a temporary folder, whose name says which process it belongs to. */
export function createTemporary(): string {
  return realpathSync(mkdtempSync(join(tmpdir(), `${prefix()}${process.pid}-`)));
}

/** Removes this user's temporary folders whose process was killed before it could. */
export function removeAbandoned(): void {
  const pattern = new RegExp(`^${prefix()}(\\d+)-\\w{6}$`);
  for (const name of attempt(() => readdirSync(tmpdir())) ?? []) {
    const owner = pattern.exec(name)?.[1];
    if (owner === undefined || isRunning(Number(owner))) continue;
    attempt(() => {
      const folder = join(tmpdir(), name);
      const stats = lstatSync(folder);
      if (stats.isDirectory() && stats.uid === (process.getuid?.() ?? stats.uid)) erase(folder);
    });
  }
}

/** The paths in a folder. They are bytes, since a program may choose names that are not text. */
export function pathsIn(folder: Buffer | string): Buffer[] {
  const start = Buffer.concat([Buffer.from(folder), Buffer.from(sep)]);
  return readdirSync(folder, "buffer").map((name) => Buffer.concat([start, name]));
}

/** Removes a file or a tree, however locked or deep it is, and follows no link. */
export function erase(target: Buffer | string): void {
  const top = Buffer.from(target);
  const remove = (path: Buffer): void => {
    if (lstatSync(path).isDirectory()) removeFolder(path);
    else unlinkSync(path);
  };
  const removeFolder = (folder: Buffer): void => {
    chmodSync(folder, 0o700);
    if (folder.length - top.length > DEEPEST) {
      renameSync(folder, Buffer.concat([top, Buffer.from(sep + randomUUID())]));
      return;
    }
    for (let paths = pathsIn(folder); paths.length > 0; paths = pathsIn(folder)) {
      paths.forEach(remove);
    }
    rmdirSync(folder);
  };
  remove(top);
}

/** Machines and containers may share a temporary folder, but not the meaning of a process ID. */
function prefix(): string {
  const place = `${hostname()} ${attempt(() => readlinkSync("/proc/self/ns/pid"))}`;
  return `pelman-${createHash("sha256").update(place).digest("hex").slice(0, 8)}-`;
}

function isRunning(pid: number): boolean {
  try {
    return process.kill(pid, 0);
  } catch (error) {
    return (error as NodeJS.ErrnoException).code !== "ESRCH";
  }
}
