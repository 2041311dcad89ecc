import type { Item, Obstacle, Upload } from "../files/upload.ts";

/** Who handed something in, and whether in time. */
export interface Student {
  /** The course site's key for the student, or else the name of the file or folder. */
  readonly id: string;
  readonly name: string;
  readonly late: boolean;
}

/** The course sites whose downloads and gradebooks are read. */
export type SiteKey = "canvas" | "moodle" | "blackboard" | "brightspace";

/** What a course site knows a student by. It is plain data. */
export interface Account {
  readonly site: SiteKey;
  /** The key in the download's names. */
  readonly id: string;
  readonly name: string;
  /** The school's own number for the student, where the names have it. */
  readonly number?: string;
  /** Canvas's ID for one of the files, by which it takes feedback. */
  readonly fileId?: string;
  /** How the site's names for this attempt begin. */
  readonly prefix?: string;
}

/** One student's files, of one attempt. */
export interface Submission extends Student {
  readonly account?: Account;
  /** When it was handed in by the site's clock, as `2026-10-01T10:05`, if the download says. */
  readonly time?: string;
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
  /** The name that it may have had before a course site numbered it. */
  readonly alias?: string;
}

/** Someone who handed something in. The name, lateness and account are the latest attempt's. */
export interface Entrant extends Student {
  readonly account?: Account;
  /** Oldest first, and never empty. */
  readonly attempts: readonly Submission[];
}

/** The student who made these attempts. */
export function entrantOf(attempts: readonly Submission[]): Entrant {
  const { id, name, late, account } = attempts.at(-1) as Submission;
  return { id, name, late, account, attempts };
}

/** All of these as a single student's, whatever they look like. */
export function asOneSubmission(name: string, given: readonly Item[]): Submission {
  const [only] = given;
  const origin = given.length === 1 ? only : undefined;
  const files = given.flatMap((item) => filesIn(item));
  const hidden = given.flatMap(hiddenIn);
  return { id: name, name, late: false, files, hidden, shared: [], origin, notes: [] };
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
  const own = item.passedOver.flatMap(({ name, clutter }) => (clutter ? [] : name));
  const deeper = item.items.flatMap((inner) =>
    hiddenIn(inner).map((path) => `${inner.name}/${path}`),
  );
  return [...own, ...deeper];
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

/** Things by a key, each list in the order given. */
export function groupBy<T, K>(things: Iterable<T>, keyOf: (thing: T) => K): Map<K, T[]> {
  const groups = new Map<K, T[]>();
  for (const thing of things) {
    const key = keyOf(thing);
    if (!groups.get(key)?.push(thing)) groups.set(key, [thing]);
  }
  return groups;
}
