import { normalSymbols } from "./symbols.ts";

/** What parts a list, in Latin, Chinese and Arabic writing. */
const SEPARATOR = /[,;，、；،؛\t\r\n]/;

const EMOJI = /\p{Extended_Pictographic}|\p{Regional_Indicator}|\u20e3/u;

/** Node's segmenter takes quadratic time, and nobody types a longer run. */
const LONGEST_RUN = 2000;

let segmenter: Intl.Segmenter | undefined;

/**
 * The items of a list as a person types it: `A B C`, `cat, ice cream`, a line each, or `🍎🍌🍇`.
 * An item may be a phrase, which is no symbol, so they are not checked.
 */
export function splitTyped(typed: string): string[] {
  const text = normalSymbols(typed).trim();
  const words = text.match(/\S+/g) ?? [];
  const items = text
    .replace(/^\[(?=['"])(.*)\]$/s, "$1")
    .split(SEPARATOR)
    .map((item) => item.trim().replace(/\s+/g, " "))
    .filter(Boolean);
  if (areSymbols(words)) return splitRun(words);
  if (items.length === 1) return splitRun((items[0] as string).split(" "));
  return items.map((item) => item.replace(/^(["'])(.+)\1$/, "$2"));
}

/** Whether spaces part these words, though they hold separators: `! , ?`, `;) ;(`, `1,000 2,000`. */
function areSymbols(words: readonly string[]): boolean {
  const all = (pattern: RegExp): boolean => words.every((word) => pattern.test(word));
  const lone = words.filter((word) => SEPARATOR.test(word));
  const once = new Set(lone).size === lone.length;
  return (
    (once && words.every((word) => graphemesOf(word).length === 1)) ||
    (words.length > 1 && (all(/^\d+(?:,\d+)*$/) || all(/^[,;]?[^\p{L}\p{N},;\P{ASCII}]+$/u)))
  );
}

/** Takes apart what was typed with no spaces: one run such as `ABCD`, or emoji that all differ. */
function splitRun(words: string[]): string[] {
  const parts = words.flatMap(graphemesOf);
  const run = words.length === 1 && !/\p{Ll}/u.test(words.join());
  const emoji = parts.every((part) => EMOJI.test(part)) && new Set(parts).size === parts.length;
  return run || emoji ? parts : words;
}

function graphemesOf(word: string): string[] {
  if (word.length === 1 || word.length > LONGEST_RUN) return [word];
  segmenter ??= new Intl.Segmenter();
  return Array.from(segmenter.segment(word), ({ segment }) => segment);
}
