import { readdirSync, readFileSync, statSync } from "node:fs";
import { basename, dirname, join } from "node:path";
import type { Program } from "../../contract.ts";
import { importsOf } from "../entry.ts";

/** A file on disk, with the modules beside it that it imports, and none of its other neighbours. */
export function programAt(path: string): Program {
  const folder = dirname(path);
  const entry = basename(path);
  const files = new Map([[entry, readFileSync(path)]]);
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
