import { closeSync, existsSync, openSync, readSync, statSync } from "node:fs";
import { concatBytes, formatMiB, LIMITS } from "@pelman/core";
import { whenReady } from "./blocking.ts";
import { causeOf, refusal } from "./failure.ts";

const STDIN = 0;
const CHUNK_BYTES = 2 ** 16;

/** A file's bytes as they are needed; `-` is stdin. Throws a refusal if it cannot be read. */
export function* readChunks(path: string): Generator<Uint8Array> {
  let descriptor: number | undefined;
  try {
    const source = path === "-" ? STDIN : openSync(path, "r");
    descriptor = source;
    for (;;) {
      const buffer = Buffer.allocUnsafe(CHUNK_BYTES);
      const length = whenReady(() => readSync(source, buffer));
      if (length === 0) return;
      yield buffer.subarray(0, length);
    }
  } catch (error) {
    // Windows reports the end of a pipe as an error.
    if ((error as NodeJS.ErrnoException).code === "EOF") return;
    throw refusal(`Cannot read ${path}: ${causeOf(error)}.`, "unreadable-file");
  } finally {
    if (descriptor !== undefined && descriptor !== STDIN) closeSync(descriptor);
  }
}

/** A recording's bytes as they are needed. A file that is past the limits is refused unread. */
export function readRecording(path: string): Iterable<Uint8Array> {
  const size = path !== "-" && existsSync(path) ? statSync(path).size : 0;
  if (size <= LIMITS.transcriptBytes) return readChunks(path);
  const limits = `${formatMiB(LIMITS.transcriptBytes)} for a transcript, or ${formatMiB(LIMITS.logBytes)} for a log`;
  throw refusal(`${path} is larger than the limit of ${limits}.`, "too-large");
}

/** A whole file, or else just enough of it for its parser to see that it is past `limit`. */
export function readUpTo(path: string, limit: number): Uint8Array {
  const chunks: Uint8Array[] = [];
  let length = 0;
  for (const chunk of readChunks(path)) {
    chunks.push(chunk);
    length += chunk.length;
    if (length > limit) break;
  }
  return concatBytes(chunks);
}
