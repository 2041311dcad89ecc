import type { Exchange } from "../../input/dialogue.ts";
import { plainText } from "../../input/terminal.ts";
import type { PairsStep, Saying } from "../../observation.ts";
import type { BoardPattern } from "./board-pattern.ts";

const LOSING =
  /\b(los[et]|loser|defeat|(no more|out of) (time|tries|turns|moves|attempts|guesses|lives)|better luck|perd[eiuí]\p{L}*|derrota|verloren|hai perso)\b/iu;
const WINNING =
  /\b(w[io]n|wins|winner|congrat|well done|victor|all (the )?(pairs|cards|matches)|parab|venc|ganh|gan[aóo]|felici|félici|bravo|gagn|gewonnen|vinto|tie|draw|empat)/iu;
// biome-ignore lint/suspicious/noControlCharactersInRegex: it is what a terminal acts on
const COLOUR = /\x1b\[[\d;]*[349]\d[\d;]*m/g;
/** Labels and covers may have a colour each, and so may open and found cards. */
const PLAIN_COLOURS = 3;
const MOST_SAYINGS = 60;
const LONGEST_PROSE = 2000;

/** The lines of some output, as a terminal would have left them. */
export function linesOf(output: string): string[] {
  return plainText(output).split("\n");
}

/** A line without what changes from turn to turn: numbers, and symbols that may be cards. */
function phraseOf(line: string): string {
  return line
    .slice(0, 200)
    .replace(/-?\d+(\.\d+)?/g, "0")
    .replace(/(?<![\p{L}\d])\p{Lu}(?![\p{L}\d])|[^\p{L}\d\s]/gu, " ")
    .replace(/\s+/g, " ")
    .trim();
}

/** Reads one pick of a pairs game, with all that was typed and printed until the next. */
export function readPairsStep(exchanges: readonly Exchange[], pattern: BoardPattern): PairsStep {
  const boards: PairsStep["boards"][number][] = [];
  const prose: string[] = [];
  let partial = false;
  for (const { output, line } of exchanges) {
    const lines = linesOf(output);
    let next = 0;
    for (const { sight, start, end } of pattern.boardsIn(lines)) {
      boards.push({ sight, line: line && line + start });
      prose.push(...lines.slice(next, start));
      partial ||= pattern.changesBetweenRows(lines.slice(start, end));
      next = end;
    }
    prose.push(...lines.slice(next));
  }
  const { lines: drawn } = pattern.sketch;
  const said = prose.filter(
    (line) => line.trim() !== "" && !(boards.length > 0 && isLabels(line, drawn)),
  );
  const text = said.join("\n");
  const [first] = exchanges;
  const picking = exchanges.filter(({ cards }) => cards !== undefined);
  return {
    typed: picking.map(({ typed }) => typed).join(" "),
    cards: first?.cards ?? [],
    line: first?.line && first.line - 1,
    boards,
    sayings: said.slice(-MOST_SAYINGS).map(sayingOf),
    partial:
      partial || exchanges.some(({ output }) => new Set(output.match(COLOUR)).size > PLAIN_COLOURS),
    losing: said.find((line) => LOSING.test(line))?.trim(),
    winning: said.filter((line) => WINNING.test(line)).map(phraseOf),
    words: text.slice(-LONGEST_PROSE).match(/\p{L}+|\d+|\S/gu) ?? [],
    linesWith: (face) => said.filter((line) => mentions(line, face)),
  };
}

/** Whether a line has keywords for a game that is won or lost. */
export function speaksOfEnd(line: string): boolean {
  return WINNING.test(line) || LOSING.test(line);
}

/** Parts a dialogue before each pick. The first part is all that came before any. */
export function partsOf(exchanges: readonly Exchange[]): Exchange[][] {
  const parts: Exchange[][] = [[]];
  for (const exchange of exchanges) {
    if (exchange.cards?.length) parts.push([]);
    parts.at(-1)?.push(exchange);
  }
  return parts;
}

function isLabels(line: string, drawn: readonly string[]): boolean {
  return drawn.includes(line) && !/\p{L}{3}/u.test(line);
}

function sayingOf(line: string): Saying {
  const numbers = (line.slice(0, 200).match(/-?\d+(\.\d+)?/g) ?? []).map(Number);
  return { phrase: phraseOf(line), numbers, quote: line.trim() };
}

/** A face that is a letter or a number counts only as a word of its own, or in a run of capitals. */
function mentions(text: string, face: string): boolean {
  if (face.length > 2 || !/^[\p{L}\d]+$/u.test(face))
    return text.toLowerCase().includes(face.toLowerCase());
  const other = /\d/.test(face) ? String.raw`\d` : String.raw`\p{Ll}`;
  return new RegExp(`(?<!${other})${face}(?!${other})`, "u").test(text);
}
