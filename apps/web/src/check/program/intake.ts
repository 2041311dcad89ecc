import { count, fail, formatMiB, ok, ProblemError, type Result } from "@pelman/core";
import {
  arrange,
  filesIn,
  type HandedIn,
  type Item,
  inMemory,
  isClutter,
  isNotebook,
  isPython,
  itemOf,
  type Placed,
  readUpload,
} from "@pelman/gradebook";
import type { ProgramFile } from "@pelman/grader";
import type { Chosen } from "../../files/chosen.ts";
import { readBytes } from "../../files/reading.ts";
import { BLANK, DRAFT_LIMITS, type Draft, withFiles } from "./draft.ts";

/** A draft with what was dropped or chosen, and a sentence on each file that was left out. */
export interface Intake {
  readonly draft: Draft;
  readonly leftOut: readonly string[];
}

/** A zip is held in memory while its files are taken out. */
const ZIP_BYTES = 32 * 2 ** 20;

const PAST_LIMITS = `the page holds ${count(DRAFT_LIMITS.files, "file")} and ${formatMiB(DRAFT_LIMITS.bytes)} in all`;

/**
 * Takes files into a draft. A folder or a zip that holds a program takes the draft's place, unless
 * it is a package. Python that cannot be taken refuses the lot, since the rest would be marked down.
 */
export async function takeIn(draft: Draft, chosen: readonly Chosen[]): Promise<Result<Intake>> {
  const own = chosen.filter(({ path }) => !path.split("/").some(isClutter));
  if (own.length > DRAFT_LIMITS.files) {
    return fail("too-many-files", `That is ${count(own.length, "file")}; ${PAST_LIMITS}.`);
  }
  const items = arrange(await place(own));
  const project = projectIn(items);
  const offered = (project ?? items).flatMap((item) => filesIn(item, item.name));
  const base = project ? BLANK : draft;
  const kept = base.files.filter(
    ({ path, bytes }) => bytes.length > 0 && !offered.some(({ name }) => name === path),
  );
  const room = {
    files: DRAFT_LIMITS.files - kept.length,
    bytes: DRAFT_LIMITS.bytes - kept.reduce((sum, { bytes }) => sum + bytes.length, 0),
  };

  const files: ProgramFile[] = [];
  const leftOut: string[] = [];
  for (const file of offered.toSorted(byNeed)) {
    const bytes = bytesOf(file, room.files > 0 ? room.bytes : -1);
    if (bytes.ok) {
      files.push({ path: file.name, bytes: bytes.value });
      room.files--;
      room.bytes -= bytes.value.length;
    } else if (isPython(file.name)) return bytes;
    else leftOut.push(bytes.problem.message);
  }
  if (files.length > 0) return ok({ draft: withFiles(base, files), leftOut });
  return fail("no-files", leftOut[0] ?? "There is no file in that, apart from hidden ones.");
}

/** Reads each file, and opens zips. */
async function place(chosen: readonly Chosen[]): Promise<Placed[]> {
  const placed: Placed[] = [];
  for (const { path: given, file } of chosen) {
    const path = given.normalize("NFC");
    const folders = path.split("/");
    const name = folders.pop() as string;
    const bytes = await readBytes(file, /\.zip$/i.test(name) ? ZIP_BYTES : DRAFT_LIMITS.bytes);
    const item: Item = bytes.ok
      ? itemOf({ name, path }, inMemory(bytes.value))
      : { kind: "obstacle", name, path, reason: bytes.problem.message };
    placed.push([folders, item]);
  }
  return placed;
}

/** What is in a lone folder of Python, however many others it is wrapped in. */
function projectIn([only, ...others]: readonly Item[]): readonly Item[] | undefined {
  if (only?.kind !== "folder" || others.length > 0) return undefined;
  const isPackage = only.items.some(({ name }) => name === "__init__.py");
  if (isPackage && !/\.zip$/i.test(only.name)) return undefined;
  if (!filesIn(only).some(({ name }) => isPython(name))) return undefined;
  return projectIn(only.items) ?? only.items;
}

/** Python first, as it came; then data, so that what is left out is the largest. */
function byNeed(a: HandedIn, b: HandedIn): number {
  const weight = ({ name, item }: HandedIn): number =>
    isPython(name) || item.kind !== "file" ? -1 : item.size;
  return weight(a) - weight(b);
}

function bytesOf({ name, item }: HandedIn, room: number): Result<Uint8Array> {
  if (item.kind === "obstacle") {
    const named = item.reason.startsWith(item.name);
    return fail("unreadable", named ? item.reason : `${name}: ${item.reason}`);
  }
  if (isNotebook(name)) {
    return fail(
      "notebook",
      `${name} is a Jupyter notebook; export it as a .py file, and add that.`,
    );
  }
  if (item.size > room) return fail("too-large", `${name} does not fit: ${PAST_LIMITS}.`);
  try {
    // A view of a zip's bytes would take the whole zip to the worker.
    return ok(readUpload(item).slice());
  } catch (error) {
    if (error instanceof ProblemError) return fail("unreadable", `${name}: ${error.message}`);
    throw error;
  }
}
