import { importsOf, isPython } from "../../files/python.ts";
import { stemOf } from "../../files/upload.ts";
import { isGeneric, personIn } from "../names.ts";
import { groupBy, type HandedIn } from "../submission.ts";
import { handedIn, type Piece, type Site, type SiteName } from "./site.ts";

const ANONYMOUS = /^(LATE_)?anon_([\da-z]+)_(?:(\d+)_)?(.+)$/is;
const ENTRY = /^(.*?)(_LATE)?_([1-9]\d*)_((?:text|link)\.html)$/is;
const FILE = /^(.*?)(_LATE)?((?:_[1-9]\d*){2,})_(.+)$/is;
const GROUP = /(?:^|_)(?:team|group|pair|table|equipo|grupo)$/i;
/** Source that other source, or a command, finds by its name. */
const SOURCE = /\.(java|c|cc|cpp|cxx|h|hh|hpp|[cm]?js|ts|rb|go|rs|cs|kt)$|^makefile/i;
const LINK = "It is a link, which Pelman does not follow; download what it points to.";

/** Canvas exports each student's current attempt, as loose files named for the student. */
export const CANVAS: Site = {
  key: "canvas",
  readNames: (names) => names.map(readName),
  fits(pieces, among) {
    const students = [...groupBy(pieces, ({ id }) => id).values()];
    const fileIds = new Set(pieces.map(({ fileId, item }) => fileId ?? item));
    const isOneName = pieces.every(({ name }) => name === pieces[0]?.name);
    const likely = students.filter((own) => isLikelyStudent(own, isOneName));
    return (
      2 * pieces.length > among &&
      2 * likely.length > students.length &&
      // There, no ID has two owners, as in ada_3_3_run.txt and bob_3_3_run.txt.
      students.every((own) => own.every(({ name }) => name === own[0]?.name)) &&
      2 * fileIds.size > pieces.length
    );
  },
  contentsOf(pieces, command = "") {
    const files = pieces.flatMap(filesOf);
    const names = new Set(files.map(({ name }) => name));
    const imported = new Set(
      files.flatMap(({ name, item }) =>
        item.kind === "file" && isPython(name) ? importsOf(item) : [],
      ),
    );
    const isSought = (name: string): boolean =>
      SOURCE.test(name) || command.includes(name) || (isPython(name) && imported.has(stemOf(name)));
    const restored = (file: HandedIn): HandedIn => {
      const { alias, item } = file;
      if (alias === undefined || names.has(alias) || !isSought(alias)) return file;
      if (imported.has(stemOf(file.name)) || command.includes(file.name)) return file;
      names.add(alias);
      return { name: alias, item };
    };
    // Of two files that may have had one name, the later has the better claim.
    return { files: files.toReversed().map(restored).toReversed() };
  },
};

function readName(text: string): SiteName | undefined {
  const anonymous = ANONYMOUS.exec(text);
  if (anonymous) {
    const [, late, id = "", fileId, file = ""] = anonymous;
    return { id, name: `anon_${id}`, late: !!late, fileId, file };
  }
  return readEntry(text) ?? readFile(text);
}

function readEntry(text: string): SiteName | undefined {
  const [, name = "", late, id, file = ""] = ENTRY.exec(text) ?? [];
  // ada_1001_5001_text.html is a file that Ada called text.html.
  if (id === undefined || (!late && /_\d{3,}(_|$)/.test(name))) return undefined;
  return { id, name: name || id, late: !!late, file };
}

function readFile(text: string): SiteName | undefined {
  const [, start, late, run = "", rest = ""] = FILE.exec(text) ?? [];
  if (start === undefined) return undefined;
  const numbers = run.split("_").slice(1);
  // In team_1_102_5001_run.txt the first number is the team's.
  const [first = "", , third = ""] = numbers;
  const isNumbered = third.length > 2 && (first.length <= 2 || GROUP.test(start));
  const name = isNumbered && !late ? `${start}_${numbers.shift()}` : start;
  const [id = "", fileId, ...own] = numbers;
  return { id, name: name || id, late: !!late, fileId, file: [...own, rest].join("_") };
}

/** Whether files are one person's, and not named for a homework, a board or a date. */
function isLikelyStudent(pieces: readonly Piece[], isOneName: boolean): boolean {
  const [{ id, name, fileId = "text", file }] = pieces as [Piece];
  const isBoard = id.length + fileId.length === 2 || /^\d+\.\w+$/.test(file);
  if (fileId.length <= 2 && (isBoard || /^20\d\d$/.test(id))) return false;
  // hw_3_1001_ada.txt and hw_3_1002_bo.txt, under any word for the homework.
  const people = new Set(pieces.map((piece) => personIn(piece.file).join()));
  return !isGeneric(name) && !(isOneName && people.size > 1 && !people.has(""));
}

function filesOf(piece: Piece): HandedIn[] {
  const { item, file, fileId } = piece;
  if (item.kind === "folder") return handedIn(piece);
  if (file === "link.html" && !fileId) {
    const { name, path } = item;
    return [{ name: file, item: { kind: "obstacle", name, path, reason: LINK } }];
  }
  // Canvas numbers a name that it has seen before: run-1.txt.
  const alias = file.replace(/(?<=.)(?:-\d{1,2}){1,2}(?=\.\w+$|$)/, "");
  return [alias === file ? { name: file, item } : { name: file, item, alias }];
}
