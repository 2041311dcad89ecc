import { ok, refuse } from "@pelman/core";
import { type Item, inMemory, itemOf, peekUpload } from "@pelman/gradebook";
import type { DeckResult } from "./problem.ts";

export { isClutter } from "@pelman/gradebook";

/** A file that is not unpacked until it is read, so that its size can be refused first. */
export interface Packed {
  readonly size: number;
  /** Exactly `size` bytes, or nothing if they are damaged. */
  read(): Uint8Array | undefined;
}

/** A zip's files by their paths, without those that are hidden or that a tool left. */
export type Zip = ReadonlyMap<string, Packed>;

/** The refusal of a zip, or of a file in it. */
export const DAMAGED_ZIP: DeckResult<never> = refuse(
  "import-damaged",
  {},
  "It cannot be unpacked: it is damaged, or has a password.",
);

/** Whether some bytes start as a zip does. */
export function isZip(bytes: Uint8Array): boolean {
  return String.fromCharCode(...bytes.subarray(0, 4)) === "PK\x03\x04";
}

/** Lists a zip. The reader of class downloads checks sizes and checksums, which fflate does not. */
export function openZip(bytes: Uint8Array): DeckResult<Zip> {
  const zip = itemOf({ name: "any.zip", path: "" }, inMemory(bytes));
  return zip.kind === "folder" ? ok(new Map(filesIn(zip.items, ""))) : DAMAGED_ZIP;
}

function filesIn(items: readonly Item[], folder: string): [string, Packed][] {
  return items.flatMap((item): [string, Packed][] => {
    const path = folder + item.name;
    if (item.kind === "folder") return filesIn(item.items, `${path}/`);
    if (item.kind === "obstacle") return [[path, { size: 0, read: () => undefined }]];
    return [[path, { size: item.size, read: () => peekUpload(item, item.size) }]];
  });
}
