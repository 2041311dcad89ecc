import { scriptsAmong } from "../../files/python.ts";
import { isSymbolFile } from "../submission.ts";
import { lastOfEach, type Site, type SiteItem, type SiteName } from "./site.ts";

const ANONYMOUS = /^(LATE_)?anon_([\da-z]+)_(?:(\d+)_)?(.+)$/is;
const NAME = /^(.*?)(_LATE)?_([1-9]\d*)_([1-9]\d*)_(.+)$/is;

/** Canvas exports loose files, each named for its student and its upload. */
export const CANVAS: Site = {
  name: "Canvas",
  readNames(names) {
    const read = names.map(readName);
    // ada_3_3_run.txt and bob_3_3_run.txt only look like Canvas: there, no ID has two owners.
    const owners = new Map<string, Set<string>>();
    for (const name of read) {
      if (name) owners.set(name.id, (owners.get(name.id) ?? new Set<string>()).add(name.student));
    }
    return read.map((name) => (name && owners.get(name.id)?.size === 1 ? name : undefined));
  },
  attemptIn(items) {
    // Canvas does not say which files came together, but it numbers a name that it has seen before.
    const last = lastOfEach(items.map((item) => ({ ...item, file: withoutNumber(item.file) })));
    const latest = items.at(-1)?.late ? lateAttempt(last) : last;
    return { latest, earlier: items.length - latest.length };
  },
};

function readName(name: string): SiteName | undefined {
  const anonymous = ANONYMOUS.exec(name);
  if (anonymous) {
    const [, late, id = "", upload = 0, file = ""] = anonymous;
    return { id, student: `anon_${id}`, late: !!late, file, upload: +upload };
  }
  const [, student, late, id, upload = "", file = ""] = NAME.exec(name) ?? [];
  // run_3_3_1234.txt is named for its board, and log_2027_10_12_a.txt for its date.
  const ordinary = upload.length <= 2 && (/^\d+\.\w+$/.test(file) || /^20\d\d$/.test(id ?? ""));
  if (student === undefined || id === undefined || ordinary) return undefined;
  return { id, student: student || id, late: !!late, file, upload: +upload };
}

/** The name that a file had before Canvas numbered it as a second upload: `run-1.txt`. */
function withoutNumber(file: string): string {
  return file.replace(/(?<=.)(?:-\d{1,2}){1,2}(?=\.\w+$|$)/, "");
}

/** An attempt is late as a whole: of what came on time, only what it may still need is kept. */
function lateAttempt(items: readonly SiteItem[]): SiteItem[] {
  const modules = scriptsAmong(items.map(({ item, file }) => ({ ...item, name: file })))
    .flatMap(({ helpers }) => helpers)
    .map(({ name }) => name);
  return items.filter(({ late, file }) => late || isSymbolFile(file) || modules.includes(file));
}
