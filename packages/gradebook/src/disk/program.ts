import { readdirSync, readFileSync, statSync } from "node:fs";
import { basename, dirname, join } from "node:path";
import { decodeText } from "@pelman/core";
import { chunksOf } from "@pelman/zip";
import { languageOf, mainsAmong } from "../files/compiled.ts";
import { importsIn } from "../files/python.ts";
import type { Upload } from "../files/upload.ts";
import type { ProgramFiles } from "../mark/program.ts";
import { plainFileAt } from "./file.ts";

/** A file of a program, by its path from the entry file's folder. */
export type ProgramFile = ProgramFiles["files"][number];

/** How much of a file is searched for imports. */
const SOURCE_BYTES = 2 ** 18;

/** A file on disk, with the sources beside it that it needs, and none of its other neighbours. */
export function programAt(path: string): ProgramFiles {
  const folder = dirname(path);
  const entry = basename(path);
  const names = [entry, ...(languageOf(entry) ? partsOf(folder, entry) : [])];
  const files = new Map(names.map((name) => [name, readFileSync(join(folder, name))]));
  const kindOf = (name: string) => statSync(join(folder, name), { throwIfNoEntry: false });
  for (const bytes of files.values()) {
    for (const name of importsIn(decodeText(bytes.subarray(0, SOURCE_BYTES)))) {
      const inside = kindOf(name)?.isDirectory()
        ? readdirSync(join(folder, name), { recursive: true, encoding: "utf8" })
        : [];
      for (const file of [
        `${name}.py`,
        ...inside.map((each) => `${name}/${each.replaceAll("\\", "/")}`),
      ]) {
        if (files.has(file) || !file.endsWith(".py") || !kindOf(file)?.isFile()) continue;
        files.set(file, readFileSync(join(folder, file)));
      }
    }
  }
  return { entry, files: [...files].map(([path, bytes]) => ({ path, bytes })) };
}

function partsOf(folder: string, entry: string): string[] {
  const uploads = readdirSync(folder).flatMap((name): Upload[] => {
    const path = join(folder, name);
    const file = plainFileAt(path);
    return file
      ? [{ kind: "file", name, path, size: file.size, chunks: () => chunksOf(file) }]
      : [];
  });
  const main = mainsAmong(uploads).find(({ file }) => file.name === entry);
  return main?.helpers.map(({ name }) => name) ?? [];
}
