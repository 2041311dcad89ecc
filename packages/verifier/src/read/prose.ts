import type { Assignment, Topic } from "../assignment.ts";
import type { Line } from "../input/terminal.ts";
import type { Claim, Remark } from "../observation.ts";
import { memo } from "./memo.ts";
import { templateOf } from "./typed-line.ts";

const LONGEST_REMARK = 240;

const UNITS =
  "zero one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen sixteen seventeen eighteen nineteen".split(
    " ",
  );
const TENS = "twenty thirty forty fifty sixty seventy eighty ninety".split(" ");
const NUMBER = new RegExp(
  `(?:(?<![^ :(])-)?\\d+|\\b(?:(?:${TENS.join("|")})(?:[- ](?:${UNITS.slice(1, 10).join("|")}))?|${UNITS.join("|")})\\b`,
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
  readonly #templates: readonly string[];
  readonly #sentences: readonly (readonly [Topic, RegExp])[];
  readonly #meaningOf = memo((text) => this.#read(text));

  /** `symbols` may grow as boards are read. */
  constructor(assignment: Assignment, symbols: ReadonlySet<string>) {
    this.#symbols = symbols;
    this.#templates = Object.values(assignment.sentences);
    this.#sentences = patternsOf(assignment);
  }

  remarkOf({ text, line }: Line): Remark {
    const { phrase, numbers, labelled, claims, reworded, quote } = this.#meaningOf(text);
    return { phrase, numbers, labelled, claims, reworded, quote, line };
  }

  /** Whether a text is the first part of one of the assignment's sentences. */
  begins(text: string): boolean {
    return this.#templates.some((sentence) => sentence !== text && sentence.startsWith(text));
  }

  #read(quote: string): Remark {
    const text = quote.slice(-LONGEST_REMARK);
    const matches = [...text.matchAll(NUMBER)];
    const claims: Claim[] = [];
    let rest = text;
    for (const [topic, pattern] of this.#sentences) {
      rest = rest.replace(pattern, (...match) => {
        const { symbol, count } = typeof match.at(-1) === "object" ? match.at(-1) : NO_GROUPS;
        claims.push({
          topic,
          sure: "seen",
          symbol: this.#symbolIn(symbol),
          count: count && +count,
        });
        return "";
      });
    }
    const reworded = rest.trim() !== "";
    return {
      phrase: templateOf(text.replace(NUMBER, "0"), this.#symbols),
      numbers: matches.map(([number]) => numberIn(number)),
      labelled: nearest(matches, COUNT_WORD.exec(text)),
      claims: reworded ? [...claims, ...this.#suggestedBy(rest)] : claims,
      reworded,
      quote,
    };
  }

  #suggestedBy(text: string): Claim[] {
    return KEYWORDS.flatMap(([topic, pattern]): Claim[] => {
      const match = pattern.exec(text);
      if (!match || HEDGE.test(text.replace(pattern, ""))) return [];
      // "You won the D cards" speaks of a group.
      if (topic === "win" && templateOf(text, this.#symbols).includes("§")) return [];
      return [{ topic, sure: "inferred", symbol: this.#symbolIn(match[1]) }];
    });
  }

  /** The symbol that a word is, less a plural or a mark that follows it. */
  #symbolIn(word = ""): string | undefined {
    return [word, word.replace(/('?s)?[.!]*$/, "")].find((one) => this.#symbols.has(one));
  }
}

const NO_GROUPS = { symbol: undefined, count: undefined };
const compiled = new WeakMap<Assignment, readonly (readonly [Topic, RegExp])[]>();

function patternsOf(assignment: Assignment): readonly (readonly [Topic, RegExp])[] {
  const patterns =
    compiled.get(assignment) ??
    Object.entries(assignment.sentences).map(([topic, sentence]) => {
      const source = sentence
        .replace(/[.*+?^$()|[\]\\]/g, "\\$&")
        .replace("{symbol}", "(?<symbol>\\S*)")
        .replace("{count}", "(?<count>-?\\d+)");
      return [topic as Topic, new RegExp(source, "g")] as const;
    });
  compiled.set(assignment, patterns);
  return patterns;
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
