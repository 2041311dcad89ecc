import { fail, formatMiB, ok, type Result } from "@pelman/core";

/** The bytes of a file that the player chose or dropped. A problem's message names the file. */
export async function readFile(file: File, limit: number): Promise<Result<Uint8Array>> {
  if (file.size > limit) {
    return fail("too-large", `${file.name} is larger than the limit of ${formatMiB(limit)}.`);
  }
  try {
    return ok(new Uint8Array(await file.arrayBuffer()));
  } catch {
    return fail("unreadable", `${file.name} cannot be read; it may be a folder, or have moved.`);
  }
}

/** Takes the files from an input, and empties it so that the same ones can be chosen again. */
export function takeFiles(input: HTMLInputElement): File[] {
  const files = [...(input.files ?? [])];
  input.value = "";
  return files;
}
