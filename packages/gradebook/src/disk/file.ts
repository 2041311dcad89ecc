import { closeSync, openSync, readSync, type Stats, statSync } from "node:fs";
import { LIMITS, ProblemError } from "@pelman/core";
import type { Seekable } from "@pelman/zip";
import { causeOf } from "./system-errors.ts";

/**
 * The one file kept open, so that a folder of a thousand zips needs no thousand descriptors. It is
 * known by its stats, since a script may give the same path again with another file there.
 */
let held: { readonly stats: Stats; readonly descriptor: number } | undefined;

function descriptorOf(path: string, stats: Stats): number {
  if (held?.stats !== stats) {
    release();
    held = { stats, descriptor: openSync(path, "r") };
    queueMicrotask(release);
  }
  return held.descriptor;
}

function release(): void {
  if (held) closeSync(held.descriptor);
  held = undefined;
}

/** An ordinary file, to read in pieces. It is opened only then, and needs no closing. */
export function seekable(path: string, stats: Stats): Seekable {
  const { size } = stats;
  function read(offset: number, length: number): Uint8Array {
    try {
      const buffer = Buffer.allocUnsafe(Math.max(0, Math.min(length, size - offset)));
      const descriptor = descriptorOf(path, stats);
      return buffer.subarray(0, readSync(descriptor, buffer, 0, buffer.length, offset));
    } catch (error) {
      throw new ProblemError({ code: "unreadable-file", message: cannotRead(error) });
    }
  }
  return { size, read };
}

/** Why a file or folder is an obstacle. */
export function cannotRead(error: unknown): string {
  return error instanceof ProblemError ? error.message : `Cannot read it: ${causeOf(error)}.`;
}

/** The file at a path, unless there is none or it is not an ordinary one: a pipe would never end. */
export function plainFileAt(path: string): Seekable | undefined {
  try {
    const stats = statSync(path);
    return stats.isFile() ? seekable(path, stats) : undefined;
  } catch {
    return undefined;
  }
}

/** A symbol file, if it can be read, or else just enough of it to show that it is past the limit. */
export function symbolFileAt(path: string): Uint8Array | undefined {
  try {
    return plainFileAt(path)?.read(0, LIMITS.symbolFileBytes + 1);
  } catch {
    return undefined;
  }
}
