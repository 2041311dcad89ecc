import {
  closeSync,
  fstatSync,
  openSync,
  statSync,
  truncateSync,
  unlinkSync,
  writeFileSync,
} from "node:fs";
import { refusal } from "../io/failure.ts";
import { writing } from "../io/writing.ts";

/** How a file that is already there is treated. */
type Mode = "keep" | "overwrite" | "append";

/** A transcript file that grows a line at a time, so that even `kill -9` loses no pick. */
export class Recorder {
  readonly path: string;
  readonly #descriptor: number;
  readonly #created: boolean;
  /** The size that the file should have, if it is a plain file. */
  #size: number | undefined;
  /** The old contents stay until there is a game to take their place. */
  #replacing: boolean;

  /** Opens the file at once, so that one which cannot be written is refused before any play. */
  constructor(path: string, mode: Mode = "keep") {
    this.path = path;
    const before = writing(this.path, () => statSync(path, { throwIfNoEntry: false }));
    if (mode === "keep" && before?.isFile() && before.size > 0) {
      const ways = "carry on with play --resume, or replace it with --force";
      throw refusal(`${path} already exists. Choose another name, ${ways}.`, "exists");
    }
    this.#created = !before;
    this.#descriptor = writing(this.path, () => openSync(path, "a"));
    const opened = fstatSync(this.#descriptor);
    if (opened.isFile()) this.#size = opened.size;
    this.#replacing = mode === "overwrite" && opened.isFile();
  }

  /** Hands whole lines to the operating system before it returns. */
  write(lines: string): void {
    if (this.#replacing) {
      writing(this.path, () => truncateSync(this.path));
      this.#size = 0;
      this.#replacing = false;
    }
    if (this.#size !== undefined && fstatSync(this.#descriptor).size !== this.#size) {
      throw refusal(`Another program is writing to ${this.path}, so this game stops here.`);
    }
    writing(this.path, () => writeFileSync(this.#descriptor, lines));
    if (this.#size !== undefined) this.#size += Buffer.byteLength(lines);
  }

  /** Closes the file, and removes it if it was made for a game that never began. */
  close(): void {
    const unused = this.#created && fstatSync(this.#descriptor).size === 0;
    closeSync(this.#descriptor);
    if (unused) unlinkSync(this.path);
  }
}
