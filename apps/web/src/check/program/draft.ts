import { binaryKind, decodeText, fail, ok, quote, type Result } from "@pelman/core";
import { importsIn, isPython, stemOf } from "@pelman/gradebook";
import type { Program, ProgramFile } from "@pelman/grader";
import * as v from "valibot";

/** What the page holds. It shares the browser's storage with the player's games. */
export const DRAFT_LIMITS = { files: 100, bytes: 2 ** 20 } as const;

/**
 * A student's program as it stands. A file keeps its bytes until it is edited, so that it gets the
 * mark that the command would give it, however it was saved.
 */
export interface Draft extends Program {
  /** The path of the file in the editor. */
  readonly open: string;
}

const FIRST_FILE = "main.py";

/** One empty file, to paste into. */
export const BLANK: Draft = {
  files: [{ path: FIRST_FILE, bytes: new Uint8Array() }],
  open: FIRST_FILE,
};

/** Python reads a declaration such as `# coding: latin-1` on either of the first two lines. */
const CODING = /^((?:[ \t]*(?:#.*)?\r?\n)?[ \t]*#.*?coding[:=][ \t]*)([-\w.]+)/;

const STORED = v.object({
  files: v.pipe(
    v.array(
      v.union([
        v.object({ path: v.string(), text: v.string() }),
        v.object({ path: v.string(), base64: v.pipe(v.string(), v.base64()) }),
      ]),
    ),
    v.nonEmpty(),
  ),
  open: v.string(),
  entry: v.optional(v.string()),
});

/** A file as an editor shows it, with its lines as Python counts them. Absent if it is not text. */
export function textOf({ bytes }: ProgramFile): string | undefined {
  return binaryKind(bytes) ? undefined : decodeText(bytes).replace(/\r\n?/g, "\n");
}

/** The file at a path. */
export function fileAt({ files }: Program, path: string): ProgramFile | undefined {
  return files.find((file) => file.path === path);
}

/** Whether a file is Python that looks well in the editor, and that Python itself would refuse. */
export function isMisencoded(file: ProgramFile): boolean {
  const text = isPython(file.path) ? textOf(file) : undefined;
  if (text === undefined) return false;
  if (file.bytes.includes(0)) return true;
  return exactText(file.bytes) === undefined && /^(utf-?8)?$/i.test(CODING.exec(text)?.[2] ?? "");
}

/** Whether there is any Python to run. */
export function hasProgram({ files }: Program): boolean {
  return files.some((file) => isPython(file.path) && !isBlank(file));
}

/** Whether two programs would get the same check. */
export function isSameProgram(a: Program, b: Program): boolean {
  const isInB = ({ path, bytes }: ProgramFile): boolean => {
    const other = fileAt(b, path)?.bytes;
    return other?.length === bytes.length && bytes.every((byte, index) => byte === other[index]);
  };
  return a.entry === b.entry && a.files.length === b.files.length && a.files.every(isInB);
}

/** The draft with new text in a file, which is UTF-8 from then on, and says so if it says anything. */
export function withText(draft: Draft, path: string, text: string): Draft {
  const declared = text.replace(CODING, (whole, lead: string, name: string) =>
    /^utf/i.test(name) || /^[\0-\x7f]*$/.test(text) ? whole : `${lead}utf-8`,
  );
  const edited = { path, bytes: new TextEncoder().encode(declared) };
  return { ...draft, files: draft.files.map((file) => (file.path === path ? edited : file)) };
}

/** The draft with more files, each in place of any at its path. */
export function withFiles(draft: Draft, added: readonly ProgramFile[]): Draft {
  const own = draft.files.length === 1 ? draft.files.filter((file) => !isBlank(file)) : draft.files;
  const files = [...new Map([...own, ...added].map((file) => [file.path, file])).values()];
  const imported = new Set(files.flatMap((file) => importsIn(sourceOf(file))));
  const scripts = added.filter(
    ({ path }) => isPython(path) && !imported.has(stemOf(path.slice(path.lastIndexOf("/") + 1))),
  );
  const games = scripts.filter((file) => /\binput\s*\(|\bstdin\b/.test(sourceOf(file)));
  // Someone who drops `match (2).py` beside `match.py` means the new one to be checked.
  const entry = hasProgram(draft) && games.length === 1 ? games[0]?.path : draft.entry;
  return settled({ files, entry, open: (games[0] ?? scripts[0] ?? added[0])?.path ?? draft.open });
}

/** The draft without a file. */
export function withoutFile(draft: Draft, path: string): Draft {
  return settled({ ...draft, files: draft.files.filter((file) => file.path !== path) });
}

/** The draft with a file under another name; without `from`, with a new and empty one. */
export function withName(draft: Draft, typed: string, from?: string): Result<Draft> {
  const name = typed.trim().normalize("NFC").replaceAll("\\", "/");
  const parts = name.split("/");
  if (name.length > 200 || parts.some((part) => /^(\.|$)|[\p{C}<>:"|?*]/u.test(part))) {
    return fail("file-name", "Give a plain name, such as board.py.");
  }
  const path = parts.at(-1)?.includes(".") ? name : `${name}.py`;
  const others = draft.files.filter((file) => file.path !== from);
  const taken = others.find((file) => overlap(file.path, path));
  if (taken) return fail("file-taken", `There is already a file ${quote(taken.path)}.`);
  if (others.length >= DRAFT_LIMITS.files) {
    return fail("too-many-files", `A program may have ${DRAFT_LIMITS.files} files here.`);
  }
  const files =
    from === undefined
      ? [...others, { path, bytes: new Uint8Array() }]
      : draft.files.map((file) => (file.path === from ? { ...file, path } : file));
  const entry = from !== undefined && draft.entry === from ? path : draft.entry;
  return ok(settled({ files, open: path, entry }));
}

/** A draft as JSON, for storage. `parseDraft` reads what this writes. */
export function formatDraft({ files, open, entry }: Draft): string {
  const stored = files.map(({ path, bytes }) => {
    const text = exactText(bytes);
    if (text !== undefined) return { path, text };
    return { path, base64: btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join("")) };
  });
  return JSON.stringify({ files: stored, open, entry });
}

/** Reads a stored draft. */
export function parseDraft(json: string): Result<Draft> {
  try {
    const stored = v.parse(STORED, JSON.parse(json));
    const files = stored.files.map((file) => ({
      path: file.path,
      bytes:
        "text" in file
          ? new TextEncoder().encode(file.text)
          : Uint8Array.from(atob(file.base64), (byte) => byte.charCodeAt(0)),
    }));
    return ok(settled({ ...stored, files }));
  } catch {
    return fail("draft", "The saved program is damaged, so the editor starts empty.");
  }
}

/** A draft that has a file, and names none that it lacks. */
function settled(draft: Draft): Draft {
  const [first] = draft.files;
  if (!first) return BLANK;
  const { files, open, entry = "" } = draft;
  const hasChoice = files.filter(({ path }) => isPython(path)).length > 1;
  return {
    files,
    open: (fileAt(draft, open) ?? first).path,
    ...(hasChoice && isPython(entry) && fileAt(draft, entry) && { entry }),
  };
}

/** Whether two paths could not both be files on a student's own disk. */
function overlap(a: string, b: string): boolean {
  const [one, other] = [`${a.toLowerCase()}/`, `${b.toLowerCase()}/`];
  return one.startsWith(other) || other.startsWith(one);
}

function isBlank(file: ProgramFile): boolean {
  return textOf(file)?.trim() === "";
}

function sourceOf(file: ProgramFile): string {
  return (isPython(file.path) && textOf(file)) || "";
}

/** The text that gives these very bytes back as UTF-8, if there is one. */
function exactText(bytes: Uint8Array): string | undefined {
  try {
    return new TextDecoder("utf-8", { fatal: true, ignoreBOM: true }).decode(bytes);
  } catch {
    return undefined;
  }
}
