import { decodeText } from "@pelman/core";

/** The version of the class file that this release writes, and the latest that it reads. */
export const CLASS_VERSION = 1;

/** The first line of a class's file. */
export const HEADING = `{"format":"pelman-class","version":${CLASS_VERSION}}`;

/** The version that a heading gives, if this is one. */
export function versionIn(line: string): number | undefined {
  const version = /^\s*\{\s*"format"\s*:\s*"pelman-class"\s*,\s*"version"\s*:\s*(\d{1,9})\b/.exec(
    line,
  );
  return version ? Number(version[1]) : undefined;
}

/** Whether a file that starts with these bytes is a kept class, and so no student's work. */
export function isClassFile(start: Uint8Array): boolean {
  return versionIn(decodeText(start.subarray(0, 256))) !== undefined;
}
