import { filled, followsBlank, type Row } from "../list/rows.ts";
import { namesColumns } from "./heading.ts";

/** Titles, dates and names above a table take no more rows than this. */
const MOST_TITLES = 5;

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
