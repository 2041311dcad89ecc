import { ok } from "@pelman/core";
import { Parser } from "htmlparser2";
import { TOO_MANY_GROUPS } from "../../deck.ts";
import { DECK_LIMITS } from "../../limits.ts";
import type { DeckResult } from "../../problem.ts";
import { DAMAGED_ZIP } from "../../zip.ts";
import type { Row } from "../list/rows.ts";
import { unreadable } from "../refusal.ts";
import type { Table } from "../table/table.ts";
import type { Archive } from "./sort.ts";

type Attributes = Readonly<Record<string, string | undefined>>;

/** An XML element with all the text inside it. */
interface Element {
  readonly attributes: Attributes;
  text: string;
}

/** The number formats that show a number as it is stored: General, a whole number, and text. */
const PLAIN_FORMATS = "0 1 49".split(" ");

/** Reads the first sheet of an Excel workbook. */
export function readSheet(archive: Archive): DeckResult<Table> {
  const elements = (path: string, name: string, parent?: string): Element[] =>
    elementsIn(new TextDecoder().decode(archive(`xl/${path}`)), name, parent);
  const first = elements("workbook.xml", "sheet").find(
    ({ attributes }) => !attributes.state?.match(/hidden/i),
  );
  const path = elements("_rels/workbook.xml.rels", "Relationship")
    .find(({ attributes }) => attributes.Id === first?.attributes["r:id"])
    ?.attributes.Target?.replace("/xl/", "");
  if (!path) return DAMAGED_ZIP;

  const strings = elements("sharedStrings.xml", "si");
  const styles = elements("styles.xml", "xf", "cellXfs");
  const general = elements("styles.xml", "numFmt")
    .filter(({ attributes }) => attributes.formatCode === "General")
    .map(({ attributes }) => attributes.numFmtId);
  const plain = new Set([undefined, ...PLAIN_FORMATS, ...general]);

  const rows = new Map<number, string[]>();
  for (const { attributes, text } of elements(path, "c")) {
    if (text === "") continue;
    const { r: place = "", t: type = "n", s: style = "0" } = attributes;
    const [, letters, line] = /^([A-Z]+)(\d+)/.exec(place) ?? [];
    // A date or a percentage is stored as another number than it shows. CSV has what it shows.
    const shown = type !== "n" || plain.has(styles[Number(style)]?.attributes.numFmtId);
    if (!letters || !shown) return unreadable("spreadsheet");
    const cells = rows.get(Number(line)) ?? [];
    if (letters.length === 1)
      cells[Number.parseInt(letters, 36) - 10] = contentOf(type, text, strings);
    if (rows.set(Number(line), cells).size > 2 * DECK_LIMITS.groups) return TOO_MANY_GROUPS;
  }
  return ok({ kind: "sheet", rows: [...rows].map(rowOf), ragged: true });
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

/** The elements of a name, each with the text of its values, and not of formulas or phonetics. */
function elementsIn(xml: string, name: string, parent?: string): Element[] {
  const found: Element[] = [];
  const open: string[] = [];
  const parser = new Parser(
    {
      onopentag(prefixed, attributes) {
        const tag = prefixed.replace(/\w+:/, "");
        if (tag === name && (!parent || open.at(-1) === parent))
          found.push({ attributes, text: "" });
        open.push(tag);
      },
      onclosetag: () => open.pop(),
      ontext(text) {
        const element = found.at(-1);
        const isValue = /^[tv]$/.test(`${open.at(-1)}`) && open.at(-2) !== "rPh";
        if (element && isValue) element.text += text;
      },
    },
    { xmlMode: true },
  );
  parser.end(xml);
  return found;
}
