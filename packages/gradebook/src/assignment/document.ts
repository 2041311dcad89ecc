import { ok, printable, quote, type Result } from "@pelman/core";
import {
  type Alias,
  isCollection,
  isMap,
  isNode,
  isScalar,
  LineCounter,
  parseDocument,
  visit,
  type YAMLError,
} from "yaml";

/** The way from the top of a file to one value: keys, and indexes in lists. */
export type Path = readonly unknown[];

/** What a YAML file holds. Every scalar is the text that was typed, and every key is in lower case. */
export interface Document {
  readonly value: unknown;
  /** The line of a value, or of the nearest one that holds it. */
  lineOf(path: Path): number;
}

/** What to do about braces that YAML took for a mapping. */
export const QUOTE_IT = 'YAML reads {…} as a mapping; put the text in quotes, as in "{row} {col}".';

const QUOTED = /"(?:[^"\\\n]|\\.)*"/.source;
const CURLY = /(?<=[:[,{-] ?|^|\s\s)(?:[“„”]([^“”"\n]*)[“”"]|‘([^’\n]*)’)/.source;

/** What editors and hurried typing do to YAML, and how each is undone outside quotes. */
const REPAIRS: readonly (readonly [string, (...groups: string[]) => string])[] = [
  [/^```\w*$/.source, () => ""],
  ["\u00a0", () => " "],
  [/^[ \t]+/.source, (indent) => indent.replaceAll("\t", "  ")],
  [/^(\w+):(?=\S)/.source, (_, key) => `${key}: `],
  [CURLY, (_, double, single = "") => `'${(double ?? single).replaceAll("'", "''")}'`],
  [/[[,](?= *,)(?<=^\w+: *\[.*|^\w+: *\[)/.source, (mark) => `${mark} ""`],
];

/** Reads YAML, and so JSON, as people write it. */
export function readDocument(typed: string): Result<Document> {
  const text = REPAIRS.reduce(repaired, typed.replace(/\r\n?/g, "\n"));
  const lineCounter = new LineCounter();
  const lineAt = (offset = 0): number => Math.max(1, lineCounter.linePos(offset).line);
  const refuse = (message: string, line = 1): Result<never> => ({
    ok: false,
    problem: { code: "assignment-syntax", message, line },
  });
  try {
    const document = parseDocument(text, {
      schema: "failsafe",
      lineCounter,
      prettyErrors: false,
      logLevel: "error",
      uniqueKeys: (a, b) => isScalar(a) && isScalar(b) && nameOf(a.value) === nameOf(b.value),
    });
    const [error] = document.errors;
    if (error) {
      // What is left open shows only where the next thing starts.
      const [start] = error.pos;
      const open = /^(Missing closing|Flow )/.test(error.message);
      const line = lineAt(open ? text.slice(0, start).trimEnd().length - 1 : start);
      return refuse(explain(error, text.split("\n")[line - 1] ?? ""), line);
    }
    const [alias] = aliasesIn(document);
    if (alias) return refuse("Put text that starts with * in quotes.", lineAt(alias.range?.[0]));
    // JSON has no other way to leave a value empty.
    const nothing = isMap(document.contents) && document.contents.flow ? /^(null)?$/ : /^$/;
    visit(document, {
      Scalar(place, scalar) {
        const value = String(scalar.value ?? "");
        if (place === "key") scalar.value = nameOf(value);
        else if (place === "value" && scalar.type === "PLAIN" && nothing.test(value))
          scalar.value = null;
        else scalar.value = value;
      },
      Pair(_, { key, value }) {
        // In a command, the shell or the program gives \n its meaning.
        if (!isNode(value) || (isScalar(key) && /^(build|run|args)$/i.test(String(key.value))))
          return;
        visit(value, {
          Scalar(_, scalar) {
            if (scalar.type !== "QUOTE_DOUBLE")
              scalar.value = String(scalar.value ?? "").replaceAll("\\n", "\n");
          },
        });
      },
    });
    const lineOf = (path: Path): number => lineAt(offsetOf(document.contents, path));
    return ok({ value: document.toJS(), lineOf });
  } catch {
    return refuse("This is not YAML that Pelman can read.");
  }
}

function repaired(text: string, [pattern, repair]: (typeof REPAIRS)[number]): string {
  return text.replace(new RegExp(`${QUOTED}|${pattern}`, "gm"), (found, ...groups: string[]) =>
    found.startsWith('"') ? found : repair(found, ...groups),
  );
}

/** No assignment is long enough to need one, and `*.c` looks like one. */
function aliasesIn(document: Parameters<typeof visit>[0]): Alias[] {
  const aliases: Alias[] = [];
  visit(document, { Alias: (_, alias) => void aliases.push(alias) });
  return aliases;
}

function nameOf(key: unknown): string {
  return String(key).trim().toLowerCase();
}

function explain({ code, message }: YAMLError, line: string): string {
  const bare = line.replace(new RegExp(`${QUOTED}|'[^']*'`, "g"), '""');
  if (/\{\w*\}/.test(bare) && !/["']/.test(bare.replaceAll('""', ""))) return QUOTE_IT;
  switch (code) {
    case "DUPLICATE_KEY":
      return `${quote(line.trim())} gives a key for the second time; keep one.`;
    case "MULTIPLE_DOCS":
      return "A second document starts here; a file holds one assignment.";
    default:
      return `${quote(line.trim())} is not YAML: ${printable(message.slice(0, 120))}.`;
  }
}

function offsetOf(node: unknown, [step, ...rest]: Path): number | undefined {
  if (step === undefined || !isCollection(node)) return undefined;
  const own = isMap(node)
    ? node.items.find(({ key }) => isScalar(key) && key.value === step)?.key
    : node.get(step, true);
  return offsetOf(node.get(step, true), rest) ?? (isNode(own) ? own.range?.[0] : undefined);
}
