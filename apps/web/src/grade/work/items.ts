import { ProblemError } from "@pelman/core";
import { arrange, type Item, itemOf, type Seekable } from "@pelman/gradebook";
import type { Dropped } from "../../files/chosen.ts";

/** Workers have this and pages do not, so the page's types lack it. */
declare const FileReaderSync: new () => { readAsArrayBuffer(blob: Blob): ArrayBuffer };

/** Each read is a call to another process, and a zip's directory takes thousands of small ones. */
const READ_AHEAD_BYTES = 2 ** 18;

/** The files that were chosen, in their folders, with zips opened. */
export function itemsOf(files: readonly Dropped[]): Item[] {
  return arrange(
    files.map(({ path, file }) => {
      if (!file) return [path.split("/")];
      const folders = path.split("/").slice(0, -1);
      const place = { name: file.name.normalize("NFC"), path };
      return [folders, itemOf(place, seekable(file))];
    }),
  );
}

let latest:
  | { readonly file: File; readonly offset: number; readonly bytes: Uint8Array }
  | undefined;

function seekable(file: File): Seekable {
  function read(offset: number, length: number): Uint8Array {
    const end = Math.min(file.size, offset + length);
    if (
      latest?.file !== file ||
      offset < latest.offset ||
      end > latest.offset + latest.bytes.length
    ) {
      const bytes = readBlob(file.slice(offset, offset + Math.max(length, READ_AHEAD_BYTES)));
      latest = { file, offset, bytes };
    }
    return latest.bytes.slice(offset - latest.offset, end - latest.offset);
  }
  return { size: file.size, read };
}

function readBlob(blob: Blob): Uint8Array {
  try {
    return new Uint8Array(new FileReaderSync().readAsArrayBuffer(blob));
  } catch {
    const message = "It cannot be read: it may have been moved.";
    throw new ProblemError({ code: "unreadable-file", message });
  }
}
