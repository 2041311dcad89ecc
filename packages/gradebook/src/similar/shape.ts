import { isSource, type Token, tokensOf } from "./tokens.ts";
import type { Vocabulary } from "./vocabulary.ts";

/** A file of a program, as text. */
export interface SourceText {
  readonly name: string;
  readonly text: string;
}

/** What is left of a program when its names, comments and spacing are gone. */
export interface Shape {
  /** For each token, the number of the phrase that begins there; `NO_PHRASE` if its file ends first. */
  readonly phrases: Int32Array;
  /** For each token, its line. */
  readonly lines: Int32Array;
  /** Each file, and the token that follows its last. */
  readonly files: readonly { readonly name: string; readonly end: number }[];
}

/** The tokens in a phrase. Programs that share no run of this length share nothing. */
export const PHRASE = 12;

/** Stands where no phrase begins, or none that counts. */
export const NO_PHRASE = 0;

/** A longer file is data or a library, and no homework. */
const SOURCE_LENGTH = 2 ** 18;

/** The shape of the source files among these. Its new phrases are added to the vocabulary. */
export function shapeOf(sources: readonly SourceText[], vocabulary: Vocabulary): Shape {
  const read = sources
    .filter(({ name, text }) => isSource(name) && text.length <= SOURCE_LENGTH)
    .map(({ name, text }) => ({ name, tokens: tokensOf(name, text) }));
  const length = read.reduce((sum, { tokens }) => sum + tokens.length, 0);
  const phrases = new Int32Array(length);
  const lines = new Int32Array(length);
  let end = 0;
  const files = read.map(({ name, tokens }) => {
    phrases.set(phrasesOf(tokens, vocabulary), end);
    for (const { line } of tokens) lines[end++] = line;
    return { name, end };
  });
  return { phrases, lines, files };
}

/**
 * A name is hashed as the distance back to its last use in the phrase. So `a[i] = a[j]` is
 * `x[m] = x[n]` whatever the names, and is not `a[i] = b[i]`.
 */
function phrasesOf(tokens: readonly Token[], vocabulary: Vocabulary): Int32Array {
  const lastUse = new Map<string, number>();
  const codes = tokens.map(({ isName, text }, at) => {
    if (!isName) return -1 - hashOf(text);
    const distance = at - (lastUse.get(text) ?? at);
    lastUse.set(text, at);
    return distance;
  });
  const phrases = new Int32Array(Math.max(0, tokens.length - PHRASE + 1));
  for (let start = 0; start < phrases.length; start++) {
    let hash = 1;
    for (let offset = 0; offset < PHRASE; offset++) {
      const code = codes[start + offset] as number;
      hash = mix(hash, code > offset ? 0 : code);
    }
    phrases[start] = vocabulary.numberOf(hash);
  }
  return phrases;
}

function hashOf(text: string): number {
  let hash = 1;
  for (let at = 0; at < text.length; at++) hash = mix(hash, text.charCodeAt(at));
  return hash >>> 2;
}

function mix(hash: number, code: number): number {
  const product = Math.imul(hash ^ code, 0x9e3779b1);
  return product ^ (product >>> 15);
}
