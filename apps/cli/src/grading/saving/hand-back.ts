import { count, printable } from "@pelman/core";
import { feedbackZipOf, gradableOf, type KeptClass, type Row } from "@pelman/gradebook";
import type { OpenGradebook } from "./gradebook.ts";
import { OUT_FILES } from "./out-files.ts";

/** What goes back to the course site: files for `--out`, and what to know before uploading them. */
export interface HandBack {
  readonly files: ReadonlyMap<string, Uint8Array>;
  readonly notes: readonly string[];
}

/** The filled gradebook if an export was given, and the feedback if the class came from a site. */
export function handBack(
  kept: KeptClass,
  rows: readonly Row[],
  gradebook?: OpenGradebook,
): HandBack {
  const files = new Map<string, Uint8Array>();
  const notes: string[] = [];
  if (gradebook) {
    const filled = gradebook.fill(rows.map(gradableOf));
    files.set(OUT_FILES.gradebook, filled.bytes);
    notes.push(filled.notes);
  }
  if (rows.some(({ account }) => account)) {
    const { bytes, leftOut } = feedbackZipOf(kept, rows);
    files.set(OUT_FILES.feedbackZip, bytes);
    if (leftOut.length > 0) {
      notes.push(
        `${OUT_FILES.feedbackZip} lacks ${count(leftOut.length, "student")}; send theirs from ${OUT_FILES.feedback}/:`,
        ...leftOut.map(({ name, reason }) => printable(`  ${name}: ${reason}`)),
      );
    }
  }
  return { files, notes };
}
