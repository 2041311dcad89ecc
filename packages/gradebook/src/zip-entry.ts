import { ProblemError } from "@pelman/core";
import { Inflate } from "fflate";
import type { Seekable } from "./seekable.ts";
import { dataOffset, type ZipEntry } from "./zip-directory.ts";

const METHOD = { stored: 0, deflated: 8 } as const;
/** Small, since a piece may unpack to a thousand times its size. */
const PIECE_BYTES = 2 ** 14;
/** No honest stream runs this far without giving a byte. */
const LONGEST_SILENCE = 2 ** 17;

const CRC_TABLE = Int32Array.from({ length: 256 }, (_, byte) => {
  let crc = byte;
  for (let bit = 0; bit < 8; bit++) crc = (crc >>> 1) ^ (crc & 1 ? 0xedb88320 : 0);
  return crc;
});

/** Why an entry cannot be unpacked, as far as the directory shows. */
export function whyUnreadable({ encrypted, link, method }: ZipEntry): string | undefined {
  if (encrypted) return "It has a password; unpack the zip and grade the folder.";
  if (link) return "It is a link to another file, which is not followed.";
  if (method === METHOD.stored || method === METHOD.deflated) return undefined;
  return "It is packed in a way that Pelman does not read; unpack the zip and grade the folder.";
}

/** An entry's bytes, never more than it declares. Throws a `ProblemError` if they are damaged. */
export function* unpack(zip: Seekable, entry: ZipEntry): Generator<Uint8Array> {
  const start = dataOffset(zip, entry);
  if (start === undefined || start + entry.packedSize > zip.size) throw damaged();
  const unpackPiece = entry.method === METHOD.stored ? (piece: Uint8Array) => [piece] : inflater();

  let size = 0;
  let crc = 0;
  let silence = 0;
  for (let done = 0; done < entry.packedSize; done += PIECE_BYTES) {
    const length = Math.min(PIECE_BYTES, entry.packedSize - done);
    silence += length;
    for (const chunk of unpackPiece(zip.read(start + done, length))) {
      silence = 0;
      size += chunk.length;
      crc = crc32(chunk, crc);
      if (size > entry.size || (size === entry.size && crc !== entry.crc)) throw damaged();
      yield chunk;
    }
    if (silence > LONGEST_SILENCE) throw damaged();
  }
  if (size < entry.size) throw damaged();
}

function inflater(): (piece: Uint8Array) => Uint8Array[] {
  const chunks: Uint8Array[] = [];
  const stream = new Inflate((chunk) => chunk.length > 0 && chunks.push(chunk));
  return (piece) => {
    try {
      stream.push(piece);
    } catch {
      throw damaged();
    }
    return chunks.splice(0);
  };
}

function crc32(bytes: Uint8Array, soFar: number): number {
  let crc = ~soFar;
  for (let index = 0; index < bytes.length; index++) {
    crc = (CRC_TABLE[(crc ^ (bytes[index] as number)) & 0xff] as number) ^ (crc >>> 8);
  }
  return ~crc >>> 0;
}

function damaged(): ProblemError {
  return new ProblemError({
    code: "zip-entry-damaged",
    message: "Its bytes in the zip are corrupt; download the zip again.",
  });
}
