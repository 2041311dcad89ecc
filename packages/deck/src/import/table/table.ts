import { printable, quote } from "@pelman/core";
import { commonest } from "../../deck.ts";
import type { DeckFace } from "../../draft.ts";
import { tidy } from "../../face.ts";
import type { DeckProblem } from "../../problem.ts";
import { asTitle, type Candidate, type Found, leftOut } from "../groups.ts";
import { type Anki, clozesIn } from "../list/anki.ts";
import { filled, type Row } from "../list/rows.ts";
import type { Chooser, Column } from "../reading.ts";
import { type FindMedia, isBlank, readCell } from "./cell.ts";
import { type Cells, guessColumns } from "./columns.ts";
import { guessHeading } from "./heading.ts";
import { countTitles, isTotal } from "./titles.ts";

/** Rows of cells, from a list or a spreadsheet, before anything is known of their meaning. */
export interface Table {
  readonly kind: "list" | "anki" | "sheet";
  readonly rows: readonly Row[];
  /** What has been left out already. */
  readonly problems: readonly DeckProblem[];
  readonly anki?: Anki;
  /** Whether a row may be longer than the others. If not, it was cut where it should not be. */
  readonly ragged: boolean;
}

const MOST_COLUMNS = 50;

/** What a spreadsheet leaves for a formula that failed, or for letters that it could not save. */
const LOST = /^(?:#N\/A|#[A-Z/0]+[!?]|\?\?+)$/;

/** Finds a table's titles, heading and columns, and makes a group of each row. */
export function readTable(table: Table, chooser: Chooser, find: FindMedia): Found {
  const { kind, anki } = table;
  const all = table.rows.filter((row) => filled(row).length > 0 && !isTotal(row));
  const titles = all.splice(0, anki ? 0 : countTitles(all));
  const headed = !anki && chooser.choose("heading", () => guessHeading(all));
  const heading = headed ? all.shift() : undefined;

  const lengths = all.map(({ cells }) => cells.length);
  const usual = commonest(lengths.filter((length) => length > 1)) ?? 1;
  const width = table.ragged || anki ? MOST_COLUMNS : Math.max(usual, heading?.cells.length ?? 0);
  const columns = columnsOf(all, anki?.headings ?? heading?.cells, Math.min(width, MOST_COLUMNS));
  const fields = columns.filter(({ index }) => !anki?.aside?.includes(index));
  const used = chooser.choose("columns", () => guessColumns(fields, anki ? 2 : undefined));

  const candidates: Candidate[] = [];
  const problems = [...table.problems, ...[...titles, ...table.rows.filter(isTotal)].map(asTitle)];
  for (const row of all) {
    const { line, text } = row;
    const extra = row.cells.length > width && row.cells.slice(width).join("").trim() !== "";
    if (row.unclosed) problems.push(leftOut("row-quote", text, { line }));
    else if (text === heading?.text) problems.push(leftOut("row-repeated", text, { line }));
    else if (extra && !chooser.given.columns) problems.push(leftOut("row-extra", text, { line }));
    else readRow(row);
  }
  return { kind, candidates, problems, columns: columns.map(summaryOf) };

  function readRow({ line, text, cells: given }: Row): void {
    const chosen = used.map((column) => contentOf(given[column]));
    const clozes = anki ? clozesIn(chosen[0] ?? "") : [];
    for (const cells of clozes.length > 0 ? clozes : [chosen]) {
      const read = cells.map((cell) => readCell(cell, anki?.html === true, find));
      const faces = read.map(({ face }) => face);
      const missing = read.flatMap(({ missing }) => missing);
      for (const problem of missing) problems.push({ ...problem, line });
      if (!faces.some(isBlank)) candidates.push({ faces, line });
      else if (missing.length === 0) problems.push(incomplete(text, faces, line));
    }
  }
}

function columnsOf(
  rows: readonly Row[],
  headings: readonly string[] | undefined,
  most: number,
): Cells[] {
  const columns = Array.from({ length: most }, (_, index) => ({
    index,
    heading: headings?.[index],
    cells: rows.map(({ cells }) => contentOf(cells[index])),
  }));
  return columns.slice(
    0,
    columns.findLastIndex(({ heading, cells }) => heading || cells.some(Boolean)) + 1,
  );
}

function contentOf(cell = ""): string {
  // Exporters write ="007" so that Excel keeps the zeros.
  const content = cell.trim().replace(/^="(.*)"$/, "$1");
  return LOST.test(content) ? "" : content;
}

function summaryOf({ heading, cells }: Cells): Column {
  const brief = (text: string): string => printable(tidy(text.slice(0, 80)));
  return {
    heading: heading ? brief(heading) : undefined,
    sample: brief(cells.find(Boolean) ?? ""),
  };
}

function incomplete(text: string, faces: readonly DeckFace[], line: number): DeckProblem {
  const message = `${quote(text)} lacks a card to match.`;
  return { code: "row-incomplete", facts: { text, faces }, message, line };
}
