import {
  existsSync,
  mkdirSync,
  realpathSync,
  renameSync,
  rmSync,
  statSync,
  writeFileSync,
} from "node:fs";
import { dirname } from "node:path";
import { ProblemError } from "@pelman/core";
import { causeOf, refusal } from "./failure.ts";

/** Writes or extends a file, making its folder if need be. Throws a refusal that names it. */
export function save(path: string, content: string | Uint8Array, flag: "w" | "a" = "w"): void {
  writing(path, () => {
    makeFolder(dirname(path));
    writeFileSync(path, content, { flag });
  });
}

/** Does something to a file or folder. If the system will not have it, throws a refusal that says why. */
export function writing<T>(path: string, work: () => T): T {
  try {
    return work();
  } catch (error) {
    if (error instanceof ProblemError) throw error;
    throw refusal(`Cannot write ${path}: ${causeOf(error)}.`, "unwritable");
  }
}

/** One level at a time: Node's own recursion calls a read-only disk a missing folder. */
export function makeFolder(path: string): void {
  if (existsSync(path) || dirname(path) === path) return;
  makeFolder(dirname(path));
  try {
    mkdirSync(path);
  } catch (error) {
    // Another run may have made it just now.
    if (!existsSync(path)) throw error;
  }
}

/** Puts new contents in a file's place all at once, so that a crash leaves the old file whole. */
export function replaceFile(path: string, content: string | Uint8Array): void {
  writing(path, () => {
    const target = realpathSync(path);
    const draft = `${target}.${process.pid}.tmp`;
    try {
      writeFileSync(draft, content, { flag: "wx", mode: statSync(target).mode, flush: true });
      renameSync(draft, target);
    } finally {
      rmSync(draft, { force: true });
    }
  });
}
