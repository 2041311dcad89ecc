import { decodeText } from "@pelman/core";
import { languageOf, mainsAmong } from "../files/compiled.ts";
import { isNotebook, isPython, scriptsAmong } from "../files/python.ts";
import { type Item, peekUpload, stemOf, type Upload } from "../files/upload.ts";
import { isGeneric, namesPaperwork } from "./names.ts";
import { groupBy, isInputFile, isLogFile, isSymbolFile } from "./submission.ts";

/** A loose file with what belongs to it, or a folder: the least that can be one student's. */
export interface Bundle {
  readonly item: Item;
  readonly companions: readonly Item[];
}

const SCRIPT = /\.([cm]?js|ts|rb|go|rs|cs|kt|sh|pl|php|lua)$/i;
const DOCUMENT = /\.(pdf|docx?|odt|rtf|pages|md|html?|zip|rar|7z|gz|tgz|tar)$/i;
const TABLE = /\.(csv|tsv|xlsx?|ods|numbers|ya?ml|pelman)$/i;
/** What a project has beside its program. */
const PART =
  /\.(png|jpe?g|gif|svg|ico|wav|mp[34]|json|xml|toml|ini|cfg|iml|lock|dat|db|pkl|in|input|h|hh|hpp|o|class|jar|exe|css|bak)$/i;
const PEEK_BYTES = 2 ** 16;

/** Sorts loose files: a program takes its modules and logs, and piped output its typed lines. */
export function bundlesAmong(items: readonly Item[]): Bundle[] {
  if (items.length === 1) return items.map((item) => ({ item, companions: [] }));
  const namesakes = groupBy(
    items.filter(({ kind, name }) => kind !== "folder" && !isPython(name) && !isSymbolFile(name)),
    ({ path }) => stemOf(path),
  );
  const companions = new Map<Item, Item[]>();
  for (const group of namesakes.values()) {
    const logs = group.filter(({ name }) => isLogFile(name));
    const typed = group.filter(({ name }) => isInputFile(name));
    const written = logs.length > 0 ? group.filter(({ name }) => DOCUMENT.test(name)) : [];
    for (const item of group) {
      if (typed.includes(item) || written.includes(item)) continue;
      companions.set(item, item === logs[0] ? [...typed, ...written] : typed);
    }
  }
  // Files named on a command line may lie in different folders, and import only their neighbours.
  const folders = groupBy(items, ({ name, path }) => path.slice(0, -name.length));
  for (const inside of folders.values()) {
    const built = mainsAmong(inside).filter(({ helpers }) => helpers.length > 0);
    for (const { file, helpers } of [...scriptsAmong(inside), ...built]) {
      const logs = namesakes.get(stemOf(file.path)) ?? [];
      const own = new Set([...helpers, ...logs].filter((item) => item !== file));
      for (const item of own) companions.delete(item);
      companions.set(file, [...own]);
    }
  }
  const taken = new Set([...companions.values()].flat());
  return items
    .filter((item) => !taken.has(item) || companions.has(item))
    .map((item) => ({ item, companions: companions.get(item) ?? [] }));
}

/** Whether a file is source code, in any language. */
export function isSource(name: string): boolean {
  return isPython(name) || isNotebook(name) || SCRIPT.test(name) || languageOf(name) !== undefined;
}

/** Whether a file is of a kind that students hand in by itself, rightly or not. */
export function mayBeWork({ name }: Item): boolean {
  return !PART.test(name) && !TABLE.test(name);
}

/** Whether a file is a list of symbols. */
export function isSymbolUpload(item: Item): item is Upload {
  return item.kind === "file" && isSymbolFile(item.name);
}

/** Whether a file that lies among students' work is about the class, and nobody's submission. */
export function isPaperwork(item: Item): boolean {
  const { kind, name } = item;
  if (kind !== "file" || isSource(name)) return false;
  if (TABLE.test(name)) return true;
  if (!isGeneric(name)) return false;
  const isText = isLogFile(name) || stemOf(name) === name;
  if (isText) return namesPaperwork(name) && !mayBeLog(item);
  return namesPaperwork(name) || /\.(pdf|docx?|odt|md|pptx?)$/i.test(name);
}

/** A row of a board, or a pick. */
const GAME_LINE = /(?:(?<!\S)\S{1,4}[ \t]+){2}\S{1,4}$|\b\d(?:, ?| )\d$/;

/** Whether text may show a game, as a list of words or a note does not. */
export function mayBeLog(item: Item): boolean {
  const bytes = item.kind === "file" ? peekUpload(item, PEEK_BYTES) : undefined;
  if (!bytes) return true;
  const text = decodeText(bytes);
  const lines = text.split(/[\r\n]+/).filter((line) => GAME_LINE.test(line.trimEnd().slice(-40)));
  return /^\s*\{/.test(text) || lines.length > 3;
}
