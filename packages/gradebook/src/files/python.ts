import { decodeText } from "@pelman/core";
import { type Item, peekUpload, stemOf, type Upload } from "./upload.ts";

/** A source file that lies loose in a folder, with the modules beside it that it needs. */
export interface Script {
  readonly file: Upload;
  readonly helpers: readonly Item[];
}

const SOURCE_BYTES = 2 ** 20;
const IMPORT = /^[ \t]*(?:from[ \t]+(\w+)|import[ \t]+(\w[\w \t,.]*))/gm;

/** The Python files in a folder that no other imports: each may be a different student's. */
export function scriptsAmong(items: readonly Item[]): Script[] {
  const sources = items.filter(
    (item): item is Upload => item.kind === "file" && isPython(item.name),
  );
  const modules = new Map<string, Item>([
    ...items.filter(({ kind }) => kind === "folder").map((item) => [item.name, item] as const),
    ...sources.map((file) => [stemOf(file.name), file] as const),
  ]);
  const imports = new Map<Item, Item[]>(
    sources.map((file) => [file, importsOf(file).flatMap((name) => modules.get(name) ?? [])]),
  );
  const scriptOf = (file: Upload): Script => {
    const needed = new Set<Item>([file]);
    for (const module of needed) for (const next of imports.get(module) ?? []) needed.add(next);
    return { file, helpers: [...needed].slice(1) };
  };

  // A test file imports the program, and does not make a helper of it.
  const candidates = sources.filter((file) => !isTest(file.name) || !imports.get(file)?.length);
  const imported = new Set(candidates.flatMap((file) => imports.get(file) ?? []));
  const scripts = candidates.filter((file) => !imported.has(file)).map(scriptOf);
  // Modules that only import each other have no top, and must not go missing.
  const reached = new Set(scripts.flatMap(({ file, helpers }) => [file, ...helpers]));
  for (const script of candidates.filter((file) => !reached.has(file)).map(scriptOf)) {
    if (reached.has(script.file)) continue;
    scripts.push(script);
    for (const helper of script.helpers) reached.add(helper);
  }
  return scripts;
}

/** Whether a file is Python source. */
export function isPython(name: string): boolean {
  return /\.pyw?$/i.test(name);
}

/** Whether a file is a Jupyter notebook. */
export function isNotebook(name: string): boolean {
  return /\.ipynb$/i.test(name);
}

/** Whether a Python file's name says that it tests another. */
export function isTest(name: string): boolean {
  return /^tests?[_.]|_tests?\./i.test(name);
}

/** The top-level modules that Python source imports, each once, in the order that it names them. */
export function importsIn(source: string): string[] {
  const names = [...source.matchAll(IMPORT)]
    .flatMap(([, from, list = ""]) => from ?? list.split(","))
    .map((name) => name.trim().split(/[\s.]/)[0] as string);
  return [...new Set(names)].filter(Boolean);
}

function importsOf(file: Upload): string[] {
  const bytes = peekUpload(file, SOURCE_BYTES);
  return importsIn(bytes ? decodeText(bytes) : "").filter((name) => name !== stemOf(file.name));
}
