import { builtInSymbols, decodeText, parseSymbols } from "@pelman/core";
import type { Ledger } from "../result/ledger.ts";
import type { VerifyOptions } from "../result/verification.ts";

/** The symbols that a program was given. */
export interface SymbolSource {
  readonly symbols: readonly string[];
  /** The file as the program read it. */
  readonly text?: string;
  /** Only the name says that these are the symbols, so a board with others is no fault. */
  readonly assumed?: boolean;
}

/** The symbols that were passed, or in the file of this base name, or in the built-in set. */
export function findSymbols(
  name: string,
  { symbols, symbolText, findSymbolFile }: VerifyOptions,
  ledger: Ledger,
): SymbolSource | undefined {
  if (symbols) return { symbols, text: symbolText };
  const bytes = /^\.*$/.test(name) ? undefined : findSymbolFile?.(name);
  if (bytes) {
    const parsed = parseSymbols(bytes);
    if (parsed.ok) return { symbols: parsed.value.symbols, text: decodeText(bytes) };
    ledger.note(`${name} was not used. ${parsed.problem.message}`);
  }
  const builtIn = builtInSymbols(name.toLowerCase());
  return builtIn && { symbols: builtIn, assumed: true };
}
