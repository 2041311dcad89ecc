import { decodeText, fail, formatMiB, ok, type Result } from "@pelman/core";
import { applyChanges, type Change, type KeptClass, NEW_CLASS } from "../kept-class.ts";
import { CLASS_LIMITS } from "../limits.ts";
import type { KeptItem, Subject, Word } from "../records.ts";
import { filesOf, studentsOf } from "../students.ts";
import { formatChange, NOT_JSON, parseChange } from "./change.ts";
import { CLASS_VERSION, HEADING, isClassFile, versionIn } from "./heading.ts";

/** A class as its file has it. */
export interface OpenedClass {
  readonly kept: KeptClass;
  /** Whether the last line is not whole, as after a kill or a full disk. It is passed over. */
  readonly cutShort: boolean;
}

/** It ends a line that an interrupted save may have cut short. Any other broken line is damage. */
const MAY_BE_CUT = "\t";

/** The refusal of a class that is past the limit. */
export const CLASS_TOO_LARGE = fail(
  "class-too-large",
  `The class is larger than the limit of ${formatMiB(CLASS_LIMITS.bytes)}.`,
);

/** Reads a class's file: a heading, and then a change on each line. `formatClass` writes one. */
export function parseClass(bytes: Uint8Array): Result<OpenedClass> {
  if (bytes.length > CLASS_LIMITS.bytes) return CLASS_TOO_LARGE;
  if (!isClassFile(bytes)) return fail("not-a-class", "This is not a class that Pelman saved.");
  const lines = decodeText(bytes).split(/\r\n?|\n/);
  const changes: Change[] = [];
  let cutShort = false;
  for (const [index, line] of lines.entries()) {
    // Two runs that start a class at once each write a heading.
    const version = versionIn(line);
    if (version !== undefined && version > CLASS_VERSION) {
      const message = `This class is in version ${version} of the format; open it with a later Pelman.`;
      return fail("class-version", message);
    }
    if (version !== undefined || line.trim() === "") continue;
    const change = parseChange(line);
    if (change.ok) {
      changes.push(change.value);
      continue;
    }
    const { code, message: why } = change.problem;
    cutShort = index === lines.length - 1;
    if (code === NOT_JSON && (cutShort || line.endsWith(MAY_BE_CUT))) continue;
    const message = `This line of the class is damaged. ${why} Without it, the rest will open.`;
    return { ok: false, problem: { code, message, line: index + 1 } };
  }
  return ok({ kept: applyChanges(NEW_CLASS, changes), cutShort });
}

/** A class as a whole file, without what later changes undid. */
export function formatClass(kept: KeptClass): string {
  return formatAddition(changesOf(kept), undefined);
}

/** What to put at the end of a class's file, whose last byte is this, to save these changes. */
export function formatAddition(changes: readonly Change[], lastByte: number | undefined): string {
  const lead = lastByte === undefined ? `${HEADING}\n` : lastByte === 0x0a ? "" : `${MAY_BE_CUT}\n`;
  return lead + changes.map(formatChange).join("");
}

/** The fewest changes that make a new class this one. The files of a batch that was removed are not among them. */
export function changesOf(kept: KeptClass): Change[] {
  const { settings, batches, results, words, seen } = kept;
  const handed = studentsOf(kept).flatMap(({ attempts }) => attempts.flatMap(filesOf));
  const given = [...batches.values()].flatMap(({ items }) => items);
  const used = new Set([...given, ...handed].flatMap(hashesIn));
  const each = <Value>(
    table: ReadonlyMap<string, Value>,
    changeOf: (key: string, value: Value) => Change | Change[],
  ): Change[] => [...table].flatMap(([key, value]) => changeOf(key, value));
  return [
    { kind: "settings", settings },
    ...each(kept.files, (sha256, bytes) =>
      used.has(sha256) ? { kind: "file", sha256, bytes } : [],
    ),
    ...each(batches, (key, batch) => ({ kind: "batch", key, batch })),
    ...each(results, (student, all) => all.map((result) => ({ kind: "result", student, result }))),
    ...each(words, (student, all) =>
      (Object.entries(all) as [Subject, Word][]).map(([on, word]) => ({
        kind: "word",
        student,
        on,
        word,
      })),
    ),
    ...each(seen, (student, all) => all.map((concern) => ({ kind: "seen", student, concern }))),
  ];
}

function hashesIn(item: KeptItem): string[] {
  if (item.kind === "folder") return item.items.flatMap(hashesIn);
  return item.kind === "file" ? [item.sha256, ...(item.beside ?? []).flatMap(hashesIn)] : [];
}
