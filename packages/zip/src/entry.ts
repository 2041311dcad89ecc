import { ProblemError } from "@pelman/core";
import { Inflate, inflateSync } from "fflate";
import { crc32 } from "./crc32.ts";
import { dataOffset, type ZipEntry } from "./directory.ts";
import type { Seekable } from "./seekable.ts";

const METHOD = { stored: 0, deflated: 8 } as const;
/** Small, since a piece may unpack to a thousand times its size. */
const PIECE_BYTES = 2 ** 14;
/** No honest stream runs this far without giving a byte. */
const LONGEST_SILENCE = 2 ** 17;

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
  const unpackPiece = unpackerFor(entry);

  let size = 0;
  let crc = 0;
  let silence = 0;
  for (let done = 0; done < entry.packedSize; done += PIECE_BYTES) {
    const length = Math.min(PIECE_BYTES, entry.packedSize - done);
    silence += length;
    for (const chunk of orDamaged(unpackPiece, zip.read(start + done, length))) {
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

/** Takes an entry's pieces in order, and gives what each one unpacks to. */
type Unpacker = (piece: Uint8Array) => Uint8Array[];

function unpackerFor({ method, packedSize, size }: ZipEntry): Unpacker {
  if (method === METHOD.stored) return (piece) => [piece];
  // Setting up a stream costs more than unpacking a log. The spare byte shows an untrue size.
  if (packedSize <= PIECE_BYTES && size <= 64 * PIECE_BYTES) {
    return (piece) => [inflateSync(piece, { out: new Uint8Array(size + 1) })];
  }
  const chunks: Uint8Array[] = [];
  const stream = new Inflate((chunk) => chunk.length > 0 && chunks.push(chunk));
  return (piece) => {
    stream.push(piece);
    return chunks.splice(0);
  };
}

function orDamaged(unpackPiece: Unpacker, piece: Uint8Array): Uint8Array[] {
  try {
    return unpackPiece(piece);
  } catch {
    throw damaged();
  }
}

function damaged(): ProblemError {
  return new ProblemError({
    code: "zip-entry-damaged",
    message: "Its bytes in the zip are corrupt; download the zip again.",
  });
}
