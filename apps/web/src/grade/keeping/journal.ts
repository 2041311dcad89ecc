import { ProblemError, unwrap } from "@pelman/core";
import {
  applyChanges,
  type Change,
  classTitle,
  type KeptClass,
  NEW_CLASS,
  studentsOf,
} from "@pelman/gradebook";
import { formatChange, parseChange } from "@pelman/gradebook/class-file";
import type { Shelf } from "./shelf.ts";

/** What a journal tells its owner. */
export interface Listener {
  onChange(kept: KeptClass): void;
  /** Changes of this tab's have reached the shelf. */
  onSaved(): void;
  /** Why the shelf cannot be read or written; nothing, once it can. */
  onTrouble(message: string | undefined): void;
}

/**
 * A class on a shelf that other tabs write to. A change shows at once, and is then added after
 * theirs. One that cannot be saved stays in hand, and goes with the next.
 */
export class Journal {
  readonly #id: string;
  readonly #shelf: Shelf;
  readonly #listener: Listener;
  /** The class after the shelf's first `#entries`. */
  #saved = NEW_CLASS;
  #entries = 0;
  #unsaved: readonly Change[] = [];
  #kept = NEW_CLASS;
  #syncing = Promise.resolve();

  constructor(id: string, shelf: Shelf, listener: Listener) {
    this.#id = id;
    this.#shelf = shelf;
    this.#listener = listener;
  }

  /** Whether closing the tab now would lose something. */
  get hasUnsaved(): boolean {
    return this.#unsaved.length > 0;
  }

  /** Makes these changes, and saves them as soon as it can. */
  record(changes: readonly Change[]): Promise<void> {
    if (changes.length === 0) return this.#syncing;
    this.#unsaved = [...this.#unsaved, ...changes];
    this.#show(applyChanges(this.#kept, changes));
    return this.sync();
  }

  /** Takes in what other tabs have saved, and saves what is in hand. It never rejects. */
  sync(): Promise<void> {
    this.#syncing = this.#syncing
      .then(() => this.#exchange())
      .then(() => undefined, troubleOf)
      .then((trouble) => this.#listener.onTrouble(trouble));
    return this.#syncing;
  }

  async #exchange(): Promise<void> {
    const ours = this.#unsaved;
    const addition = ours.length > 0 && {
      entry: ours.map(formatChange),
      label: {
        title: classTitle(this.#kept),
        students: studentsOf(this.#kept).length,
        changed: Date.now(),
      },
    };
    const found = await this.#shelf.exchange(this.#id, this.#entries, addition || undefined);
    if (!found) {
      const message = "It is not in this browser: it was deleted, or made in another.";
      throw new ProblemError({ code: "no-class", message });
    }
    const theirs = found.flat().map((line) => unwrap(parseChange(line)));
    this.#saved = applyChanges(this.#saved, [...theirs, ...ours]);
    this.#entries += found.length + (addition ? 1 : 0);
    this.#unsaved = this.#unsaved.slice(ours.length);
    if (theirs.length > 0) this.#show(applyChanges(this.#saved, this.#unsaved));
    if (addition) this.#listener.onSaved();
  }

  #show(kept: KeptClass): void {
    this.#kept = kept;
    this.#listener.onChange(kept);
  }
}

function troubleOf(error: unknown): string {
  if (error instanceof ProblemError) return error.message;
  if (error instanceof Error && error.name === "QuotaExceededError") {
    return "This browser's storage is full.";
  }
  return `This browser's storage cannot be used: ${error instanceof Error ? error.message : error}`;
}
