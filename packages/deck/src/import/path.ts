import { tidy } from "../face.ts";

/** The folders and the file's name in a path, from any system. */
export function partsOf(path: string): string[] {
  return path.split(/[\\/]/);
}

/** What a file is called, as words: `animals/ice_cream.png` is `ice cream`. */
export function nameOf(path: string): string {
  const file = partsOf(path).at(-1) as string;
  return tidy(file.replace(/\.\w+$/, "").replaceAll("_", " "));
}

/** Equal for paths that a Mac or Windows would take for the same. */
export function keyOf(path: string): string {
  return partsOf(path).join("/").normalize("NFC").toLowerCase();
}
