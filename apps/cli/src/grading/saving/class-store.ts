import {
  closeSync,
  existsSync,
  fstatSync,
  fsyncSync,
  openSync,
  readSync,
  statSync,
  writeFileSync,
} from "node:fs";
import { dirname } from "node:path";
import { printable } from "@pelman/core";
import { type Change, CLASS_LIMITS, type KeptClass, NEW_CLASS } from "@pelman/gradebook";
import {
  CLASS_TOO_LARGE,
  formatAddition,
  formatClass,
  parseClass,
} from "@pelman/gradebook/class-file";
import { refusal, unwrapFrom } from "../../io/failure.ts";
import { printNote } from "../../io/output.ts";
import { readUpTo } from "../../io/reading.ts";
import { makeFolder, replaceFile, writing } from "../../io/writing.ts";

/**
 * The file that `--class` names. It is only ever added to, a whole save in one write, so a kill or a
 * full disk can cost no more than the line in hand, and two runs at once need no lock.
 */
export class ClassStore {
  readonly path: string;
  /** The class as it was when the file was opened. */
  readonly opened: KeptClass = NEW_CLASS;
  /** Set if an editor saved it in an encoding that cannot be added to. */
  #foreign = false;

  constructor(path: string, missing: "create" | "refuse") {
    this.path = path;
    const stats = existsSync(path) ? statSync(path) : undefined;
    if (path === "-" || stats?.isFile() === false)
      throw refusal(`--class needs a file, and ${path} is none.`);
    if (!stats?.size) {
      if (missing === "create") return;
      throw refusal(`There is no class in ${path}. Start one with: pelman grade PATH --class FILE`);
    }
    if (stats.size > CLASS_LIMITS.bytes) unwrapFrom(path, CLASS_TOO_LARGE);
    const bytes = readUpTo(path, CLASS_LIMITS.bytes);
    const { kept, cutShort } = unwrapFrom(path, parseClass(bytes));
    if (cutShort) printNote(`${printable(path)}: its last line is cut short, and was passed over.`);
    this.opened = kept;
    this.#foreign = bytes.subarray(0, 4).includes(0);
  }

  /** Adds changes to the file. `durably` waits for the disk, for what cannot be worked out again. */
  save(changes: readonly Change[], durably = false): void {
    if (changes.length === 0) return;
    writing(this.path, () => {
      makeFolder(dirname(this.path));
      if (this.#foreign) replaceFile(this.path, formatClass(this.opened));
      this.#foreign = false;
      const descriptor = openSync(this.path, "a+");
      try {
        const { size } = fstatSync(descriptor);
        const last = new Uint8Array(1);
        if (size > 0) readSync(descriptor, last, 0, 1, size - 1);
        const text = formatAddition(changes, size > 0 ? last[0] : undefined);
        if (size + text.length > CLASS_LIMITS.bytes) {
          throw new Error("the class would be past its limit; start another for the rest");
        }
        writeFileSync(descriptor, text);
        if (durably) fsyncSync(descriptor);
      } finally {
        closeSync(descriptor);
      }
    });
  }
}
