import type { Position } from "@pelman/core";

/** A line that ends in two numbers, as it does when a pick is typed after a prompt. */
export interface Answer extends Position {
  /** Empty if the numbers stand alone. */
  readonly prompt: string;
  readonly typed: string;
}

const TWO_NUMBERS = /(?:(?<![^\s:>?])-)?(\d{1,9})(?: *, *|[ \t]+)(-?\d{1,9})$/;

/** Some scripts put no space between a symbol and the words around it. */
const WORD = /[\p{sc=Latin}\p{M}_]+|\p{So}[\p{M}\p{So}\u200d]*|(?:(?!\p{sc=Latin})[\p{L}\p{M}])+/gu;

/** The pick that a line may hold. A program's own output can look the same. */
export function answerIn(text: string): Answer | undefined {
  if (!endsInDigit(text)) return undefined;
  const match = TWO_NUMBERS.exec(text.slice(-40));
  if (!match || (match[0] !== text && isColumnLabels(text))) return undefined;
  const typed = match[0];
  const prompt = text.slice(0, -typed.length).trimEnd();
  return { prompt, typed, row: Number.parseInt(typed, 10), col: Number(match[2]) };
}

/** Most lines fail this, which spares them the patterns. */
export function endsInDigit(text: string): boolean {
  const last = text.charCodeAt(text.length - 1);
  return last >= 48 && last <= 57;
}

/** `1 2 3` or `| 0 | 1 |`. */
export function isColumnLabels(text: string): boolean {
  if (/[^\d\s|│]/.test(text)) return false;
  const numbers = text.slice(0, 200).match(/\d+\b/g)?.slice(0, 20).map(Number) ?? [];
  const [first = 2] = numbers;
  return first < 2 && numbers.length > 1 && numbers.every((n, index) => n === first + index);
}

/** Whether a text ends as prompts do. */
export function asks(text: string): boolean {
  return /[:?>：？]/.test(text.slice(-1));
}

/** A line without what changes from turn to turn: numbers become `#`, and symbols `§`. */
export function templateOf(text: string, symbols: ReadonlySet<string>): string {
  const tail = text.slice(-240);
  // Most lines are ASCII, for which the plain pattern is several times quicker.
  const words = /[^ -~]/.test(tail) ? WORD : /[A-Za-z_]+/g;
  let template = "";
  let copied = 0;
  for (let word = words.exec(tail); word; word = words.exec(tail)) {
    if (!symbols.has(word[0])) continue;
    template += `${tail.slice(copied, word.index)}§`;
    copied = words.lastIndex;
  }
  return (template + tail.slice(copied)).replace(/(?:(?<![!-~])-)?\d+/g, "#");
}
