/** What an Anki export says of its notes. */
export interface Anki {
  /** Whether the fields are HTML. */
  readonly html: boolean;
  /** The columns, counted from 0, that hold a note's id, type, deck and tags. */
  readonly aside?: readonly number[];
  readonly headings?: readonly string[];
}

const HEADERS = /^(?:#(?:separator|html|columns|tags|deck|notetype|\w+ column):.*\n?)+/i;
const SEPARATORS: ReadonlyMap<string, string> = new Map(
  Object.entries({ tab: "\t", comma: ",", semicolon: ";", space: " ", pipe: "|", colon: ":" }),
);
const MARKUP = /\[sound:|<img src=|&nbsp;|\{\{c\d+::|\w<(?:br|\/div|\/b|\/i)>/;
const CLOZE = /\{\{c(\d\d?)::([^{}]*)\}\}/g;
const FIELD_OR_LINE_END = /(?<=^|\t)"[^"]*(?:""[^"]*){0,9999}"(?=\t|$)|\n/gm;

/** Reads the headers that an export starts with. In the `rest` their lines are blank. */
export function readAnkiHeaders(
  text: string,
): (Anki & { readonly separator?: string; readonly rest: string }) | undefined {
  const [block] = HEADERS.exec(text) ?? [];
  if (block === undefined) return undefined;
  const header = (key: string): string | undefined =>
    new RegExp(`^#${key}:(.*)`, "im").exec(block)?.[1];
  const named = header("separator");
  const separator = SEPARATORS.get(`${named}`.trim().toLowerCase()) ?? named?.[0];
  return {
    separator,
    html: header("html")?.toLowerCase().startsWith("true") ?? looksLikeAnki(text),
    aside: [...block.matchAll(/ column:(\d+)/g)].map(([, column]) => Number(column) - 1),
    headings: header("columns")?.split(separator ?? "\t"),
    rest: block.replace(/.+/g, "") + text.slice(block.length),
  };
}

/** Whether a list has the markup of an export from before Anki wrote headers. */
export function looksLikeAnki(text: string): boolean {
  return MARKUP.test(text);
}

/** Puts each note on the line where it starts, however many its quoted fields take. */
export function oneNoteALine(text: string): string {
  let owed = 0;
  return text.replace(FIELD_OR_LINE_END, (match) => {
    const lines = match.split("\n");
    owed += lines.length - 1;
    if (match !== "\n") return lines.join(" ");
    const ends = match.repeat(owed);
    owed = 0;
    return ends;
  });
}

/** For each gap in a cloze note, the sentence with that gap, and what fills it. */
export function clozesIn(field: string): [question: string, answer: string][] {
  const gaps = [...field.matchAll(CLOZE)].map(([, number, inside]) => ({
    number,
    answer: (inside as string).split("::")[0],
  }));
  return [...new Set(gaps.map(({ number }) => number))].map((asked) => [
    field.replace(CLOZE, (_, number: string, inside: string) => {
      const [answer = "", hint = "…"] = inside.split("::");
      return number === asked ? `[${hint}]` : answer;
    }),
    gaps.flatMap(({ number, answer }) => (number === asked ? answer : [])).join(", "),
  ]);
}
