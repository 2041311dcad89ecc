import { readFileSync } from "node:fs";
import { inMemory } from "@pelman/zip";
import { strToU8, zipSync } from "fflate";
import { arrangeIn, type Folder, type Item, type Placed } from "../files/upload.ts";
import { itemOf } from "../files/zip.ts";
import { readRoster } from "../roster/roster.ts";
import { asOneSubmission } from "../roster/submission.ts";

/** Contents by path. */
export type Files = Record<string, string | Uint8Array>;

export const fixture = (path: string) =>
  new Uint8Array(readFileSync(new URL(`../../../../fixtures/${path}`, import.meta.url)));

export const bytesOf = (content: Files[string]) =>
  typeof content === "string" ? strToU8(content) : content;

export function folderOf(files: Files, name = "class"): Folder {
  const placed = Object.entries(files).map(([path, content]): Placed => {
    const folders = path.split("/");
    const bytes = bytesOf(content);
    const file = { name: folders.pop() as string, path: `${name}/${path}`, size: bytes.length };
    return [folders, { kind: "file", ...file, chunks: () => [bytes] }];
  });
  return arrangeIn({ name, path: name }, placed);
}

export const zipOf = (files: Files, level: 0 | 6 = 6) =>
  zipSync(
    Object.fromEntries(Object.entries(files).map(([path, content]) => [path, bytesOf(content)])),
    { level },
  );

export const opened = (zip: Uint8Array) =>
  itemOf({ name: "class.zip", path: "class.zip" }, inMemory(zip));

/** Files that hold their own names. */
export const named = (...paths: string[]): Files =>
  Object.fromEntries(paths.map((path) => [path, path]));

/** One student's submission. */
export const submissionOf = (files: Files, student = "ada") =>
  asOneSubmission(student, [folderOf(files, `class/${student}`)]);

/** Each student's latest attempt. */
export const rosterOf = (given: readonly Item[], command?: string) =>
  readRoster(given, { command }).students.flatMap(({ attempts }) => attempts.slice(-1));
