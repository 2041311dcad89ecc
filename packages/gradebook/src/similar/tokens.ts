import { isHeader, languageOf } from "../files/compiled.ts";
import { isPython } from "../files/python.ts";

/** A word, sign or value of a program. What a copier changes at no cost is already gone from it. */
export interface Token {
  /** A name is the author's to choose. Anything else belongs to the language. */
  readonly isName: boolean;
  /** Every number reads `0`, and every string `"`. */
  readonly text: string;
  /** Counted from 1. */
  readonly line: number;
}

interface Grammar {
  /** Its groups are: what says nothing, a string, a number, a word. A sign is in none. */
  readonly token: RegExp;
  /** The words that cannot be renamed. */
  readonly fixed: ReadonlySet<string>;
}

const NUMBER = String.raw`\d[\w.]*`;
const WORD = String.raw`[\p{L}_$][\p{L}\p{M}\p{N}_$]*`;
const SIGN = String.raw`[-+*/%<>=!&|^:]=|\+\+|--|&&|\|\||<<|>>|\*\*|//|->|::|\S`;
const QUOTED = String.raw`"(?:\\[^]|[^"\\\n])*"?|'(?:\\[^]|[^'\\\n])*'?`;
const LONG_QUOTED = String.raw`"""[^]*?(?:(?<!\\)"""|(?![^]))|'''[^]*?(?:(?<!\\)'''|(?![^]))`;

const PYTHON = grammar(
  [
    "#.*",
    String.raw`^[ \t]*(?:import[ \t]|from[ \t][\w. \t]+import\b).*`,
    // A string that opens a line is a docstring, or a comment in its shape.
    String.raw`^[ \t]*[rRuU]?(?:${LONG_QUOTED})`,
    String.raw`[;\\]`,
  ],
  `[rRbBfFuU]{0,2}(?:${LONG_QUOTED}|${QUOTED})`,
  `and as assert break class continue def del elif else except finally for global if in is lambda
  nonlocal not or pass raise return try while with yield True False None
  abs all any chr dict enumerate float input int isinstance len list map max min open ord print
  range reversed set sorted str sum tuple zip
  append choice extend format isdigit items join lower pop randint random read readline readlines
  remove replace sample shuffle sleep split startswith strip sys upper`,
);

const C_FAMILY = grammar(
  [
    "//.*",
    String.raw`/\*[^]*?(?:\*/|(?![^]))`,
    String.raw`^[ \t]*(?:#[ \t]*(?:include|pragma)|(?:import|package|using)[ \t]).*`,
    String.raw`\b(?:std::|(?:public|private|protected|static|final|const)\b)`,
    "[{}]",
  ],
  `${LONG_QUOTED}|${QUOTED}`,
  `auto bool boolean break case catch char class continue default do double else enum extends false
  float for if int long new null nullptr return short sizeof struct switch this throw throws true try
  typedef unsigned void while
  ArrayList Arrays Collections Integer List Math NULL Random Scanner String System cin cout endl
  equals fgets getchar getline length main nextInt nextLine parseInt print printf println push_back
  puts rand scanf shuffle srand string vector`,
);

/** Whether a file is source in a language that programs can be compared in. */
export function isSource(name: string): boolean {
  return isPython(name) || isHeader(name) || languageOf(name) !== undefined;
}

/** The tokens of Python, Java, C or C++, without comments and imports. The source need not compile. */
export function tokensOf(name: string, source: string): Token[] {
  const { token, fixed } = isPython(name) ? PYTHON : C_FAMILY;
  const text = source.replace(/\r\n?/g, "\n");
  const tokens: Token[] = [];
  let line = 1;
  let lineEnd = text.indexOf("\n");
  for (const { 0: whole, 1: nothing, 2: string, 3: number, 4: word, index } of text.matchAll(
    token,
  )) {
    for (; lineEnd !== -1 && lineEnd < index; line++) lineEnd = text.indexOf("\n", lineEnd + 1);
    if (nothing !== undefined) continue;
    const isName = word !== undefined && !fixed.has(word);
    tokens.push({ isName, text: string ? '"' : number ? "0" : whole, line });
  }
  return tokens;
}

function grammar(nothing: readonly string[], string: string, words: string): Grammar {
  return {
    token: new RegExp(`(${nothing.join("|")})|(${string})|(${NUMBER})|(${WORD})|${SIGN}`, "gmu"),
    fixed: new Set(words.split(/\s+/)),
  };
}
