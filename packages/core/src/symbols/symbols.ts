import { LIMITS } from "../limits.ts";
import { ok, type ProblemOf, type Result, refuse } from "../result.ts";
import { binaryKind, decodeText } from "../text/encoding.ts";
import { formatMiB, quote, UNPRINTABLE } from "../text/wording.ts";

/** What stands for a covered card in a printed board. */
export const COVER = ".";

/** The symbols of a file, in order and with any repeats. */
export interface SymbolList {
  readonly symbols: readonly string[];
  /** Set when the file was read in a way that the user should hear of. */
  readonly note?: string;
}

/** Why symbols cannot be dealt. */
export type SymbolProblem = ProblemOf<{
  /** In bytes. */
  "symbols-too-large": { limit: number };
  /** In English: "a PDF". */
  "symbols-binary": { kind: string };
  "symbols-empty": object;
  "symbol-cover": { symbol: string };
  "symbol-control": { symbol: string };
  "symbol-space": { symbol: string };
}>;

const SEPARATORS = { ",": "comma", ";": "semicolon" } as const;

/** Reads a symbol file, or its text. Seeds deal from what this returns, so it may never change. */
export function parseSymbols(source: Uint8Array | string): Result<SymbolList, SymbolProblem> {
  const limit = LIMITS.symbolFileBytes;
  if (source.length > limit) {
    const message = `The symbol file is larger than the limit of ${formatMiB(limit)}.`;
    return refuse("symbols-too-large", { limit }, message);
  }
  const kind = typeof source === "string" ? undefined : binaryKind(source);
  if (kind) {
    return refuse("symbols-binary", { kind }, `The symbol file is ${kind}; save it as plain text.`);
  }

  const list = splitSymbols(typeof source === "string" ? source : decodeText(source));
  const checked = checkSymbols(list.symbols);
  return checked.ok ? ok(list) : checked;
}

/** Accepts symbols only if each can be printed on a board and read back from it. */
export function checkSymbols(symbols: readonly string[]): Result<readonly string[], SymbolProblem> {
  if (symbols.length === 0) {
    return refuse(
      "symbols-empty",
      {},
      "The symbol list is empty; give at least one, as in A B C D.",
    );
  }
  for (const symbol of symbols) {
    if (symbol === COVER) {
      const message = `"${COVER}" cannot be a symbol: it marks a covered card.`;
      return refuse("symbol-cover", { symbol }, message);
    }
    if (UNPRINTABLE.test(symbol)) {
      const message = `The symbol ${quote(symbol)} has a control character.`;
      return refuse("symbol-control", { symbol }, message);
    }
    if (!/^\S+$/.test(symbol)) {
      const message = `The symbol ${quote(symbol)} is empty or has white space in it.`;
      return refuse("symbol-space", { symbol }, message);
    }
  }
  return ok(symbols);
}

/** Text in which symbols that look alike are equal. */
export function normalSymbols(text: string): string {
  // Zero-width spaces come with text pasted from a page, and would make unequal twins.
  return text.normalize("NFC").replaceAll("\u200b", "");
}

function splitSymbols(source: string): SymbolList {
  const text = normalSymbols(source);
  for (const [separator, name] of Object.entries(SEPARATORS)) {
    const symbols = splitList(text, separator);
    if (symbols) return { symbols, note: `The symbols were read as a ${name}-separated list.` };
  }
  return { symbols: text.match(/\S+/g) ?? [] };
}

/** The items of a text that is plainly a list, and not symbols that happen to be punctuation. */
function splitList(text: string, separator: string): string[] | undefined {
  const rows = text
    .trim()
    .replace(/^\[(?=['"])(.*)\]$/s, "$1")
    .split(/[\r\n]+/)
    .map((line) => line.split(separator).map((field) => field.trim()))
    .filter((fields) => fields.some(Boolean));
  const items = rows.flat().filter(Boolean);

  // A lone separator that stands apart, as in "! , ?", is a symbol like its neighbours.
  const standsApart = text.split(separator).length === 2 && text.split(/\s/).includes(separator);
  const plain =
    items.length > 1 &&
    !standsApart &&
    rows.every((fields) => fields[0] !== "") &&
    rows.every((fields, row) => fields.length > 1 || (row > 0 && row === rows.length - 1)) &&
    items.every((item) => !/\s/.test(item));
  return plain ? items.map((item) => item.replace(/^(["'])(.+)\1$/, "$2")) : undefined;
}
