import { ok, type Result, refuse } from "@pelman/core";
import { DECK_LIMITS, type DeckProblem } from "@pelman/deck";
import type { DeckSource } from "@pelman/deck/import";
import type { Dropped } from "../../files/chosen.ts";

/** The bytes of chosen files. Past a limit, none is read. */
export async function readSources(
  dropped: readonly Dropped[],
): Promise<Result<DeckSource[], DeckProblem>> {
  const files = dropped.flatMap(({ path, file }) => (file ? { path, file } : []));
  const { importFiles, importBytes } = DECK_LIMITS;
  if (files.length > importFiles) {
    return refuse("import-too-many-files", { limit: importFiles }, "There are too many files.");
  }
  if (files.reduce((sum, { file }) => sum + file.size, 0) > importBytes) {
    return refuse("import-too-large", { limit: importBytes }, "The files are too large.");
  }
  const sources: DeckSource[] = [];
  for (const { path, file } of files) {
    sources.push({ name: path, bytes: new Uint8Array(await file.arrayBuffer()) });
  }
  return ok(sources);
}
