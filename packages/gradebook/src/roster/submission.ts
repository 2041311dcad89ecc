import { isPython } from "../files/python.ts";
import type { Item, Obstacle, Upload } from "../files/upload.ts";

/** Who handed something in, and whether in time. */
export interface Student {
  /** The course site's key for the student, or else the name of the file or folder. */
  readonly id: string;
  readonly name: string;
  readonly late: boolean;
}

/** One student's files. */
export interface Submission extends Student {
  readonly files: readonly HandedIn[];
  /** The paths of Python files that were passed over as dot files. */
  readonly hidden: readonly string[];
  /** Symbol files that lie loose in the class's folder, and so are everyone's. */
  readonly shared: readonly Upload[];
  /** The folder or loose file that it is, unless it was put together from a site's files. */
  readonly origin?: Item;
  /** What the teacher should know about how the files were chosen. */
  readonly notes: readonly string[];
}

/** A file of a submission. */
export interface HandedIn {
  /** Its path in the student's own folder, without anything that a course site added. */
  readonly name: string;
  readonly item: Upload | Obstacle;
}

/** The files in an item, at any depth, named from `name` down. */
export function filesIn(item: Item, name = item.kind === "folder" ? "" : item.name): HandedIn[] {
  if (item.kind !== "folder") return [{ name, item }];
  return inOrder(item.items).flatMap((inner) =>
    filesIn(inner, name === "" ? inner.name : `${name}/${inner.name}`),
  );
}

/** The Python files in an item that were passed over as dot files, at any depth. */
export function hiddenIn(item: Item): string[] {
  if (item.kind !== "folder") return [];
  const deeper = item.items.flatMap((inner) =>
    hiddenIn(inner).map((path) => `${inner.name}/${path}`),
  );
  return [...item.hidden.filter(isPython), ...deeper];
}

/** By name, as people sort: capitals with small letters, and 9 before 10. */
export function inOrder<T extends { readonly name: string }>(things: readonly T[]): T[] {
  const keyOf = (name: string): string =>
    `${name
      .normalize("NFD")
      .replace(/[\u0300-\u036f]/g, "")
      .toLowerCase()
      .replace(/\d+/g, (digits) => digits.padStart(16, "0"))}\0${name}`;
  return things
    .map((thing) => ({ thing, key: keyOf(thing.name) }))
    .sort((a, b) => Number(a.key > b.key) - Number(a.key < b.key))
    .map(({ thing }) => thing);
}

/** Whether a file is a list of symbols, which a recording or a program may use. */
export function isSymbolFile(name: string): boolean {
  return /\.sym$/i.test(name);
}

/** Whether a file holds the lines that were typed, for the piped output of the same name. */
export function isInputFile(name: string): boolean {
  return /\.(input|in)$/i.test(name);
}

/** Whether files are recordings and what goes with them, by their names, and so nothing to run. */
export function holdsOnlyLogs(files: readonly { readonly name: string }[]): boolean {
  return (
    files.some(({ name }) => isLogFile(name)) &&
    files.every(({ name }) => isLogFile(name) || isSymbolFile(name) || isInputFile(name))
  );
}

/** Whether a file is named as a recording is. */
export function isLogFile(name: string): boolean {
  return /(\.(txt|log|cast|jsonl|output)|(?<!\ba)\.out|\btypescript)$/i.test(name);
}
