import { concatBytes, formatNumber, ok, ProblemError, refuse } from "@pelman/core";
import { inMemory, readZipDirectory, unpack, whyUnreadable, type ZipEntry } from "@pelman/zip";
import { DECK_LIMITS } from "./limits.ts";
import type { DeckResult } from "./problem.ts";

/** A Mac adds a hidden entry for each file, and folders are entries too. */
const MOST_ENTRIES = 3 * DECK_LIMITS.importFiles;

/** A file that is not unpacked until it is read, so that its size can be refused first. */
export interface Packed {
  readonly size: number;
  /** Exactly `size` bytes, or nothing if they are damaged. */
  read(): Uint8Array | undefined;
}

/** A zip's files by their paths. */
export type Zip = ReadonlyMap<string, Packed>;

/** The refusal of a zip, or of a file in it. */
export const DAMAGED_ZIP: DeckResult<never> = refuse(
  "import-damaged",
  {},
  "It cannot be unpacked: it is damaged, or has a password.",
);

/** The refusal of a zip or a folder for the number of its files. */
export const TOO_MANY_FILES: DeckResult<never> = refuse(
  "import-too-many-files",
  { limit: DECK_LIMITS.importFiles },
  `This is more than the limit of ${formatNumber(DECK_LIMITS.importFiles)} files.`,
);

/** Whether some bytes start as a zip does. */
export function isZip(bytes: Uint8Array): boolean {
  return String.fromCharCode(...bytes.subarray(0, 4)) === "PK\x03\x04";
}

/** Lists a zip. */
export function openZip(bytes: Uint8Array): DeckResult<Zip> {
  const listed = readZipDirectory(inMemory(bytes), MOST_ENTRIES);
  if (!listed.ok) return listed.problem.code === "zip-too-many" ? TOO_MANY_FILES : DAMAGED_ZIP;
  // Entries that share their bytes would make a small file slow to read.
  const packed = listed.value.reduce((total, { packedSize }) => total + packedSize, 0);
  if (packed > bytes.length) return DAMAGED_ZIP;

  const zip = new Map<string, Packed>();
  for (const entry of listed.value) {
    // Some Windows tools write their own separator.
    const path = entry.name.replaceAll("\\", "/").replace(/^\.\//, "");
    if (!path.endsWith("/")) zip.set(path, { size: entry.size, read: () => read(bytes, entry) });
  }
  return ok(zip);
}

function read(zip: Uint8Array, entry: ZipEntry): Uint8Array | undefined {
  try {
    return whyUnreadable(entry) ? undefined : concatBytes([...unpack(inMemory(zip), entry)]);
  } catch (error) {
    if (error instanceof ProblemError) return undefined;
    throw error;
  }
}
