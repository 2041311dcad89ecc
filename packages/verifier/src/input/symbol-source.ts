import { builtInSymbols, decodeText, parseSymbols } from "@pelman/core";
import type { SymbolSource } from "../observation.ts";

/** Where a log's symbols may come from. */
export interface SymbolOptions {
  /** The symbols that a log's games were dealt from. */
  readonly symbols?: readonly string[];
  /** The text of the file that `symbols` came from, which shows how a program misread it. */
  readonly symbolText?: string;
  /** Looks for a symbol file beside the log. It is only ever asked for a base name. */
  readonly findSymbolFile?: (name: string) => Uint8Array | undefined;
}

/** The symbols that were passed, or in the file of this base name, or in the built-in set. */
export function findSymbols(
  name: string,
  { symbols, symbolText, findSymbolFile }: SymbolOptions,
): { source?: SymbolSource; note?: string } {
  if (symbols) return { source: { symbols, text: symbolText } };
  const bytes = /^\.*$/.test(name) ? undefined : findSymbolFile?.(name);
  const parsed = bytes && parseSymbols(bytes);
  if (bytes && parsed?.ok) {
    return { source: { symbols: parsed.value.symbols, text: decodeText(bytes) } };
  }
  const builtIn = builtInSymbols(name.toLowerCase());
  return {
    source: builtIn && { symbols: builtIn, assumed: true },
    note: parsed && !parsed.ok ? `${name} was not used. ${parsed.problem.message}` : undefined,
  };
}
