import { count, decodeText } from "@pelman/core";
import { scriptsAmong } from "../files/python-source.ts";
import { type Item, peekUpload, type Upload } from "../files/upload.ts";
import { type SiteName, withoutUploadNumber } from "./site-name.ts";
import { filesIn, type HandedIn, isSymbolFile, type Submission } from "./submission.ts";

/** A file or folder from a course site, with what its name says. */
export interface SiteItem extends SiteName {
  readonly item: Item;
}

const RECEIPT_BYTES = 2 ** 16;

/** One student's latest attempt, from all that a course site holds of theirs. */
export function latestAttempt(items: readonly SiteItem[], shared: readonly Upload[]): Submission {
  const [first] = items as [SiteItem];
  const receipts = items.filter(isReceipt);
  const work = items.filter((item) => !isReceipt(item)).sort((a, b) => a.upload - b.upload);
  const latest = latestOf(work, first.site);

  const earlier = work.length - latest.length;
  const setAside = `${count(earlier, "earlier file")} set aside`;
  const signed = receipts.map(({ item }) => readReceipt(item)).find(Boolean);
  return {
    id: signed?.id ?? first.id,
    name: signed?.name ?? first.student,
    late: latest.some(({ late }) => late),
    files: latest.flatMap(handedIn),
    shared,
    notes: earlier > 0 ? [`The latest attempt was graded, with ${setAside}.`] : [],
  };
}

function latestOf(work: readonly SiteItem[], site: SiteName["site"]): SiteItem[] {
  if (site === "Blackboard") return work.filter(({ upload }) => upload === work.at(-1)?.upload);
  // Canvas does not say which files came together, but it numbers a name that it has seen before.
  const named = work.map((item) =>
    site === "Canvas" ? { ...item, file: withoutUploadNumber(item.file) } : item,
  );
  const latest = [...new Map(named.map((item) => [item.file || item.item.name, item])).values()];
  if (!work.at(-1)?.late) return latest;

  // An attempt is late as a whole: of what came on time, only what it may still need is kept.
  const modules = scriptsAmong(latest.map(({ item, file }) => ({ ...item, name: file })))
    .flatMap(({ helpers }) => helpers)
    .map(({ name }) => name);
  return latest.filter(({ late, file }) => late || isSymbolFile(file) || modules.includes(file));
}

function handedIn({ item, file }: SiteItem): HandedIn[] {
  return item.kind === "folder" ? filesIn(item) : filesIn(item, file || item.name);
}

function isReceipt({ site, file }: SiteItem): boolean {
  return site === "Blackboard" && file === "";
}

/** A Blackboard receipt opens with `Name: Full Name (username)`. */
function readReceipt(item: Item): Pick<Submission, "id" | "name"> | undefined {
  const bytes = item.kind === "file" ? peekUpload(item, RECEIPT_BYTES) : undefined;
  const start = bytes ? decodeText(bytes).slice(0, 300) : "";
  const [, name, id] = /^Name: (.+) \((\S+)\)\s*$/m.exec(start) ?? [];
  return name && id && item.name.includes(`_${id}_attempt_`) ? { id, name } : undefined;
}
