import { printable } from "@pelman/core";
import { type GameName, rulesOf } from "@pelman/verifier";
import { isProvisional, type Mark } from "../mark/mark.ts";
import { faultsOf, notesOf, rulingsOf, untestedOf } from "./labels.ts";

type Field = string | number | null | undefined;
type Column = readonly [heading: string, value: (mark: Mark) => Field];

/** Spreadsheets refer to these by position, so a new column goes last. */
const columnsOf = (game?: GameName): Column[] => [
  ["id", ({ id }) => id],
  ["name", ({ name }) => name],
  ["score", ({ score }) => score],
  ["max_score", ({ maxScore }) => maxScore],
  ["untested_points", ({ score, untestedPoints }) => (score === null ? null : untestedPoints)],
  ["verdict", ({ verdict }) => verdict],
  ["marked_from", ({ basis }) => basis],
  ["late", ({ late }) => (late ? "late" : "")],
  ...rulesOf(game).map((rule) => [rule, (mark: Mark) => mark.rules[rule]] as const),
  ["notes", (mark) => [mark.reason ?? [], notesOf(mark)].flat().join(" ")],
  ["provisional", (mark) => (isProvisional(mark) ? "provisional" : "")],
  ["score_at_best", ({ scoreAtBest }) => scoreAtBest],
  ["failed_at_no_cost", (mark) => faultsOf(mark).costless.join(" ")],
  ["why_untested", (mark) => untestedOf(mark, ["doubted", "untested"]).join(" ")],
  ["set_by_teacher", (mark) => rulingsOf(mark).join(" ")],
  ["comment", ({ teacher }) => teacher?.comment?.replace(/\s*\n\s*/g, " ")],
  ["changed_since", ({ changed }) => changed && "changed"],
];

/** The first line of `grades.csv`. Without the BOM, Excel garbles names that are not ASCII. */
export function formatCsvHeading(game?: GameName): string {
  return `\ufeff${formatRow(columnsOf(game).map(([heading]) => heading))}`;
}

/** A student's line of `grades.csv`. */
export function formatCsvRow(mark: Mark, game?: GameName): string {
  return formatRow(columnsOf(game).map(([, value]) => value(mark)));
}

/** The whole of `grades.csv`. */
export function formatCsv(marks: readonly Mark[], game?: GameName): string {
  return formatCsvHeading(game) + marks.map((mark) => formatCsvRow(mark, game)).join("");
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
