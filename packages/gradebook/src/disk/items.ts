import { lstatSync, readdirSync, realpathSync, type Stats, statSync } from "node:fs";
import { basename, dirname, join, resolve, sep } from "node:path";
import { asClutter, type Item, isClutter, type PassedOver, type Place } from "../files/upload.ts";
import { itemOf, ZIP_LIMITS } from "../files/zip.ts";
import { cannotRead, seekable, symbolFileAt } from "./file.ts";
import { isPelmans } from "./out-files.ts";

/** A walk through one folder that was given. */
interface Walk {
  /** Its real path. No link may lead out of it: a student's link must not reach a teacher's file. */
  readonly root: string;
  /** Absolute paths that are the teacher's own, such as the rubric. */
  readonly skipped: ReadonlySet<string>;
}

const TEACHERS_OWN = { reason: "It is your own: a flag names it.", clutter: true } as const;
const PELMANS_OWN = { reason: "It is a class or a report that Pelman saved." } as const;

/** The file, folder or zip at a path. Files are only read when they are graded. It never throws. */
export function itemAt(path: string, skipped: Walk["skipped"] = new Set()): Item {
  const place = { name: basename(resolve(path)), path };
  return guarded(place, () => {
    const stats = statSync(path);
    if (stats.isDirectory()) return folderAt(place, { root: realpathSync(path), skipped }, 0);
    const item = fileAt(place, stats);
    if (item.kind !== "file") return item;
    return { ...item, neighbour: (name) => symbolFileAt(join(dirname(path), name)) };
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
  return fileAt(place, stats);
}

function fileAt(place: Place, stats: Stats): Item {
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
