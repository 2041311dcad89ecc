import { decodeText } from "@pelman/core";
import { type Item, peekUpload, stemOf, type Upload } from "./upload.ts";

/** A source file that lies loose in a folder, with the modules beside it that it needs. */
export interface Script {
  readonly file: Upload;
  readonly helpers: readonly Item[];
}

const SOURCE_BYTES = 2 ** 20;
const IMPORT = /^[ \t]*(?:from[ \t]+(\w+)|import[ \t]+(\w[\w \t,.]*))/gm;

/** Python's own modules that a homework may import. */
const STANDARD = new Set(
  `abc argparse array ast asyncio base64 bisect builtins calendar cmath cmd code codecs collections
  contextlib copy csv ctypes curses dataclasses datetime decimal difflib doctest enum errno fileinput
  fractions functools gc getopt getpass glob hashlib heapq inspect io itertools json keyword locale
  logging math msvcrt numbers operator os pathlib pdb pickle platform pprint queue random re readline
  secrets select shlex shutil signal site socket statistics string struct subprocess sys tempfile
  termios textwrap threading time timeit tkinter token traceback tty turtle types typing unicodedata
  unittest uuid warnings`.split(/\s+/),
);

/** Whether a file or folder has the name of one of Python's own modules. */
export function shadowsPython(name: string): boolean {
  return STANDARD.has(stemOf(name));
}

/**
 * The Python files in a folder that no other imports: each may be a different student's.
 * `import copy` asks for Python's own module, and not for a classmate's `copy.py`.
 */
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

/** The modules that a file imports, other than Python's own. */
export function importsOf(file: Upload): string[] {
  const bytes = peekUpload(file, SOURCE_BYTES);
  return importsIn(bytes ? decodeText(bytes) : "").filter(
    (name) => name !== stemOf(file.name) && !STANDARD.has(name),
  );
}
