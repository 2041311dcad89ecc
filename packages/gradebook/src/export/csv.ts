import { printable } from "@pelman/core";
import { RULES, type Rule } from "@pelman/verifier";
import type { Mark } from "../mark/mark.ts";

type Field = string | number | null | undefined;

const COLUMNS: readonly (readonly [heading: string, value: (mark: Mark) => Field])[] = [
  ["id", ({ id }) => id],
  ["name", ({ name }) => name],
  ["score", ({ score }) => score],
  ["max_score", ({ maxScore }) => maxScore],
  ["untested_points", ({ untestedPoints }) => untestedPoints],
  ["verdict", ({ verdict }) => verdict],
  ["marked_from", ({ basis }) => basis],
  ["late", ({ late }) => (late ? "late" : "")],
  ...(Object.keys(RULES) as Rule[]).map(
    (rule) => [rule, (mark: Mark) => mark.rules[rule]] as const,
  ),
  ["notes", ({ reason, notes }) => [reason ?? [], notes].flat().join(" ")],
];

/** The first line of `grades.csv`. Without the BOM, Excel garbles names that are not ASCII. */
export const CSV_HEADING = `\ufeff${formatRow(COLUMNS.map(([heading]) => heading))}`;

/** A student's line of `grades.csv`. */
export function formatCsvRow(mark: Mark): string {
  return formatRow(COLUMNS.map(([, value]) => value(mark)));
}

/** The whole of `grades.csv`. */
export function formatCsv(marks: readonly Mark[]): string {
  return CSV_HEADING + marks.map(formatCsvRow).join("");
}

function formatRow(fields: readonly Field[]): string {
  return `${fields.map(formatField).join(",")}\r\n`;
}

function formatField(field: Field): string {
  if (typeof field !== "string") return String(field ?? "");
  // A spreadsheet runs what starts as a formula does; where it splits at ";", after each one too.
  const text = printable(field).replace(/(^|;)(?=[\s"]{0,256}[=+\-@＝＋－＠])/g, "$1'");
  return /[",;]/.test(text) ? `"${text.replaceAll('"', '""')}"` : text;
}
