import { filled, followsBlank, type Row } from "../list/rows.ts";
import { namesColumns } from "./heading.ts";

/** Titles, dates and names above a table take no more rows than this. */
const MOST_TITLES = 5;

const TOTAL =
  /^(?:(?:grand |sub)?totale?s?|sum|summe|gesamt|итого|всего|[合总總][计計]|합계|المجموع) ?:?$/i;

/** Whether a row sums up those above it: `Total, 12`, but not the pair `total, Summe`. */
export function isTotal(row: Row): boolean {
  const [label = "", ...rest] = filled(row).map((cell) => cell.trim());
  return TOTAL.test(label) && rest.length > 0 && rest.every((cell) => /^\P{L}?\d/u.test(cell));
}

/** How many rows come before the table itself. Either of two signs shows where it starts. */
export function countTitles(rows: readonly Row[]): number {
  const widths = rows.map((row) => filled(row).length);

  // Among rows like it, "front, back" is a pair of opposites.
  const standsApart = (index: number): boolean =>
    followsBlank(rows, index) || (widths[index] as number) > (widths[index - 1] ?? 0);
  const top = rows.slice(0, MOST_TITLES + 1);
  const heading = top.findIndex((row, index) => standsApart(index) && namesColumns(row));

  const firstWide = top.findIndex((row) => filled(row).length > 1);
  const mostlyWide = widths.filter((width) => width > 1).length * 2 >= rows.length - firstWide;

  return Math.max(heading, mostlyWide ? firstWide : 0, 0);
}
