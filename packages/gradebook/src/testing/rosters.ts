import type { Item } from "../files/upload.ts";
import { type Roster, type RosterOptions, readRoster } from "../roster/roster.ts";
import { type Files, folderOf } from "./uploads.ts";

/** Enough of a game to be taken for a log. */
export const PICKS = "1 1\n1 2\n2 1\n2 2\n";

/** Files by their paths, parted by spaces or given apart. A `.txt` shows a game, and the rest are empty. */
export const filesAt = (paths: string | readonly string[]): Files =>
  Object.fromEntries(
    (typeof paths === "string" ? paths.split(" ") : paths).map((path) => [
      path,
      path.endsWith(".txt") ? PICKS : "",
    ]),
  );

/** Paths from `pattern` with each `#` from 1 to `count`. */
export const numbered = (pattern: string, count: number) =>
  Array.from({ length: count }, (_, index) => pattern.replaceAll("#", `${index + 1}`)).join(" ");

/** The roster of a folder that holds these files, and is called `class` unless it has a `name`. */
export const rosterAt = (
  files: Files | string | readonly string[],
  { name, ...options }: RosterOptions & { name?: string } = {},
) => readRoster([folderAt(files, name)], options);

export const folderAt = (files: Files | string | readonly string[], name?: string): Item =>
  folderOf(
    typeof files === "string" || Array.isArray(files) ? filesAt(files) : (files as Files),
    name,
  );

/** Each row's ID, with a `?` where the teacher is asked about it. */
export const rowsOf = ({ students, ambiguities }: Roster) =>
  students
    .map(({ id }) => (ambiguities.some(({ students }) => students.includes(id)) ? `${id}?` : id))
    .join(" ");

/** Each row's files, with a `/` between its attempts. */
export const contentsOf = ({ students }: Roster) =>
  students.map(
    ({ id, attempts }) =>
      `${id}: ${attempts.map(({ files }) => files.map(({ name }) => name).join(" ")).join(" / ")}`,
  );

/** The names of what was passed over, in brackets where nobody will miss it. */
export const passedIn = ({ passedOver }: Roster) =>
  passedOver.map(({ name, clutter }) => (clutter ? `(${name})` : name)).join(" ");
