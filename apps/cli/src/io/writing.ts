import { existsSync, mkdirSync, writeFileSync } from "node:fs";
import { dirname } from "node:path";
import { ProblemError } from "@pelman/core";
import { hasOwnId, type Mark } from "@pelman/gradebook";
import { causeOf, refusal } from "./failure.ts";

/** Writes or extends a file, making its folder if need be. Throws a refusal that names it. */
export function save(path: string, content: string | Uint8Array, flag: "w" | "a" = "w"): void {
  writing(path, () => {
    makeFolder(dirname(path));
    writeFileSync(path, content, { flag });
  });
}

/** Does something to a file or folder. If the system will not have it, throws a refusal that says why. */
export function writing(path: string, work: () => void): void {
  try {
    work();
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

/** A file name for each student that is safe on any system, and that no other student has. */
export function fileNamesFor(students: readonly Pick<Mark, "id" | "name">[]): string[] {
  const taken = new Map<string, number>();
  return students.map(({ id, name }) => {
    const words = (hasOwnId({ id, name }) ? `${name} ${id}` : id)
      .normalize("NFC")
      .match(/[\p{L}\p{M}\p{N}_]+/gu);
    const plain = [...(words?.join("-") ?? "student")].slice(-60).join("");
    const safe = /^(con|prn|aux|nul|com\d|lpt\d)$/i.test(plain) ? `_${plain}` : plain;
    const copy = (taken.get(safe.toLowerCase()) ?? 0) + 1;
    taken.set(safe.toLowerCase(), copy);
    return copy === 1 ? safe : `${safe}+${copy}`;
  });
}
