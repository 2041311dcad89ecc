import { decodeText } from "@pelman/core";
import { importsIn } from "@pelman/gradebook";
import type { Program } from "../contract.ts";

const MOST_DATA_FILES = 4;

/** The files of a submission from which its program may always take its symbols. */
export function dataFilesOf(files: Program["files"]): string[] {
  const names = files.map(({ path }) => path.slice(path.lastIndexOf("/") + 1));
  return [...new Set(names.filter((name) => /\.(sym|txt|csv|dat)$/i.test(name)))]
    .sort((a, b) => Number(/\.sym$/i.test(b)) - Number(/\.sym$/i.test(a)))
    .slice(0, MOST_DATA_FILES);
}

/** What a student will meet if a Python file has the name of a module that it imports. */
export function nameClash({ files, entry }: Program): string | undefined {
  const [, name] = /([^/]+)\.py$/.exec(entry ?? "") ?? [];
  const file = files.find(({ path }) => path === entry);
  if (!name || !file || !importsIn(decodeText(file.bytes)).includes(name)) return undefined;
  return `the file is named ${name}.py, so "import ${name}" finds the program itself and not Python's module; rename it.`;
}

/** Why Python cannot start a program, where the way that its file was saved or laid out shows that. */
export function whyNoStart(
  program: Program,
  error: string | undefined,
  line = "",
): string | undefined {
  const { bytes } = program.files.find(({ path }) => path === program.entry) ?? {};
  if (!bytes || !program.entry?.endsWith(".py")) return undefined;
  const text = decodeText(bytes);
  // JSON parses as Python, so a notebook ends in silence, or at its first `null`.
  if (/^\s*\{\s*"(cells|nbformat|metadata)"/.test(text))
    return "the file is a Jupyter notebook; export it as a Python script.";
  if (error === undefined) {
    const uncalled = [...text.matchAll(/^def (\w+)/gm)].find(
      ([, name]) => text.split(`${name}(`).length === 2,
    );
    return uncalled && `${uncalled[1]}() is defined, but never called.`;
  }
  if (bytes.subarray(0, 100).includes(0))
    return "the file is saved as UTF-16, which Python does not read; save it as UTF-8.";
  if (error !== "SyntaxError") return nameClash(program);
  if (/[‘’“”]/.test(line))
    return "that line has curly quotes, as a word processor makes them; type straight ones.";
  return isUtf8(bytes)
    ? undefined
    : "the file is not saved as UTF-8, so Python refuses it, even for a letter in a comment; save it as UTF-8.";
}

function isUtf8(bytes: Uint8Array): boolean {
  try {
    new TextDecoder("utf-8", { fatal: true }).decode(bytes);
    return true;
  } catch {
    return false;
  }
}
