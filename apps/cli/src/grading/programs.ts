import { existsSync } from "node:fs";
import { formatMiB, ProblemError } from "@pelman/core";
import { readUpload, type Submission } from "@pelman/gradebook";
import type { Program } from "@pelman/grader";
import { refusal } from "../failure.ts";

/** The most of a submission that is copied for its program to run in. */
const PROGRAM_BYTES = 64 * 2 ** 20;

/** The files to run for a submission. Throws a `ProblemError` if they cannot be had. */
export async function programOf(
  submission: Submission,
  given: readonly string[],
): Promise<Program> {
  const { files, shared, origin } = submission;
  if (origin?.kind === "file" && given.includes(origin.path) && existsSync(origin.path)) {
    // Only this file was named, but it may import others beside it.
    return (await import("@pelman/grader/node")).programAt(origin.path);
  }
  const uploads = new Map(shared.toReversed().map((item) => [item.name, item]));
  for (const { name, item } of files) {
    if (item.kind === "file") uploads.set(name, item);
    // Running the rest would charge the student for a file that we could not read.
    else if (files.length === 1 || /\.py$/i.test(name)) throw refusal(`${name}: ${item.reason}`);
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
