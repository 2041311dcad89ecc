import { formatMiB, ProblemError, unwrap } from "@pelman/core";
import {
  chunksOf,
  DAMAGED_ZIP,
  inMemory,
  readZipDirectory,
  type Seekable,
  unpack,
  whyUnreadable,
  type ZipEntry,
} from "@pelman/zip";
import {
  arrangeIn,
  type Folder,
  type Item,
  isClutter,
  orObstacle,
  type Place,
  type Placed,
  readUpload,
  type Upload,
} from "./upload.ts";

/** The most that a zip may hold, with the zips inside it. */
export const ZIP_LIMITS = {
  entries: 10_000,
  bytes: 2 ** 30,
  innerBytes: 2 ** 26,
  folders: 32,
  /** A download, a student's zip in it, and a zip in that. */
  depth: 3,
} as const;

/** What is left of the limits. */
interface Allowance {
  entries: number;
  bytes: number;
}

/** Not looking into these spares a class of logs a read of each. */
const KNOWN_TEXT = /\.(txt|log|py|jsonl|cast|md|sym)$/i;

/** A file as something to grade: a zip, told by its name or its content, is opened as a folder. */
export function itemOf(place: Place, file: Seekable): Item {
  return orObstacle(place, () =>
    isZipName(place.name) || (!KNOWN_TEXT.test(place.name) && isZip(file))
      ? openZip(place, file, { ...ZIP_LIMITS })
      : { kind: "file", ...place, size: file.size, chunks: () => chunksOf(file) },
  );
}

function isZipName(name: string): boolean {
  return /\.zip$/i.test(name);
}

/** A word processor's document starts as a zip does, but is not one to open. */
function isZip(file: Seekable): boolean {
  if (String.fromCharCode(...file.read(0, 4)) !== "PK\x03\x04") return false;
  const entries = readZipDirectory(file, ZIP_LIMITS.entries);
  const isDocumentPart = ({ name }: ZipEntry): boolean =>
    /^(\[Content_Types]\.xml|mimetype|word\/.*\.xml|META-INF\/.*)$/.test(name);
  return entries.ok && !entries.value.some(isDocumentPart);
}

/** Students' own zips in it are opened too. Files are only unpacked when they are read. */
function openZip(place: Place, zip: Seekable, left: Allowance, depth = 1): Folder {
  const placed = listZip(zip, left).map((entry): Placed => {
    const [folders, item] = placeEntry(place, zip, entry);
    if (item?.kind !== "file" || !isZipName(item.name)) return [folders, item];
    if ([...folders, item.name].some(isClutter)) return [folders, item];
    return [folders, orObstacle(item, () => openInnerZip(item, left, depth + 1))];
  });
  return arrangeIn(place, placed);
}

function openInnerZip(upload: Upload, left: Allowance, depth: number): Folder {
  if (depth > ZIP_LIMITS.depth) {
    throw pastLimit(
      `It is a zip inside ${ZIP_LIMITS.depth} other zips, which is past the limit; unpack it.`,
    );
  }
  // Unlike the outer zip, this one has to be held in memory.
  if (upload.size > ZIP_LIMITS.innerBytes) {
    const limit = formatMiB(ZIP_LIMITS.innerBytes);
    throw pastLimit(`It is larger than ${limit}, the limit for a zip inside a zip.`);
  }
  return openZip(upload, inMemory(readUpload(upload)), left, depth);
}

/** The entries of a zip, which are taken from what is `left`. */
function listZip(zip: Seekable, left: Allowance): ZipEntry[] {
  const entries = unwrap(readZipDirectory(zip, ZIP_LIMITS.entries));
  const total = (field: "size" | "packedSize"): number =>
    entries.reduce((sum, entry) => sum + entry[field], 0);
  if (total("size") > left.bytes) throw pastLimit("The zip unpacks to more than 1 GiB, the limit.");
  if (entries.length > left.entries) {
    throw pastLimit("With this zip in it, the download has more than 10,000 entries, the limit.");
  }
  // Entries that share their bytes would make a small file slow to read.
  if (total("packedSize") > zip.size) unwrap(DAMAGED_ZIP);
  left.entries -= entries.length;
  left.bytes -= total("size");
  return entries;
}

function pastLimit(message: string): ProblemError {
  return new ProblemError({ code: "zip-too-large", message });
}

function placeEntry(archive: Place, zip: Seekable, entry: ZipEntry): Placed {
  // Some Windows tools write their own separator.
  const parts = entry.name.split(/[\\/]/).filter((part) => part !== "" && part !== ".");
  const path = `${archive.path}/${entry.name}`;
  const name = parts.at(-1);
  const outside = parts.includes("..") || /^([\\/]|[a-z]:[\\/])/i.test(entry.name);
  if (/[\\/]$/.test(entry.name)) return [outside ? [] : parts.slice(0, ZIP_LIMITS.folders)];
  if (name === undefined || outside) {
    const reason = "Its name points outside the zip, so it was not opened.";
    return [[], { kind: "obstacle", name: entry.name, path, reason }];
  }
  const folders = parts.slice(0, -1);
  const tooDeep = folders.length > ZIP_LIMITS.folders;
  const reason = tooDeep
    ? `It lies more than ${ZIP_LIMITS.folders} folders deep, the limit.`
    : whyUnreadable(entry);
  const item: Item = reason
    ? { kind: "obstacle", name, path, reason }
    : { kind: "file", name, path, size: entry.size, chunks: () => unpack(zip, entry) };
  return [folders.slice(0, ZIP_LIMITS.folders), item];
}
