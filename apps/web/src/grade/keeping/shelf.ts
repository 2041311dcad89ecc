import { type DBSchema, type IDBPDatabase, openDB } from "idb";

/** What the list of classes shows of one, without opening it. */
export interface Label {
  readonly title: string;
  readonly students: number;
  /** When it last changed, in milliseconds since 1970. */
  readonly changed: number;
}

/** A class that this browser has. */
export interface Shelved extends Label {
  readonly id: string;
}

/** Lines of the class file that were saved together. Entries are numbered from 0, and never change. */
export type Entry = readonly string[];

/** An entry to add, and the class's label once it is there. */
export interface Addition {
  readonly entry: Entry;
  readonly label: Label;
}

/** Where classes are kept. */
export interface Shelf {
  /**
   * Gives a class's entries from `from` on, and adds one after them, all at once or not at all.
   * Gives nothing, and adds nothing, if the class is not there and is not new.
   */
  exchange(id: string, from: number, addition?: Addition): Promise<Entry[] | undefined>;
}

/** Teachers' classes are stored under these names, so none may change. */
interface Schema extends DBSchema {
  classes: { key: string; value: Shelved };
  entries: { key: [id: string, number: number]; value: Entry };
}

let opened: Promise<IDBPDatabase<Schema>> | undefined;

async function database(): Promise<IDBPDatabase<Schema>> {
  opened ??= openDB<Schema>("pelman", 1, {
    upgrade(db) {
      db.createObjectStore("classes", { keyPath: "id" });
      db.createObjectStore("entries");
    },
    terminated() {
      opened = undefined;
    },
  });
  try {
    return await opened;
  } catch (error) {
    opened = undefined;
    throw error;
  }
}

function entriesFrom(id: string, from: number): IDBKeyRange {
  return IDBKeyRange.bound([id, from], [id, Number.POSITIVE_INFINITY]);
}

/** This browser's IndexedDB. */
export const SHELF: Shelf = {
  async exchange(id, from, addition) {
    const mode = addition ? "readwrite" : "readonly";
    const db = await database();
    const transaction = db.transaction(["classes", "entries"], mode, { durability: "strict" });
    const [classes, entries] = [
      transaction.objectStore("classes"),
      transaction.objectStore("entries"),
    ];
    async function readAndAdd(): Promise<Entry[] | undefined> {
      const isNew = from === 0 && addition;
      if (!isNew && !(await classes.getKey(id))) return undefined;
      const found = await entries.getAll(entriesFrom(id, from));
      if (addition) {
        await entries.add?.(addition.entry, [id, from + found.length]);
        await classes.put?.({ id, ...addition.label });
      }
      return found;
    }
    const [found] = await Promise.all([readAndAdd(), transaction.done]);
    return found;
  },
};

/** The classes in this browser, the one that changed last first. */
export async function listClasses(): Promise<Shelved[]> {
  const classes = await (await database()).getAll("classes");
  return classes.sort((a, b) => b.changed - a.changed);
}

/** Removes a class for good. */
export async function deleteClass(id: string): Promise<void> {
  const transaction = (await database()).transaction(["classes", "entries"], "readwrite");
  await Promise.all([
    transaction.objectStore("classes").delete(id),
    transaction.objectStore("entries").delete(entriesFrom(id, 0)),
    transaction.done,
  ]);
}
