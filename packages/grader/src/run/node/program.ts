import { readdirSync, readFileSync, statSync } from "node:fs";
import { basename, dirname, join } from "node:path";
import { mainsAmong, type Upload } from "@pelman/gradebook";
import type { Program } from "../../contract.ts";
import { importsOf } from "../entry.ts";
import { COMPILED } from "../sources.ts";
import { attempt } from "./attempt.ts";

/** A file on disk, with the sources beside it that it needs, and none of its other neighbours. */
export function programAt(path: string): Program {
  const folder = dirname(path);
  const entry = basename(path);
  const names = [entry, ...(COMPILED.test(entry) ? partsOf(folder, entry) : [])];
  const files = new Map(names.map((name) => [name, readFileSync(join(folder, name))]));
  const kindOf = (name: string) => statSync(join(folder, name), { throwIfNoEntry: false });
  for (const bytes of files.values()) {
    for (const name of importsOf(bytes)) {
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
    const stats = attempt(() => statSync(path));
    const chunks = (): Uint8Array[] => [attempt(() => readFileSync(path)) ?? new Uint8Array()];
    return stats?.isFile() ? [{ kind: "file", name, path, size: stats.size, chunks }] : [];
  });
  const main = mainsAmong(uploads).find(({ file }) => file.name === entry);
  return main?.helpers.map(({ name }) => name) ?? [];
}
