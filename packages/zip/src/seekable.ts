/** Bytes that can be read in any order, so that a zip need not fit in memory. */
export interface Seekable {
  readonly size: number;
  /** Fewer than `length` bytes only at the end. Throws a `ProblemError` if they cannot be had. */
  read(offset: number, length: number): Uint8Array;
}

const CHUNK_BYTES = 2 ** 20;

/** Bytes that are already in memory. */
export function inMemory(bytes: Uint8Array): Seekable {
  return { size: bytes.length, read: (offset, length) => bytes.subarray(offset, offset + length) };
}

/** All of the bytes, from the start, as they are needed. */
export function* chunksOf({ size, read }: Seekable): Generator<Uint8Array> {
  for (let offset = 0; offset < size; offset += CHUNK_BYTES) yield read(offset, CHUNK_BYTES);
}
