import { decodeText } from "@pelman/core";
import { languageOf } from "@pelman/gradebook";
import type { ProgramFile } from "../contract.ts";

/** Comments, strings and characters, as Java, C and C++ write them. */
const NOT_CODE =
  /\/\/.*|\/\*[\s\S]*?(?:\*\/|$)|"""[\s\S]*?"""|"(?:\\.|[^"\\\n])*"|'(?:\\.|[^'\\\n])*'/g;

/** Where a Java, C or C++ program begins. */
export const MAIN = /(?<![.\w])main\s*\([^;{}()]*\)[^;{}()]*\{/;

const CLOCK = /\b(?:time|clock|now|gettimeofday|clock_gettime|currentTimeMillis|nanoTime)\s*\(/;

const SEEDING = /\b(?:srand|srandom|seed|Random|mt19937|default_random_engine)\b[^;]*/g;

/** The text of as much of a file as any homework's source takes. */
export function textOf({ bytes }: ProgramFile): string {
  return decodeText(bytes.subarray(0, 2 ** 18));
}

/** One line of a file, counted from 1, without its indent. Empty if there is no such line. */
export function lineOf({ bytes }: ProgramFile, line: number): string {
  const lines = decodeText(bytes).split(/\r\n?|\n/);
  return lines[line - 1]?.trim() ?? "";
}

/** The start of a Java, C or C++ file, without its comments and its quoted text. */
export function codeOf(file: ProgramFile): string {
  return textOf(file).replace(NOT_CODE, " ");
}

/** Whether a source reads a clock, other than to seed its deal. */
export function watchesClock(file: ProgramFile): boolean {
  return languageOf(file.path) !== undefined && CLOCK.test(codeOf(file).replace(SEEDING, ""));
}

/** Whether a source in any language seems to sleep. */
export function sleeps(file: ProgramFile): boolean {
  return /(?:sleep\w*|setTimeout)\s*\(/i.test(textOf(file));
}

/** A file's name, without its folders or its extension. */
export function stemOf(path: string): string {
  return path.slice(path.lastIndexOf("/") + 1).replace(/(?<=.)\.[^.]*$/, "");
}
