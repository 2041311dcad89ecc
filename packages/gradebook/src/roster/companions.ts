import { decodeText, LIMITS } from "@pelman/core";
import type { VerifyOptions } from "@pelman/verifier";
import { type Item, peekUpload, stemOf } from "../files/upload.ts";
import { type HandedIn, isInputFile, type Submission } from "./submission.ts";

/** The files that go with a recording: its symbol file, and the lines that were typed. */
export type Companions = Pick<VerifyOptions, "findSymbolFile" | "input">;

/** Finds the companions of any of a submission's recordings, the nearest first. */
export function companionsIn({ files, shared }: Submission): (recording: HandedIn) => Companions {
  // A file's own name comes last, and so wins over another's alias.
  const named = [
    ...files.map(({ alias, name, item }) => ({ name: alias ?? name, item })),
    ...files,
  ];
  const index = (keyOf: (file: HandedIn) => string | false): Map<string | false, Item> =>
    new Map(named.map((file) => [keyOf(file), file.item]));
  const byPath = index(({ name }) => name);
  const byBaseName = index(({ name }) => name.slice(name.lastIndexOf("/") + 1));
  const inputs = index(({ name }) => isInputFile(name) && stemOf(name));
  const aliases = new Map(files.map(({ item, alias }) => [item, alias]));

  return ({ name, item }) => {
    const alias = aliases.get(item) ?? name;
    const folder = name.slice(0, name.lastIndexOf("/") + 1);
    const typed = bytesOf(inputs.get(stemOf(name)) ?? inputs.get(stemOf(alias)), LIMITS.logBytes);
    const findSymbolFile = (base: string): Uint8Array | undefined => {
      const own = byPath.get(folder + base) ?? byBaseName.get(base);
      const file = own ?? shared.find((common) => common.name === base);
      if (file) return bytesOf(file, LIMITS.symbolFileBytes);
      return item.kind === "file" ? item.neighbour?.(base) : undefined;
    };
    return { findSymbolFile, input: typed && decodeText(typed) };
  };
}

function bytesOf(item: Item | undefined, limit: number): Uint8Array | undefined {
  return item?.kind === "file" ? peekUpload(item, limit) : undefined;
}
