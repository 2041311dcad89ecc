import { decodeText } from "@pelman/core";
import type { Script } from "./python.ts";
import { type Item, peekUpload, stemOf, type Upload } from "./upload.ts";

/** The compiled languages whose files Pelman can tell apart. */
export type Language = "java" | "c" | "c++";

const SOURCE_BYTES = 2 ** 20;
const EXTENSIONS: readonly (readonly [Language, RegExp])[] = [
  ["java", /\.java$/i],
  ["c++", /\.(cpp|cc|cxx|c\+\+)$/i],
  ["c", /\.c$/i],
];
const HEADER = /\.(h|hh|hpp)$/i;
const COMMENT = /\/\/.*|\/\*[\s\S]*?(?:\*\/|$)/g;
const MAIN = /\b(?:int|void)\s+main\s*\(|^main\s*\(/m;

/** The language of a source file, by its name. A header has none. */
export function languageOf(name: string): Language | undefined {
  return EXTENSIONS.find(([, extension]) => extension.test(name))?.[0];
}

/** Whether a file is a header of C or C++. */
export function isHeader(name: string): boolean {
  return HEADER.test(name);
}

/** The source files in a folder that have a `main`, each with those beside it that it names. */
export function mainsAmong(items: readonly Item[]): Script[] {
  const sources = items.filter(
    (item): item is Upload =>
      item.kind === "file" && (languageOf(item.name) !== undefined || HEADER.test(item.name)),
  );
  const code = new Map(sources.map((file) => [file, codeOf(file)]));
  const mains = sources.filter((file) => MAIN.test(code.get(file) ?? ""));
  const parts = sources.filter((file) => !mains.includes(file));
  return mains.map((file) => {
    const needed = new Set([file]);
    for (const source of needed) {
      const words = new Set(code.get(source)?.match(/\w+/g));
      // What a header declares may be defined in a file of any name.
      const includes = (part: Upload): boolean =>
        HEADER.test(source.name) && code.get(part)?.includes(`"${source.name}"`) === true;
      for (const part of parts)
        if (words.has(stemOf(part.name)) || includes(part)) needed.add(part);
    }
    return { file, helpers: [...needed].slice(1) };
  });
}

function codeOf(file: Upload): string {
  const bytes = peekUpload(file, SOURCE_BYTES);
  return bytes ? decodeText(bytes).replace(COMMENT, "") : "";
}
