import { existsSync, statSync } from "node:fs";
import { builtInSymbols, LIMITS, parseSymbols, printable, SYMBOL_SETS } from "@pelman/core";
import { refusal, unwrapFrom } from "../io/failure.ts";
import { printNote } from "../io/output.ts";
import { readUpTo } from "../io/reading.ts";

/** The built-in sets, as help and messages list them. */
export const SET_NAMES = Object.keys(SYMBOL_SETS).join(", ");

/** The symbols in a file or, where there is no such file, in the built-in set of that name. */
export function loadSymbols(name: string): readonly string[] {
  const exists = existsSync(name);
  const builtIn = builtInSymbols(name);
  if (builtIn && (!exists || statSync(name).isDirectory())) return builtIn;
  if (!exists) {
    throw refusal(`There is no symbol file "${name}". The built-in sets are ${SET_NAMES}.`);
  }
  const { symbols, note } = unwrapFrom(name, parseSymbols(readUpTo(name, LIMITS.symbolFileBytes)));
  if (note) printNote(`${printable(name)}: ${note}`);
  return symbols;
}
