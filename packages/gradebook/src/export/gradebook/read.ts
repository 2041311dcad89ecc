import {
  binaryKind,
  fail,
  formatMiB,
  formatNumber,
  ok,
  quote,
  type Result,
  sniffEncoding,
} from "@pelman/core";
import { groupBy, type SiteKey } from "../../roster/submission.ts";
import { type Cells, type Column, type Format, formatOf } from "./formats.ts";
import { rowsIn, type SheetRow } from "./sheet.ts";
import { type Units, unitsOf } from "./units.ts";

/** The most that an export may hold. */
export const GRADEBOOK_LIMITS = {
  bytes: 2 ** 23,
  rows: 20_000,
  cells: 2_000_000,
  heading: 1000,
} as const;

/** A teacher's export from a course site. It is plain data. */
export interface Gradebook {
  readonly site: SiteKey;
  /** Those that can be filled. */
  readonly columns: readonly Column[];
  readonly students: readonly Enrolled[];
  readonly separator: string;
  readonly decimalMark: "." | ",";
  readonly bytes: Uint8Array;
}

/** A student's row in an export. */
export interface Enrolled {
  /** As the site writes it. No other row has it. */
  readonly key: string;
  readonly name: string;
  /** The site's own key, as a download has it. */
  readonly id: string;
  readonly aliases: readonly string[];
  readonly group?: string;
  readonly locked: boolean;
  /** Counted from 0, among all the rows of the file. */
  readonly row: number;
  readonly cells: Cells;
}

const SEPARATORS = [",", ";", "\t", "|"];
/** A title and a few empty rows may stand above the headings. */
const HEAD_ROWS = 12;
const HEAD_CHARACTERS = 2 ** 18;

/** A spreadsheet rounds long IDs, until all are alike. */
const MOST_COPIES = 10;

const UNKNOWN =
  "This is not a gradebook that Pelman knows. Give the CSV that Canvas exports (with Student, ID and Section), Moodle's grading worksheet (Identifier and Grade), Blackboard's download (Username) or Brightspace's export (OrgDefinedId or Username), with its headings as they were.";

/** Reads an export from Canvas, Moodle, Blackboard or Brightspace. */
export function readGradebook(bytes: Uint8Array): Result<Gradebook> {
  if (bytes.length > GRADEBOOK_LIMITS.bytes) {
    const limit = formatMiB(GRADEBOOK_LIMITS.bytes);
    return fail("gradebook-too-large", `The export is larger than the limit of ${limit}.`);
  }
  const kind = binaryKind(bytes)?.replace(/a Word file.*/, "a workbook or a zip");
  if (kind) return fail("gradebook-binary", `This is ${kind}; export the gradebook as CSV.`);
  if (sniffEncoding(bytes) !== "utf-8" && bytes.length % 2 === 1) {
    return fail("gradebook-cut", "The export ends in half a character; export it again.");
  }
  const units = unitsOf(bytes);
  const { text } = units;
  if (text.includes("\0")) {
    return fail(
      "gradebook-binary",
      "The export has a zero byte, so it is damaged; export it again.",
    );
  }
  if (!/\S/.test(text)) return fail("gradebook-empty", "The export is empty.");

  const head = headOf(units);
  if (!head) return fail("gradebook-unknown", UNKNOWN);
  const { separator, top } = head;
  if (text.length - text.replaceAll(separator, "").length > GRADEBOOK_LIMITS.cells) {
    const limit = formatNumber(GRADEBOOK_LIMITS.cells);
    return fail("gradebook-too-large", `The export has more than ${limit} cells, the limit.`);
  }
  const rows = rowsIn(text, separator, GRADEBOOK_LIMITS.rows + 1);
  if (!rows.ok) return rows;
  if (rows.value.length > GRADEBOOK_LIMITS.rows) {
    const limit = formatNumber(GRADEBOOK_LIMITS.rows);
    return fail("gradebook-too-large", `The export has more than ${limit} rows, the limit.`);
  }
  const table = rows.value.map((row) => textsOf(row, units));
  const [headings = [], ...below] = table.slice(top);
  const format = formatOf(headings, below);
  if (!format) return fail("gradebook-unknown", UNKNOWN);

  const shifted = below.findIndex((cells) => cells.slice(headings.length).some(Boolean));
  if (shifted >= 0) {
    const message =
      "This row has more cells than there are headings, so a mark could land in the wrong column; export the gradebook again.";
    const line = rows.value[top + 1 + shifted]?.line;
    return { ok: false, problem: { code: "gradebook-row", message, line } };
  }
  const { site, columns } = format;
  if (columns.length === 0) {
    const message =
      "The export has no column that takes points. Give the assignment points on the site, and export it again.";
    return fail("gradebook-no-columns", message);
  }
  const students = studentsIn(table, top, format);
  if (students.length === 0) return fail("gradebook-no-students", "The export lists no students.");
  const repeated = [...groupBy(students, ({ id }) => id)].find(
    ([, { length }]) => length > MOST_COPIES,
  );
  if (repeated) {
    const message = `More than ${MOST_COPIES} rows have the ID ${quote(repeated[0])}, so the IDs are not the site's; export it again, and do not save it from a spreadsheet.`;
    return fail("gradebook-ids", message);
  }
  return ok({ site, columns, students, separator, decimalMark: decimalMarkIn(below), bytes });
}

/** The separator under which one of the first rows is a site's headings, and which row that is. */
function headOf(units: Units): { separator: string; top: number } | undefined {
  const head = units.text.slice(0, HEAD_CHARACTERS);
  for (const separator of SEPARATORS) {
    // A quote that is left open is closed here, and is reported once the separator is known.
    const rows = [head, `${head}"`]
      .map((one) => rowsIn(one, separator, HEAD_ROWS))
      .find(({ ok }) => ok);
    const table = rows?.ok ? rows.value.map((row) => textsOf(row, units)) : [];
    const top = table.findIndex(
      (cells, index) =>
        cells.every(({ length }) => length <= GRADEBOOK_LIMITS.heading) &&
        formatOf(cells, table.slice(index + 1)),
    );
    if (top >= 0) return { separator, top };
  }
  return undefined;
}

function textsOf({ cells }: SheetRow, { decode }: Units): Cells {
  return cells.map(({ text }) =>
    decode(text)
      .normalize("NFKC")
      .replace(/[\u200b\u2060\ufeff]/g, "")
      .trim(),
  );
}

function studentsIn(table: readonly Cells[], top: number, format: Format): Enrolled[] {
  const { site, keys, aliases, names, group, changeable } = format;
  const copies = new Map<string, number>();
  return table.flatMap((cells, row) => {
    const filled = (columns: readonly (number | undefined)[]): string[] =>
      columns.flatMap((column) => cells[column ?? -1]?.replace(/^#/, "") || []);
    const [key] = filled(keys);
    const isHeading = row <= top || keys.every((column) => cells[column] === table[top]?.[column]);
    if (key === undefined || isHeading) return [];
    const isNumbered = site === "canvas" || site === "moodle";
    const name = filled(names).join(" ");
    // A total, or a remark under the table.
    if (isNumbered ? !/\d$/.test(key) : names.length > 0 && name === "") return [];
    let own = key;
    while (copies.has(own)) {
      copies.set(key, (copies.get(key) as number) + 1);
      own = `${key} (${copies.get(key)})`;
    }
    copies.set(own, 1);
    return {
      key: own,
      name,
      id: isNumbered ? key.replace(/^\D+/, "") : key,
      // Moodle's number belongs to one assignment, so nobody names a file for it.
      aliases: filled(site === "moodle" ? aliases : [...keys, ...aliases]),
      group: filled([group])[0],
      locked: /^(no|non|nein|não|nee)$/i.test(filled([changeable])[0] ?? ""),
      row,
      cells,
    };
  });
}

/** Sites read a number as the teacher's country writes it, which the export's own numbers show. */
function decimalMarkIn(rows: readonly Cells[]): Gradebook["decimalMark"] {
  const tally = (number: RegExp): number =>
    rows
      .slice(0, 200)
      .reduce((sum, cells) => sum + cells.filter((cell) => number.test(cell)).length, 0);
  return tally(/^[\d.]+,(\d\d?|\d{4,})$/) > tally(/^[\d,]+\.(\d\d?|\d{4,})$/) ? "," : ".";
}
