import { keyOf, partsOf } from "../path.ts";
import type { FindMedia } from "../table/cell.ts";
import type { Known, MediaFile } from "./sort.ts";

/** How much of a text is searched for the names of files. */
const SAMPLE_LENGTH = 2 ** 16;

/** Whether a text names any of these files. */
export function mentions(text: string, media: readonly MediaFile[]): boolean {
  const start = keyOf(text.slice(0, SAMPLE_LENGTH));
  return media.some(({ path }) => start.includes(endingsOf(path).at(-1) as string));
}

/** Finds media by the path that a list gives, or else by its name alone, and notes it as `used`. */
export function finderOf(media: readonly MediaFile[], used: Set<Known>): FindMedia {
  const byEnding = new Map<string, MediaFile | undefined>();
  for (const file of media) {
    // An ending that two files share names neither.
    for (const ending of endingsOf(file.path))
      byEnding.set(ending, byEnding.has(ending) ? undefined : file);
  }
  return (path) => {
    const file = endingsOf(path)
      .map((ending) => byEnding.get(ending))
      .find(Boolean);
    if (file) used.add(file);
    return file?.media;
  };
}

/** `a/b/cat.png`, `b/cat.png` and `cat.png`. */
function endingsOf(path: string): string[] {
  const parts = partsOf(keyOf(path)).slice(-4);
  return parts.map((_, index) => parts.slice(index).join("/"));
}
