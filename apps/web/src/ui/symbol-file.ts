import { fail, LIMITS, parseSymbols, type Result, type SymbolList } from "@pelman/core";
import { readFile } from "./files.ts";

/** Reads a symbol file that the player chose. A problem's message names the file. */
export async function readSymbolFile(file: File): Promise<Result<SymbolList>> {
  const bytes = await readFile(file, LIMITS.symbolFileBytes);
  if (!bytes.ok) return bytes;
  const list = parseSymbols(bytes.value);
  return list.ok ? list : fail(list.problem.code, `${file.name}: ${list.problem.message}`);
}
