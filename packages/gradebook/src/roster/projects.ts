import { languageOf, mainsAmong } from "../files/compiled.ts";
import { isPython, isTest, scriptsAmong, shadowsPython } from "../files/python.ts";
import { type Folder, type Item, stemOf } from "../files/upload.ts";
import { isGeneric } from "./names.ts";
import { filesIn, holdsOnlyLogs, isLogFile, isSymbolFile } from "./submission.ts";

const MOST_BESIDE_PROGRAM = 6;

/** Whether a folder is one Python project, and not a class with a file for each student. */
export function isOneProgram(folder: Folder): boolean {
  const scripts = scriptsAmong(folder.items).filter(({ file }) => !isTest(file.name));
  const [script, ...others] = scripts.filter(({ file }) => !shadowsPython(file.name));
  if (!script || others.length > 0) return false;
  const holdsProgram = (item: Item): boolean =>
    item.kind === "folder" &&
    !script.helpers.includes(item) &&
    filesIn(item, item.name).some(({ name }) => isPython(name) && !isAmongTests(name));
  if (folder.items.some(holdsProgram)) return false;
  // A teacher's own solution may lie among a class's logs.
  const rest = folder.items.filter(({ name }) => !isPython(name) && !isSymbolFile(name));
  if (rest.length > MOST_BESIDE_PROGRAM) return false;
  return isGeneric(script.file.name) || (script.helpers.length > 0 && scripts.length === 1);
}

/** Whether a path is of a test, or lies in a folder of them: `tests/conftest.py`. */
function isAmongTests(path: string): boolean {
  return path.split("/").some((part) => isTest(`${part}.`));
}

/** Whether a command is meant to run in this very folder, and not in each one inside it. */
export function runsIn(folder: Folder, command: string): boolean {
  const { items } = folder;
  if (holdsOnlyLogs(items)) return false;
  if (isOneBuild(folder) || items.some(({ kind, name }) => kind === "folder" && name === "src"))
    return true;
  if (command.includes("{}")) return false;
  const words = command.split(/[\s"'/\\]+/);
  if (items.some(({ name }) => words.includes(name))) return true;
  if (items.some(({ kind }) => kind !== "file")) return false;
  // Files that each have a main are a class, unless something chooses among them.
  const mains = mainsAmong(items).map(({ file }) => file.name);
  const chosen = mains.some((name) => words.includes(stemOf(name)));
  return mains.length < 2 || chosen || items.some(({ name }) => /^makefile$/i.test(name));
}

/** Whether a folder holds one compiled program, and nothing that may be another student's. */
function isOneBuild({ items }: Folder): boolean {
  const [main, ...others] = mainsAmong(items);
  if (!main || others.length > 0) return false;
  const own = [main.file, ...main.helpers];
  const rest = items.filter((item) => !own.includes(item)).flatMap((item) => filesIn(item));
  if (rest.some(({ name }) => languageOf(name) || isPython(name))) return false;
  const logs = rest.filter(({ name }) => isLogFile(name) && !/\breadme\b/i.test(name));
  const isProject = main.helpers.length > 0 || isGeneric(main.file.name);
  return logs.length <= (isProject ? MOST_BESIDE_PROGRAM : 0);
}
