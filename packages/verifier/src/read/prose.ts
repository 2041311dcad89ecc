import type { PyMatch, Topic } from "../assignment.ts";
import type { Line } from "../input/terminal.ts";
import { memo, memoFor } from "../memo.ts";
import type { Claim, Remark } from "../observation.ts";
import { templateOf } from "./typed-line.ts";

const LONGEST_REMARK = 240;

const UNITS =
  "zero one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen sixteen seventeen eighteen nineteen".split(
    " ",
  );
const TENS = "twenty thirty forty fifty sixty seventy eighty ninety".split(" ");
const NUMBER = new RegExp(
  `(?:(?<![^ :(\\u3000-\\u9fff])-)?\\d+|\\b(?:(?:${TENS.join("|")})(?:[- ](?:${UNITS.slice(1, 10).join("|")}))?|${UNITS.join("|")})\\b`,
  "gi",
);
const COUNT_WORD =
  /remai|\bleft\b|\bmore\b|to go\b|\bresta|\bqueda|\bfalta|übrig|\bnoch\b|\bfehl|\bmanca|あと|残|剩|还有/i;

/** Keywords only suggest a claim. The first group, if there is one, is the symbol. */
const KEYWORDS: readonly (readonly [Topic, RegExp])[] = [
  ["seeks", /\b(?:that match\w*|to match|matching|another)(?: the)? '?([^\s,.:!?']+)/i],
  ["found", /\b(?:found|got|matched) (?:all|every)(?: of)?(?: the)? '?([^\s,.:!?']*)/i],
  ["miss", /\bno match\b|\bnot a match\b|\bwrong card\b|n't match\b/i],
  [
    "win",
    /\byou(?:'ve| have)? (?:just )?(?:win|won)\b|\bwinner\b|\bvictory\b|\bgame (?:is )?(?:over|won|complete)|\bgewonnen\b|\bganaste\b|\bhas ganado\b|\bgagné/i,
  ],
];
const HEDGE = /\b(not|never|if|until|when|before|should|round|yet|once|to find)\b|n't/i;

/** Turns a program's prose into data: its phrases, its numbers, and what it seems to claim. */
export class Prose {
  readonly #symbols: ReadonlySet<string>;
  readonly #assignment: PyMatch;
  readonly #meaningOf = memo((text) => this.#read(text));

  /** `symbols` may grow as boards are read. */
  constructor(assignment: PyMatch, symbols: ReadonlySet<string>) {
    this.#symbols = symbols;
    this.#assignment = assignment;
  }

  remarkOf({ text, line }: Line): Remark {
    const { phrase, numbers, labelled, claims, reworded, quote } = this.#meaningOf(text);
    return { phrase, numbers, labelled, claims, reworded, quote, line };
  }

  /** Whether a text is the first part of one of the assignment's sentences. */
  begins(text: string): boolean {
    const sentences = Object.values(this.#assignment.sentences);
    return sentences.some((sentence) => sentence !== text && sentence.startsWith(text));
  }

  #read(quote: string): Remark {
    const { masked, numbers, labelled, claims, rest } = parserFor(this.#assignment)(
      quote.slice(-LONGEST_REMARK),
    );
    // "You won the D cards" speaks of a group.
    const isOfGroup = ({ topic, sure }: Claim): boolean =>
      topic === "win" && sure === "inferred" && templateOf(rest, this.#symbols).includes("§");
    return {
      phrase: templateOf(masked, this.#symbols),
      numbers,
      labelled,
      claims: claims
        .filter((claim) => !isOfGroup(claim))
        .map(({ topic, sure, symbol, count }) => ({
          topic,
          sure,
          symbol: this.#symbolIn(symbol),
          count,
        })),
      reworded: rest !== "",
      quote,
    };
  }

  /** The symbol that a word is, less a plural or a mark that follows it. */
  #symbolIn(word = ""): string | undefined {
    return [word, word.replace(/('?s)?[.!]*$/, "")].find((one) => this.#symbols.has(one));
  }
}

/** What a line says whatever the symbols are. A claim's `symbol` is still only a word. */
interface Parsed extends Pick<Remark, "numbers" | "labelled" | "claims"> {
  /** With a 0 for each number. */
  readonly masked: string;
  /** Without the assignment's sentences. */
  readonly rest: string;
}

const NO_GROUPS = { symbol: undefined, count: undefined };

/** A class's logs, like a program's games, share most of their lines, so one parser serves them all. */
const parserFor = memoFor((assignment: PyMatch) => {
  const patterns = Object.entries(assignment.sentences).map(([topic, sentence]) => {
    const source = sentence
      .replace(/[.*+?^$()|[\]\\]/g, "\\$&")
      .replace("{symbol}", "(?<symbol>\\S*)")
      .replace("{count}", "(?<count>-?\\d+)");
    return [topic as Topic, new RegExp(source, "g")] as const;
  });
  return memo((text) => parse(text, patterns));
});

function parse(text: string, sentences: readonly (readonly [Topic, RegExp])[]): Parsed {
  const matches = [...text.matchAll(NUMBER)];
  const claims: Claim[] = [];
  let rest = text;
  for (const [topic, pattern] of sentences) {
    rest = rest.replace(pattern, (...match) => {
      const { symbol, count } = typeof match.at(-1) === "object" ? match.at(-1) : NO_GROUPS;
      claims.push({ topic, sure: "seen", symbol, count: count && +count });
      return "";
    });
  }
  for (const [topic, pattern] of KEYWORDS) {
    const match = pattern.exec(rest);
    const hedged = match && HEDGE.test(rest.replace(pattern, ""));
    if (match && !hedged) claims.push({ topic, sure: "inferred", symbol: match[1] });
  }
  return {
    masked: text.replace(NUMBER, "0"),
    numbers: matches.map(([number]) => numberIn(number)),
    labelled: nearest(matches, COUNT_WORD.exec(text)),
    claims,
    rest: rest.trim(),
  };
}

function numberIn(text: string): number {
  if (/\d/.test(text)) return Number(text);
  const worth = (word: string): number =>
    TENS.includes(word) ? 20 + 10 * TENS.indexOf(word) : UNITS.indexOf(word);
  return text
    .toLowerCase()
    .split(/[- ]/)
    .reduce((sum, word) => sum + worth(word), 0);
}

/** The index of the match that lies closest to a word, in the same clause. */
function nearest(
  matches: readonly RegExpExecArray[],
  word: RegExpExecArray | null,
): number | undefined {
  if (!word || matches.length === 0) return undefined;
  const distances = matches.map(({ index, 0: { length } }) =>
    Math.max(word.index - index - length, index - word.index - word[0].length),
  );
  const index = distances.indexOf(Math.min(...distances));
  const [from, to] = [word.index, matches[index]?.index ?? 0].sort((a, b) => a - b);
  return /[,.;!]/.test(word.input.slice(from, to)) ? undefined : index;
}
