import { decodeText, parseSymbols, type SymbolProblem } from "@pelman/core";
import { DECK_EXTENSION, isDeckFile } from "@pelman/deck/file";
import { isInputFile, isSymbolFile, stemOf } from "@pelman/gradebook";
import type { VerifyOptions } from "@pelman/verifier";

/** A file that has been read. */
export interface Given {
  readonly name: string;
  readonly bytes: Uint8Array;
}

/** A recording, and what it is read with. */
export interface Aided extends Given {
  readonly options?: VerifyOptions;
  /** The names of the files that were given to read it with. */
  readonly aids?: { readonly symbols?: string; readonly input?: string };
}

/** A file that a log is read with: its symbols, or the lines that were typed. */
export interface Aid extends Given {
  readonly kind: "symbols" | "input";
}

/** An aid that no recording took, and what is wrong with it, if anything is. */
export interface Unused extends Aid {
  readonly problem?: SymbolProblem;
}

/** A log names its symbol file within so many bytes. */
const HEAD_BYTES = 8192;
const TYPED_LINE = /^\s*(\d+[\s,]+\d+|[a-z]\d+|\d+)\s*$/i;

/** Tells apart files that came together. Whatever is nothing else is taken for a recording. */
export function sortFiles(files: readonly Given[]): {
  recordings: Given[];
  aids: Aid[];
  decks: Given[];
} {
  const sorted = { recordings: [] as Given[], aids: [] as Aid[], decks: [] as Given[] };
  const heads = files.map(headOf);
  for (const [index, file] of files.entries()) {
    const { name, bytes } = file;
    const isNamed = heads.some((head, other) => other !== index && names(head, name));
    const isList = isSymbolFile(name) || (isNamed && parseSymbols(bytes).ok);
    if (name.toLowerCase().endsWith(DECK_EXTENSION) || isDeckFile(bytes)) sorted.decks.push(file);
    else if (isInputFile(name) || (files.length > 1 && !isList && isTyped(file))) {
      sorted.aids.push({ ...file, kind: "input" });
    } else if (isList) {
      sorted.aids.push({ ...file, kind: "symbols" });
    } else sorted.recordings.push(file);
  }
  return sorted;
}

/**
 * Gives each recording its aids. One recording takes the one aid of a kind, whatever it is called.
 * Among more, a guess could find a fault that is not there, so they go by name.
 */
export function withAids<Recording extends Aided>(
  recordings: readonly Recording[],
  aids: readonly Aid[],
): { recordings: Recording[]; unused: Unused[] } {
  const used = new Set<Aid>();
  const problems = new Map<Aid, SymbolProblem>();
  const lists = aids.filter(({ kind }) => kind === "symbols");
  const inputs = aids.filter(({ kind }) => kind === "input");
  const only = (among: Aid[]): Aid | undefined =>
    recordings.length === 1 && among.length === 1 ? among[0] : undefined;

  const read = recordings.map((recording) => {
    const options = { ...recording.options };
    const from = { ...recording.aids };
    const input =
      only(inputs) ?? inputs.find(({ name }) => stemOf(name) === stemOf(recording.name));
    if (input) {
      used.add(input);
      options.input = decodeText(input.bytes);
      from.input = input.name;
    }
    const text = lists.length > 0 ? `${decodeText(recording.bytes)}\n${options.input}` : "";
    const list = only(lists) ?? lists.find(({ name }) => names(text, name));
    const parsed = list && parseSymbols(list.bytes);
    if (list && parsed?.ok) {
      used.add(list);
      from.symbols = list.name;
      // A log that names the file may go on to a game that names another.
      options.symbols = names(text, list.name) ? undefined : parsed.value.symbols;
      options.symbolText = options.symbols && decodeText(list.bytes);
      options.findSymbolFile = (wanted) =>
        lists.find(({ name }) => name === wanted)?.bytes ??
        recording.options?.findSymbolFile?.(wanted);
    } else if (list && parsed && !parsed.ok) problems.set(list, parsed.problem);
    return { ...recording, options, aids: from };
  });
  const unused = aids.filter((aid) => !used.has(aid));
  return {
    recordings: read,
    unused: unused.map((aid) => ({ ...aid, problem: problems.get(aid) })),
  };
}

/** Whether a text has a file's name, and not just a longer name that ends alike. */
function names(text: string, name: string): boolean {
  const at = text.indexOf(name);
  return at >= 0 && !/[\w.-]/.test(text.charAt(at - 1));
}

function headOf({ bytes }: Given): string {
  return decodeText(bytes.subarray(0, HEAD_BYTES));
}

/** Whether, after a set-up, a file is mostly picks and has no boards. */
function isTyped(file: Given): boolean {
  const lines = headOf(file)
    .trim()
    .split(/[\r\n]+/)
    .slice(2);
  return lines.filter((line) => TYPED_LINE.test(line)).length > lines.length * 0.75;
}
