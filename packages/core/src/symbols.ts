import { binaryKind, decodeText } from "./encoding.ts";
import { LIMITS } from "./limits.ts";
import { fail, ok, type Result } from "./result.ts";
import { formatMiB, quote, UNPRINTABLE } from "./wording.ts";

/** What stands for a covered card in a printed board. */
export const COVER = ".";

/** The symbols of a file, in order and with any repeats. */
export interface SymbolList {
  readonly symbols: readonly string[];
  /** Set when the file was read in a way that the user should hear of. */
  readonly note?: string;
}

const SEPARATORS = { ",": "comma", ";": "semicolon" } as const;

/** Reads a symbol file, or symbols that were typed. */
export function parseSymbols(source: Uint8Array | string): Result<SymbolList> {
  if (source.length > LIMITS.symbolFileBytes) {
    const limit = formatMiB(LIMITS.symbolFileBytes);
    return fail("symbols-too-large", `The symbol file is larger than the limit of ${limit}.`);
  }
  const kind = typeof source === "string" ? undefined : binaryKind(source);
  if (kind) return fail("symbols-binary", `The symbol file is ${kind}; save it as plain text.`);

  const text = typeof source === "string" ? source : decodeText(source);
  // Zero-width spaces come with text pasted from a page, and would make unequal twins.
  const list = splitSymbols(text.normalize("NFC").replaceAll("\u200b", ""));
  const checked = checkSymbols(list.symbols);
  return checked.ok ? ok(list) : checked;
}

/** Accepts symbols only if each can be printed on a board and read back from it. */
export function checkSymbols(symbols: readonly string[]): Result<readonly string[]> {
  if (symbols.length === 0) {
    return fail("symbols-empty", "The symbol list is empty; give at least one, as in A B C D.");
  }
  for (const symbol of symbols) {
    if (symbol === COVER) {
      return fail("symbol-cover", `"${COVER}" cannot be a symbol: it marks a covered card.`);
    }
    if (UNPRINTABLE.test(symbol)) {
      return fail("symbol-control", `The symbol ${quote(symbol)} has a control character.`);
    }
    if (!/^\S+$/.test(symbol)) {
      return fail("symbol-space", `The symbol ${quote(symbol)} is empty or has white space in it.`);
    }
  }
  return ok(symbols);
}

function splitSymbols(text: string): SymbolList {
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
