import { importsIn, languageOf } from "@pelman/gradebook";
import type { ProgramFile } from "../contract.ts";
import { codeOf, MAIN, stemOf, textOf } from "./sources.ts";

const NOT_SOURCE = /\.(sym|txt|md|log|cast|jsonl?|pdf|docx?|png|jpe?g|h|hpp|o|class)$/i;

/** What a file that plays the game is likely to have, and how much each sign counts. */
const SIGNS: readonly (readonly [RegExp, number])[] = [
  [/\binput\s*\(|\b(?:stdin|System\.in|scanf|cin)\b/, 4],
  [/\bseed\b/, 2],
  [/\bchoice\b/, 1],
  [/\bopen\s*\(/, 1],
  [/^[ \t]*(?:import|from)[ \t]+(?:unittest|pytest)\b/m, -8],
];

/** The source files of a submission, the likeliest to be the game first. */
export function entriesOf(files: readonly ProgramFile[], anyLanguage = false): string[] {
  const mains = files.filter((file) => languageOf(file.path) && MAIN.test(codeOf(file)));
  const sources =
    anyLanguage && mains.length > 0
      ? mains
      : files.filter(({ path }) => (anyLanguage ? !NOT_SOURCE.test(path) : /\.py$/i.test(path)));
  const imports = new Map(sources.map((file) => [file, importsIn(textOf(file))]));
  const modules = new Map(sources.map((file) => [stemOf(file.path), file]));
  const imported = new Set([...imports.values()].flat());

  const likelihood = (file: ProgramFile): number => {
    // A main file may do no more than call its modules, so their text counts as its own.
    const family = new Set([file]);
    for (const member of family) {
      for (const name of imports.get(member) ?? []) {
        family.add(modules.get(name) ?? member);
      }
    }
    const text = [...family].map(textOf).join("\n");
    const name = stemOf(file.path);
    const signs = SIGNS.reduce((sum, [sign, weight]) => sum + (sign.test(text) ? weight : 0), 0);
    const named = /^py_?match$/i.test(name) ? 2 : Number(/match|main/i.test(name));
    const aside = /test|old|backup|copy|draft/i.test(file.path) ? 3 : 0;
    return signs + named - aside - (imported.has(name) && !/__main__/.test(textOf(file)) ? 4 : 0);
  };
  return sources
    .map((file) => ({ path: file.path, score: likelihood(file) }))
    .sort((a, b) => b.score - a.score || (a.path < b.path ? -1 : 1))
    .map(({ path }) => path);
}
