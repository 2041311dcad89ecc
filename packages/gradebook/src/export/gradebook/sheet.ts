import { concatBytes, ok, type Result, unwrap } from "@pelman/core";
import { unitsOf } from "./units.ts";

/** A cell, and where it stands in the text, with its quotes. */
interface Cell {
  readonly text: string;
  readonly start: number;
  readonly end: number;
}

/** A row of a CSV file. */
export interface SheetRow {
  /** Counted from 1. */
  readonly line: number;
  readonly cells: readonly Cell[];
}

/** New text for one cell. Rows and columns are counted from 0. */
export interface Edit {
  readonly row: number;
  readonly column: number;
  readonly text: string;
}

const UNCLOSED = {
  code: "gradebook-quote",
  message: "A quote opens here and never closes, so the file may be cut short; export it again.",
};

/**
 * Splits CSV into at most `most` rows. CSV libraries give the values and not where each stands,
 * and a file that they write again has other quotes and line ends.
 */
export function rowsIn(text: string, separator: string, most: number): Result<SheetRow[]> {
  const opening = / *"/y;
  const plain = new RegExp(`[^${separator}\r\n]*`, "y");
  const rows: SheetRow[] = [];
  let cells: Cell[] = [];
  let line = 1;
  let rowLine = 1;
  for (let at = 0; rows.length < most && (at < text.length || cells.length > 0); ) {
    const start = at;
    let quoted = "";
    opening.lastIndex = at;
    if (opening.test(text)) {
      at = text.indexOf('"', opening.lastIndex);
      while (at >= 0 && text[at + 1] === '"') at = text.indexOf('"', at + 2);
      if (at < 0) return { ok: false, problem: { ...UNCLOSED, line } };
      quoted = text.slice(opening.lastIndex, at++).replaceAll('""', '"');
      line += quoted.match(/\r\n?|\n/g)?.length ?? 0;
    }
    plain.lastIndex = at;
    const rest = plain.exec(text)?.[0] ?? "";
    at += rest.length;
    cells.push({ text: quoted + rest, start, end: at });
    if (text[at++] === separator) continue;
    if (text[at - 1] === "\r" && text[at] === "\n") at++;
    rows.push({ line: rowLine, cells });
    cells = [];
    rowLine = ++line;
  }
  return ok(rows);
}

/** A file with ASCII text put in some cells, and every other byte as it was. */
export function withEdits(
  bytes: Uint8Array,
  separator: string,
  edits: readonly Edit[],
): Uint8Array {
  const { text: units, offsetOf, encode } = unitsOf(bytes);
  const rows = unwrap(rowsIn(units, separator, Number.POSITIVE_INFINITY));
  const pieces: Uint8Array[] = [];
  let done = 0;
  for (const { row, column, text } of edits.toSorted((a, b) => a.row - b.row)) {
    const { cells } = rows[row] as SheetRow;
    // A spreadsheet may have left out the empty cells at the end of a row.
    const missing = Math.max(0, column + 1 - cells.length);
    const { start, end } = (cells[column] ?? cells.at(-1)) as Cell;
    const isQuoted = text.includes(separator) || (missing === 0 && units[start] === '"');
    pieces.push(
      bytes.subarray(done, offsetOf(missing > 0 ? end : start)),
      encode(separator.repeat(missing) + (isQuoted ? `"${text}"` : text)),
    );
    done = offsetOf(end);
  }
  return concatBytes([...pieces, bytes.subarray(done)]);
}
