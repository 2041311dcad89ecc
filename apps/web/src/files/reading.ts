import { t } from "@lingui/core/macro";
import { fail, formatMiB, ok, type Result } from "@pelman/core";
import { isolate, leftToRight } from "../language/direction.ts";

/** The bytes of a file that was chosen or dropped. A problem's message names it, in English. */
export async function readBytes(file: File, limit: number): Promise<Result<Uint8Array>> {
  if (file.size > limit) {
    return fail("too-large", `${file.name} is larger than the limit of ${formatMiB(limit)}.`);
  }
  try {
    return ok(new Uint8Array(await file.arrayBuffer()));
  } catch {
    return fail("unreadable", `${file.name} cannot be read; it may be a folder, or have moved.`);
  }
}

/** The same, with the problem in the player's language. */
export async function readFile(file: File, limit: number): Promise<Result<Uint8Array>> {
  const bytes = await readBytes(file, limit);
  if (bytes.ok) return bytes;
  const { code } = bytes.problem;
  const [name, size] = [isolate(file.name), leftToRight(formatMiB(limit))];
  return code === "too-large"
    ? fail(code, t`${name} is larger than the limit of ${size}.`)
    : fail(code, t`${name} cannot be read; it may be a folder, or have moved.`);
}

/** Takes the files from an input, and empties it so that the same ones can be chosen again. */
export function takeFiles(input: HTMLInputElement): File[] {
  const files = [...(input.files ?? [])];
  input.value = "";
  return files;
}
