import { decodeText } from "@pelman/core";
import type { ProgramFile } from "../contract.ts";

/** The names of files that a Java, C or C++ compiler is given. */
export const COMPILED = /\.(java|c|cc|cpp|cxx|c\+\+)$/i;

/** Comments, strings and characters, as Java, C and C++ write them. */
const NOT_CODE =
  /\/\/.*|\/\*[\s\S]*?(?:\*\/|$)|"""[\s\S]*?"""|"(?:\\.|[^"\\\n])*"|'(?:\\.|[^'\\\n])*'/g;

/** Where a Java, C or C++ program begins. */
export const MAIN = /(?<![.\w])main\s*\([^;{}()]*\)[^;{}()]*\{/;

const CLOCK = /\b(?:time|clock|now|gettimeofday|clock_gettime|currentTimeMillis|nanoTime)\s*\(/;

const SEEDING = /\b(?:srand|srandom|seed|Random|mt19937|default_random_engine)\b[^;]*/g;

/** The start of a Java, C or C++ file, without its comments and its quoted text. */
export function codeOf(file: ProgramFile): string {
  return decodeText(file.bytes.subarray(0, 2 ** 18)).replace(NOT_CODE, " ");
}

/** Whether a source reads a clock, other than to seed its deal. */
export function watchesClock(file: ProgramFile): boolean {
  return COMPILED.test(file.path) && CLOCK.test(codeOf(file).replace(SEEDING, ""));
}

/** Whether a source in any language seems to sleep. */
export function sleeps(file: ProgramFile): boolean {
  return /(?:sleep\w*|setTimeout)\s*\(/i.test(decodeText(file.bytes.subarray(0, 2 ** 18)));
}

/** A file's name, without its folders or its extension. */
export function stemOf(path: string): string {
  return path.slice(path.lastIndexOf("/") + 1).replace(/(?<=.)\.[^.]*$/, "");
}
