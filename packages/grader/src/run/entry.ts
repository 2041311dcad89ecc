import { readdirSync, readFileSync, statSync } from "node:fs";
import { basename, dirname, join, posix } from "node:path";
import type { Program, ProgramFile } from "../contract.ts";

const IMPORT = /^[ \t]*(?:from[ \t]+(\w+)|import[ \t]+([\w \t,.]+))/gm;

const NOT_SOURCE = /\.(sym|txt|md|log|cast|jsonl?|pdf|docx?|png|jpe?g|h)$/i;

/** What a file that plays the game is likely to have, and how much each sign counts. */
const SIGNS: readonly (readonly [RegExp, number])[] = [
  [/\binput\s*\(|\bstdin\b/, 4],
  [/\bseed\b/, 2],
  [/\bchoice\b/, 1],
  [/\bopen\s*\(/, 1],
  [/^[ \t]*(?:import|from)[ \t]+(?:unittest|pytest)\b/m, -8],
];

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

/** The source files of a submission, the likeliest to be the game first. */
export function entriesOf(files: readonly ProgramFile[], anyLanguage = false): string[] {
  const sources = files.filter(({ path }) =>
    anyLanguage ? !NOT_SOURCE.test(path) : /\.py$/i.test(path),
  );
  const imports = new Map(sources.map((file) => [file, importsOf(file.bytes)]));
  const modules = new Map(sources.map((file) => [posix.parse(file.path).name, file]));
  const imported = new Set([...imports.values()].flat());

  const likelihood = (file: ProgramFile): number => {
    // A main file may do no more than call its modules, so their text counts as its own.
    const family = new Set([file]);
    for (const member of family) {
      for (const name of imports.get(member) ?? []) {
        family.add(modules.get(name) ?? member);
      }
    }
    const text = [...family].map(({ bytes }) => textOf(bytes)).join("\n");
    const { name } = posix.parse(file.path);
    const signs = SIGNS.reduce((sum, [sign, weight]) => sum + (sign.test(text) ? weight : 0), 0);
    const named = /^py_?match$/i.test(name) ? 2 : Number(/match|main/i.test(name));
    const aside = /test|old|backup|copy|draft/i.test(file.path) ? 3 : 0;
    return (
      signs + named - aside - (imported.has(name) && !/__main__/.test(textOf(file.bytes)) ? 4 : 0)
    );
  };
  return sources
    .map((file) => ({ path: file.path, score: likelihood(file) }))
    .sort((a, b) => b.score - a.score || (a.path < b.path ? -1 : 1))
    .map(({ path }) => path);
}

function importsOf(source: Uint8Array): string[] {
  return [...textOf(source).matchAll(IMPORT)].flatMap(
    ([, from, list = ""]) => from ?? list.split(",").flatMap((item) => /\w+/.exec(item) ?? []),
  );
}

function textOf(source: Uint8Array): string {
  return new TextDecoder().decode(source.subarray(0, 2 ** 18));
}
