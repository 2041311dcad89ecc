import { ok } from "@pelman/core";
import { TOO_MANY_GROUPS } from "../../deck.ts";
import { DECK_LIMITS } from "../../limits.ts";
import type { DeckResult } from "../../problem.ts";
import { DAMAGED_ZIP } from "../../zip.ts";
import type { Row } from "../list/rows.ts";
import { unreadable, unused } from "../refusal.ts";
import type { Table } from "../table/table.ts";
import type { Archive } from "./sort.ts";
import { type Element, elementsIn } from "./xml.ts";

interface Sheet {
  readonly name: string;
  /** Those that hold something. */
  readonly cells: readonly Element[];
}

/** The number formats that show a number as it is stored: General, a whole number, and text. */
const PLAIN_FORMATS = "0 1 49".split(" ");

/** Reads one sheet of an Excel workbook, and names the others. */
export function readSheet(archive: Archive): DeckResult<Table> {
  const sheets = sheetsIn(archive);
  const most = sheets.reduce((most, { cells }) => Math.max(most, cells.length), 0);
  // The first, unless it is only a cover.
  const sheet = sheets.find(({ cells }) => cells.length * 3 >= most);
  if (!sheet) return DAMAGED_ZIP;

  const strings = elementsIn(archive("xl/sharedStrings.xml"), "si");
  const isPlain = plainStylesIn(archive("xl/styles.xml"));
  const rows = new Map<number, string[]>();
  for (const { attributes, text } of sheet.cells) {
    const { r: place, t: type = "n", s: style = "0" } = attributes;
    const [, letters, line] = /^([A-Z]+)(\d+)/.exec(`${place}`) ?? [];
    // A date or a percentage is stored as another number than it shows. CSV has what it shows.
    if (!letters || (type === "n" && isPlain[Number(style)] === false)) {
      return unreadable("spreadsheet");
    }
    const cells = rows.get(Number(line)) ?? [];
    const column = Number.parseInt(letters, 36) - 10;
    if (letters.length === 1) cells[column] = contentOf(type, text, strings);
    if (rows.set(Number(line), cells).size > 2 * DECK_LIMITS.groups) return TOO_MANY_GROUPS;
  }
  const others = sheets.filter((other) => other !== sheet && other.cells.length > 0);
  const problems = others.map(({ name }) => unused(name));
  return ok({ kind: "sheet", rows: [...rows].map(rowOf), problems, ragged: true });
}

/** The sheets that are not hidden, in the order of their tabs. */
function sheetsIn(archive: Archive): Sheet[] {
  const links = elementsIn(archive("xl/_rels/workbook.xml.rels"), "Relationship");
  const paths = new Map(
    links.map(({ attributes: { Id, Target } }) => [Id, Target?.replace("/xl/", "")]),
  );
  const names = new Map<string, string>();
  for (const { attributes } of elementsIn(archive("xl/workbook.xml"), "sheet")) {
    const path = paths.get(attributes["r:id"]);
    if (path && !/hidden/i.test(`${attributes.state}`)) names.set(path, `${attributes.name}`);
  }
  return [...names].map(([path, name]) => ({
    name,
    cells: elementsIn(archive(`xl/${path}`), "c").filter(({ text }) => text),
  }));
}

/** For each style, whether it shows a number as it is stored. */
function plainStylesIn(styles: Uint8Array | undefined): boolean[] {
  const general = elementsIn(styles, "numFmt")
    .filter(({ attributes }) => attributes.formatCode === "General")
    .map(({ attributes }) => attributes.numFmtId);
  const plain = new Set([undefined, ...PLAIN_FORMATS, ...general]);
  return elementsIn(styles, "xf", "cellXfs").map(({ attributes }) =>
    plain.has(attributes.numFmtId),
  );
}

function contentOf(type: string, text: string, strings: readonly Element[]): string {
  // Excel shows 15 digits, and stores 0.3 as 0.30000000000000004.
  if (type === "n") return String(Number(Number(text).toPrecision(15)));
  if (type === "b") return text === "1" ? "TRUE" : "FALSE";
  const value = type === "s" ? (strings[Number(text)]?.text ?? "") : text;
  return value.replaceAll("_x000D_", "");
}

function rowOf([line, sparse]: [number, (string | undefined)[]]): Row {
  const cells = Array.from(sparse, (cell) => cell ?? "");
  return { line, lastLine: line, text: cells.join(", "), cells };
}
