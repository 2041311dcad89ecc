import { t } from "@lingui/core/macro";
import { fail, LIMITS, parseSymbols, type Result, type SymbolList } from "@pelman/core";
import { isolate } from "../language/direction.ts";
import { describeSetupProblem } from "../state/setup-problems.ts";
import { readFile } from "./files.ts";

/** Reads a symbol file that the player chose. A problem's message names the file. */
export async function readSymbolFile(file: File): Promise<Result<SymbolList>> {
  const bytes = await readFile(file, LIMITS.symbolFileBytes);
  if (!bytes.ok) return bytes;
  const list = parseSymbols(bytes.value);
  if (list.ok) return list;
  const name = isolate(file.name);
  const reason = describeSetupProblem(list.problem);
  return fail(list.problem.code, t`${name}: ${reason}`);
}
