import { languageOf, mainsAmong } from "../files/compiled.ts";
import { isPython, isTest, scriptsAmong } from "../files/python.ts";
import { type Folder, type Item, stemOf, type Upload } from "../files/upload.ts";
import { latestAttempt, type Piece, piecesAmong } from "./download.ts";
import {
  filesIn,
  hiddenIn,
  holdsOnlyLogs,
  inOrder,
  isInputFile,
  isLogFile,
  isSymbolFile,
  type Submission,
} from "./submission.ts";

/** A submission, or a piece of one that a course site's other files may add to. */
type Part = Submission | { readonly piece: Piece; readonly shared: readonly Upload[] };

/** Names that say what a program is, and not whose. */
const ASSIGNMENT = /^(py[_ -]?match|match|main|game|memory|(project|proj|hw)_?\d*)\.\w+$/i;
const MOST_OWN_FOLDERS = 3;
const MOST_BESIDE_PROGRAM = 6;

/**
 * Sorts files, folders and zips into a submission for each student, in the order given. In doubt it
 * keeps files apart: a teacher notices two rows for one student, but not one row for two.
 * `command` is what will build and start each program, if it is not Python.
 */
export function rosterOf(given: readonly Item[], command?: string): Submission[] {
  const parts = partsAmong(given, [], (folder, shared) =>
    command !== undefined && runsIn(folder, command)
      ? [studentIn(folder, shared)]
      : partsOfClass(folder, shared),
  );
  return withDistinctNames(joinPieces(parts));
}

/** All of these as a single student's, whatever they look like. */
export function asOneSubmission(name: string, given: readonly Item[]): Submission {
  const [only] = given;
  const origin = given.length === 1 ? only : undefined;
  const files = given.flatMap((item) => filesIn(item));
  const hidden = given.flatMap(hiddenIn);
  return { id: name, name, late: false, files, hidden, shared: [], origin, notes: [] };
}

type FolderReader = (folder: Folder, shared: readonly Upload[]) => Part[];

function partsAmong(items: readonly Item[], outer: readonly Upload[], read: FolderReader): Part[] {
  const pieces = piecesAmong(items);
  const plain = items.filter((item) => !pieces.has(item));
  const symbolFiles = plain.filter(isSymbolUpload);
  const shared = [...symbolFiles, ...outer];
  const companions = companionsAmong(plain);
  const taken = new Set([...symbolFiles, ...[...companions.values()].flat()]);

  return items.flatMap((item): Part[] => {
    const piece = pieces.get(item);
    if (piece) return [{ piece, shared }];
    if (taken.has(item) && !companions.has(item) && symbolFiles.length < items.length) return [];
    if (item.kind === "folder") return read(item, shared);
    const files = [item, ...(companions.get(item) ?? [])].flatMap((own) => filesIn(own, own.name));
    const { name } = item;
    const student = { id: stemOf(name), name, late: false };
    return [{ ...student, files, hidden: [], shared, origin: item, notes: [] }];
  });
}

/** What belongs with a loose file: a program's modules and logs, or piped output's typed lines. */
function companionsAmong(items: readonly Item[]): Map<Item, Item[]> {
  const namesakes = new Map<string, Item[]>();
  for (const item of items) {
    if (item.kind === "folder" || isPython(item.name) || isSymbolFile(item.name)) continue;
    const stem = stemOf(item.path);
    namesakes.set(stem, [...(namesakes.get(stem) ?? []), item]);
  }
  const companions = new Map<Item, Item[]>();
  for (const group of namesakes.values()) {
    const typed = group.filter(({ name }) => isInputFile(name));
    for (const item of group) if (!typed.includes(item)) companions.set(item, typed);
  }
  for (const { file, helpers } of scriptsByFolder(items)) {
    const logs = namesakes.get(stemOf(file.path)) ?? [];
    const own = new Set([...helpers, ...logs].filter((item) => item !== file));
    for (const item of own) companions.delete(item);
    companions.set(file, [...own]);
  }
  return companions;
}

/** Files named on a command line may lie in different folders, and import only their neighbours. */
function scriptsByFolder(items: readonly Item[]): ReturnType<typeof scriptsAmong> {
  const folders = new Map<string, Item[]>();
  for (const item of items) {
    const folder = item.path.slice(0, -item.name.length);
    if (!folders.get(folder)?.push(item)) folders.set(folder, [item]);
  }
  return [...folders.values()].flatMap((inside) => [
    ...scriptsAmong(inside),
    ...mainsAmong(inside).filter(({ helpers }) => helpers.length > 0),
  ]);
}

function partsOfClass(folder: Folder, shared: readonly Upload[]): Part[] {
  const work = folder.items.filter((item) => !isSymbolUpload(item));
  const [only, ...others] = work.filter(({ kind }) => kind !== "obstacle");
  if (work.length === 0 || isOneProgram(folder)) return [studentIn(folder, shared)];
  // A zip often holds the class's folder, and not its contents.
  const wraps = others.length === 0 && only?.kind === "folder" && only.items.length > 1;
  return partsAmong(inOrder(folder.items), shared, (inner, symbols) =>
    wraps || isSection(inner) || isSiteDownload(inner)
      ? partsOfClass(inner, symbols)
      : [studentIn(inner, symbols)],
  );
}

/** One student may have a folder or two, but hardly several and nothing else. */
function isSection({ items }: Folder): boolean {
  const work = items.filter((item) => !isSymbolUpload(item));
  return work.length > MOST_OWN_FOLDERS && work.every(({ kind }) => kind === "folder");
}

function isSiteDownload({ items }: Folder): boolean {
  return piecesAmong(items).size > items.length / 2;
}

/** Whether a folder is a student's own project, and not a class with a file for each student. */
function isOneProgram(folder: Folder): boolean {
  const [script, ...others] = scriptsAmong(folder.items).filter(({ file }) => !isTest(file.name));
  if (!script || others.length > 0 || isSiteDownload(folder)) return false;
  const holdsProgram = (item: Item): boolean =>
    item.kind === "folder" &&
    !script.helpers.includes(item) &&
    filesIn(item).some(({ name }) => isPython(name) && !isTest(name.replace("/", "_")));
  if (folder.items.some(holdsProgram)) return false;
  // A teacher's own solution may lie among a class's logs.
  const rest = folder.items.filter(({ name }) => !isPython(name) && !isSymbolFile(name));
  if (rest.length > MOST_BESIDE_PROGRAM) return false;
  return ASSIGNMENT.test(script.file.name) || script.helpers.length > 0;
}

/** Whether a command is meant to run in this very folder, and not in each one inside it. */
function runsIn(folder: Folder, command: string): boolean {
  const { items } = folder;
  if (isSiteDownload(folder) || holdsOnlyLogs(items)) return false;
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
  const isProject = main.helpers.length > 0 || ASSIGNMENT.test(main.file.name);
  return logs.length <= (isProject ? MOST_BESIDE_PROGRAM : 0);
}

function studentIn(folder: Folder, shared: readonly Upload[]): Submission {
  return { ...asOneSubmission(folder.name.replace(/(?<=.)\.zip$/i, ""), [folder]), shared };
}

function isSymbolUpload(item: Item): item is Upload {
  return item.kind === "file" && isSymbolFile(item.name);
}

function joinPieces(parts: readonly Part[]): Submission[] {
  const students = new Map<string, Piece[]>();
  const pending = parts.flatMap((part): (() => Submission)[] => {
    if (!("piece" in part)) return [() => part];
    const key = `${part.piece.site.name} ${part.piece.id}`;
    if (students.get(key)?.push(part.piece)) return [];
    const pieces = [part.piece];
    students.set(key, pieces);
    return [() => latestAttempt(pieces, part.shared)];
  });
  return pending.map((submission) => submission());
}

/** Files and folders of the same name are told apart by their paths. A site's IDs stay as they are. */
function withDistinctNames(submissions: readonly Submission[]): Submission[] {
  const tally = (key: "id" | "name"): Map<string, number> => {
    const counts = new Map<string, number>();
    for (const { [key]: value } of submissions) counts.set(value, (counts.get(value) ?? 0) + 1);
    return counts;
  };
  const [ids, names] = [tally("id"), tally("name")];
  return submissions.map((submission) => {
    if (!submission.origin || ids.get(submission.id) === 1) return submission;
    const name = names.get(submission.name) === 1 ? submission.name : submission.origin.path;
    return { ...submission, id: name, name };
  });
}
