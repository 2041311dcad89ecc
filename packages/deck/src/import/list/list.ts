import { ok } from "@pelman/core";
import { TOO_MANY_GROUPS } from "../../deck.ts";
import { DECK_LIMITS } from "../../limits.ts";
import type { DeckResult } from "../../problem.ts";
import { asTitle } from "../groups.ts";
import type { Chooser } from "../reading.ts";
import type { Table } from "../table/table.ts";
import { looksLikeAnki, oneNoteALine, readAnkiHeaders } from "./anki.ts";
import { filled, type Line, linesOf, type Row, rowsOf } from "./rows.ts";
import { CSV_SEPARATORS, guessBetween, guessSeparator, guessSplit } from "./separator.ts";

/** A row may take a few lines. */
const MOST_LINES = 4 * DECK_LIMITS.groups;

/** Excel's way to state a file's separator, on its first line. */
const EXCEL_SEPARATOR = /^"?sep=(.).*/i;
const COMMENT = /^#+ [^\s,;]/;
/** The line under the headings of a Markdown table, or under a title. */
const RULE = /^(?=.*(?:---|===))[ |:=-]+$/;
const LIST_MARKER = /^\s*(?:(?:[-*•]|\d+[.)]|[a-z]\))\s+(?=[^\s=-])|\d+[.)](?=\p{L}))/u;
const LIST_END = /[,;]\s?$/;

/** Cuts a list into rows and cells. `csv` says that its file is named as a spreadsheet's. */
export function readList(source: string, csv: boolean, chooser: Chooser): DeckResult<Table> {
  const whole = source.replace(/^\ufeff/, "").replace(/\r\n?/g, "\n");
  const anki = readAnkiHeaders(whole);
  const stated = anki?.separator ?? EXCEL_SEPARATOR.exec(whole)?.[1];
  const body = anki?.rest ?? whole.replace(EXCEL_SEPARATOR, "");
  const marked = looksLikeAnki(body);
  const text = (anki || marked) && chooser.given.quotes !== false ? oneNoteALine(body) : body;

  const between =
    chooser.choose("between", () =>
      anki || stated ? { value: "\n" } : guessBetween(text, chooser.given.separator),
    ) || "\n";
  const all = linesOf(text, between, MOST_LINES);
  if (all.length > MOST_LINES) return TOO_MANY_GROUPS;

  const isComment = ({ text }: Line): boolean => (anki ? text.startsWith("#") : COMMENT.test(text));
  const listed = all.filter((line) => !isComment(line) && !RULE.test(line.text));
  const items = without(LIST_MARKER, listed);
  const separator = chooser.choose("separator", () => {
    const known = stated ?? (between === "\n\n" ? "\n" : undefined);
    return known === undefined ? guessSeparator(items, csv) : { value: known };
  });
  const exported = CSV_SEPARATORS.includes(separator) || stated !== undefined || csv;
  const quotes = chooser.choose("quotes", () => ({ value: exported }));
  const lines = exported ? items : without(LIST_END, items);
  const every = rowsOf(lines, { separator, quotes, split: "every" });
  const exact = separator === "\t" || stated !== undefined;
  const split = chooser.choose("split", () =>
    exact ? { value: "every" } : guessSplit(every, csv),
  );
  const rows = closedUp(rowsOf(lines, { separator, quotes, split }));

  const notes = anki ?? (separator === "\t" && marked ? { html: true } : undefined);
  const kind = notes ? "anki" : "list";
  const problems = all.filter(isComment).map(asTitle);
  return ok({ kind, rows, problems, anki: notes, ragged: separator === "\t" });
}

/** Takes a mark away if most lines have it, as they have the bullets of a list. */
function without(mark: RegExp, lines: readonly Line[]): readonly Line[] {
  const marked = lines.filter(({ text }) => mark.test(text));
  if (marked.length * 2 <= lines.length) return lines;
  return lines.map(({ line, text }) => ({ line, text: text.replace(mark, "") }));
}

/** Closes the gaps in pairs that were lined up by eye, with as many tabs as it took. */
function closedUp(rows: readonly Row[]): readonly Row[] {
  const uneven =
    new Set(rows.map(({ cells }) => cells.length).filter((width) => width > 1)).size > 1;
  if (!uneven || rows.some((row) => filled(row).length > 2)) return rows;
  return rows.map((row) => ({ ...row, cells: filled(row) }));
}
