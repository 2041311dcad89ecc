import {
  closeSync,
  lstatSync,
  openSync,
  readdirSync,
  readSync,
  realpathSync,
  type Stats,
  statSync,
} from "node:fs";
import { basename, resolve, sep } from "node:path";
import { LIMITS, ProblemError } from "@pelman/core";
import {
  asClutter,
  type Item,
  inMemory,
  isClutter,
  itemOf,
  type PassedOver,
  type Place,
  type Seekable,
  ZIP_LIMITS,
} from "@pelman/gradebook";
import { verifyOptionsFrom } from "../../flags/recording.ts";
import { causeOf, refusal } from "../../io/failure.ts";
import { readUpTo } from "../../io/reading.ts";
import { isPelmans } from "../saving/out-files.ts";

/** A walk through one folder that was given. */
interface Walk {
  /** Its real path. No link may lead out of it: a student's link must not reach a teacher's file. */
  readonly root: string;
  /** Absolute paths that are the teacher's own, such as the rubric. */
  readonly skipped: ReadonlySet<string>;
}

const TEACHERS_OWN = { reason: "It is your own: a flag names it.", clutter: true } as const;
const PELMANS_OWN = { reason: "It is a class or a report that Pelman saved." } as const;

/** What is at a path on the command line. Files are only read when they are graded. */
export function itemAt(path: string, skipped: ReadonlySet<string>): Item {
  const place = { name: path === "-" ? "stdin" : basename(resolve(path)), path };
  return guarded(place, () => {
    const stats = path === "-" ? undefined : statSync(path);
    if (stats?.isDirectory()) return folderAt(place, { root: realpathSync(path), skipped }, 0);
    // A pipe can be read only once.
    if (!stats?.isFile()) return itemOf(place, inMemory(readUpTo(path, LIMITS.transcriptBytes)));
    const item = itemOf(place, seekable(path, stats));
    if (item.kind !== "file") return item;
    return { ...item, neighbour: verifyOptionsFrom({})(path).findSymbolFile };
  });
}

function folderAt(place: Place, walk: Walk, depth: number): Item {
  if (depth > ZIP_LIMITS.folders) throw new Error("it lies too many folders deep");
  const prefix = /[\\/]$/.test(place.path) ? place.path : place.path + sep;
  const absolute = resolve(place.path) + sep;
  const items: Item[] = [];
  const passedOver: PassedOver[] = [];
  for (const name of readdirSync(place.path)) {
    const inner = { name: name.normalize("NFC"), path: prefix + name };
    if (isClutter(name)) passedOver.push(asClutter(inner));
    else if (walk.skipped.has(absolute + name)) passedOver.push({ ...inner, ...TEACHERS_OWN });
    else if (isPelmans(inner.path)) passedOver.push({ ...inner, ...PELMANS_OWN });
    else items.push(guarded(inner, () => innerItem(inner, walk, depth + 1)));
  }
  return { kind: "folder", ...place, items, passedOver };
}

function innerItem(place: Place, walk: Walk, depth: number): Item {
  let stats = lstatSync(place.path);
  if (stats.isDirectory()) return folderAt(place, walk, depth);
  if (stats.isSymbolicLink()) {
    stats = statSync(place.path);
    if (!stats.isFile() || !realpathSync(place.path).startsWith(walk.root + sep)) {
      throw new Error("it is a link to a folder, or to a file outside the one being graded");
    }
  }
  if (!stats.isFile()) throw new Error("it is not an ordinary file");
  return itemOf(place, seekable(place.path, stats));
}

function guarded(place: Place, open: () => Item): Item {
  try {
    return open();
  } catch (error) {
    return { kind: "obstacle", ...place, reason: cannotRead(error) };
  }
}

function cannotRead(error: unknown): string {
  return error instanceof ProblemError ? error.message : `Cannot read it: ${causeOf(error)}.`;
}

/** The one file kept open, so that a folder of a thousand zips needs no thousand descriptors. */
let current: { readonly path: string; readonly descriptor: number } | undefined;

function seekable(path: string, { size }: Stats): Seekable {
  function read(offset: number, length: number): Uint8Array {
    try {
      if (current?.path !== path) {
        const previous = current;
        current = { path, descriptor: openSync(path, "r") };
        if (previous) closeSync(previous.descriptor);
      }
      const buffer = Buffer.allocUnsafe(Math.max(0, Math.min(length, size - offset)));
      return buffer.subarray(0, readSync(current.descriptor, buffer, 0, buffer.length, offset));
    } catch (error) {
      throw refusal(cannotRead(error), "unreadable-file");
    }
  }
  return { size, read };
}
