import { Parser } from "htmlparser2";

type Attributes = Readonly<Record<string, string | undefined>>;

/** An XML element of a workbook. */
export interface Element {
  readonly attributes: Attributes;
  text: string;
}

/** The elements of a name, each with the text of its values, and not of formulas or phonetics. */
export function elementsIn(
  bytes: Uint8Array | undefined,
  name: string,
  parent?: string,
): Element[] {
  const found: Element[] = [];
  const open: string[] = [];
  const parser = new Parser(
    {
      onopentag(prefixed, attributes) {
        const tag = prefixed.slice(prefixed.indexOf(":") + 1);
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
  parser.end(new TextDecoder().decode(bytes));
  return found;
}
