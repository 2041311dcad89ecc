import { decodeText } from "@pelman/core";

/** The version of the class file that this release writes, and the latest that it reads. */
export const CLASS_VERSION = 1;

/** The first line of a class's file. */
export const HEADING = `{"format":"pelman-class","version":${CLASS_VERSION}}`;

const LONGEST_HEADING = 1024;

/** The version that a heading gives, if this line is one. */
export function versionIn(line: string): number | undefined {
  if (line.length > LONGEST_HEADING || !line.includes('"pelman-class"')) return undefined;
  try {
    const { format, version } = JSON.parse(line);
    return format === "pelman-class" && Number.isSafeInteger(version) && version > 0
      ? version
      : undefined;
  } catch {
    return undefined;
  }
}

/** Whether a file that starts with these bytes is a kept class, and so no student's work. */
export function isClassFile(start: Uint8Array): boolean {
  const [first = ""] = decodeText(start.subarray(0, LONGEST_HEADING))
    .trimStart()
    .split(/[\r\n]/, 1);
  return versionIn(first) !== undefined;
}
