import { formatMiB, ProblemError } from "@pelman/core";
import { isHeader } from "../files/compiled.ts";
import { readUpload } from "../files/upload.ts";
import { isSource } from "../roster/bundles.ts";
import type { Submission } from "../roster/submission.ts";

/** What a grader is given to run. */
export interface ProgramFiles {
  readonly files: readonly { readonly path: string; readonly bytes: Uint8Array }[];
  readonly entry?: string;
}

/** The most of a submission that is copied for its program to run in. */
const PROGRAM_BYTES = 64 * 2 ** 20;

/** The files to run for a submission. Throws a `ProblemError` if they cannot be had. */
export function programOf({ files, shared, origin }: Submission): ProgramFiles {
  const beside = files.flatMap(({ item }) => (item.kind === "file" && item.beside) || []);
  const uploads = new Map([...shared.toReversed(), ...beside].map((item) => [item.name, item]));
  for (const { name, item } of files) {
    if (item.kind === "file") uploads.set(name, item);
    // Running the rest would charge the student for a file that we could not read.
    else if (files.length === 1 || isSource(name) || isHeader(name))
      throw refusal(`${name}: ${item.reason}`);
  }

  // Smallest first, so that what is left out is a video or a data set, and not the program.
  let room = PROGRAM_BYTES;
  const fitting = [...uploads]
    .sort(([, a], [, b]) => a.size - b.size)
    .filter(([name, { size }]) => {
      room -= size;
      if (room >= 0 || !(/\.py$/i.test(name) || uploads.size === 1)) return room >= 0;
      throw refusal(`The program is larger than the limit of ${formatMiB(PROGRAM_BYTES)}.`);
    });
  return {
    entry: origin?.kind === "file" || files.length === 1 ? files[0]?.name : undefined,
    files: fitting.map(([path, upload]) => {
      try {
        return { path, bytes: readUpload(upload) };
      } catch (error) {
        throw error instanceof ProblemError ? refusal(`${path}: ${error.message}`) : error;
      }
    }),
  };
}

function refusal(message: string): ProblemError {
  return new ProblemError({ code: "unreadable-program", message });
}
