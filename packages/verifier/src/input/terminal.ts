// biome-ignore-all lint/suspicious/noControlCharactersInRegex: they are what a terminal acts on
import { LIMITS } from "@pelman/core";
import { memo } from "../memo.ts";

/** A line of text as a terminal showed it. */
export interface Line {
  /** Without white space at either end, and never empty. */
  readonly text: string;
  /** Where it is in its file, from 1. A running program's output has none. */
  readonly line?: number;
  /** Milliseconds into the recording, if that has times. */
  readonly t?: number;
  readonly indent?: number;
  readonly afterBlank?: boolean;
  /** The file stops here, with no line end. */
  readonly unended?: boolean;
  /** Where `text` has a pick in another notation than was typed: the line as it was, and that pick. */
  readonly written?: { readonly text: string; readonly typed: string };
}

const NOT_PLAIN = /[^ -~]/;
const MOVES_CURSOR = /[\b\x7f\x1b]/;
/** Colours, window titles, modes, character sets and bells leave the text as it is. */
const DECORATION =
  /\x1b\[[0-?]{0,64}[ -/]?[hlmnpqrt]|\x1b\][^\x07\x1b]{0,512}(?:\x07|\x1b\\)|\x1b[()].|\x1b[=>78]|[\0\x07]/g;
const KEYSTROKE = /\x1b\[([0-?]{0,64})([@-~])|\x1b.?|./gsu;
const OTHER_LINE_END = /[\r\v\f\x85\u2028\u2029]/g;
/** What word processors and pages put in. The mojibake is a BOM that Python read as text. */
const INVISIBLE = /[\u200b\u200e\u200f\ufeff]|ï»¿/g;
const CONTROL = /[^\P{Cc}\t\n]|[\u202a-\u202e\u2066-\u2069]/gu;
/** Nobody edits a line this long by hand. */
const LONGEST_EDITED = 2 ** 13;
const MOST_INSERTED = 8;
const LONGEST_REMEMBERED = 200;

/** The lines that a terminal would have shown, without the blank ones. */
export function* screenLines(raw: string): Generator<Line> {
  const text = raw.includes("\n") ? raw : raw.replaceAll("\r", "\n");
  let afterBlank = false;
  let line = 0;
  for (let start = 0; start < text.length; ) {
    const found = text.indexOf("\n", start);
    const end = found < 0 ? text.length : found;
    const stop = text[end - 1] === "\r" ? end - 1 : end;
    const piece = text.slice(Math.max(start, stop - LIMITS.lineLength), stop);
    start = end + 1;
    line++;
    for (const shown of linesShown(piece)) {
      const trimmed = shown.trim();
      const indent = shown.length - shown.trimStart().length;
      if (trimmed) yield { text: trimmed, line, indent, afterBlank, unended: found < 0 };
      afterBlank = !trimmed;
    }
  }
}

function linesShown(piece: string): readonly string[] {
  if (!NOT_PLAIN.test(piece)) return [piece];
  return piece.length > LONGEST_REMEMBERED ? renderLines(piece) : rememberedLines(piece);
}

const renderLines = (piece: string): string[] => render(piece).split("\n");
const rememberedLines = memo(renderLines);

/** Output as a terminal would have left it, with no control codes but tabs and line ends. */
export function plainText(raw: string): string {
  const lines = raw.split(/\r?\n/).map((piece) => {
    if (!NOT_PLAIN.test(piece)) return piece;
    const shown = render(piece).trimEnd().replace(CONTROL, "");
    return shown + (/ *$/.exec(piece.slice(-80))?.[0] as string);
  });
  return lines.join("\n");
}

function render(piece: string): string {
  const plain = piece.replace(DECORATION, "");
  const edited = MOVES_CURSOR.test(plain) && plain.length < LONGEST_EDITED;
  return (edited ? edit(plain) : plain.trimEnd())
    .replace(OTHER_LINE_END, "\n")
    .replace(INVISIBLE, "")
    .replace(/[^\S\n\t ]/g, " ")
    .replace(/[‘’]/g, "'")
    .replaceAll("…", "...")
    .normalize("NFC");
}

/** Applies backspaces and cursor keys. A cleared screen starts a new line, so nothing is lost. */
function edit(text: string): string {
  let done = "";
  let cells: string[] = [];
  let cursor = 0;
  for (const [key, parameter, command = key] of text.matchAll(KEYSTROKE)) {
    const times = Math.min(Number(parameter) || 1, cells.length + 1);
    if (parameter === undefined && !/^[\b\x7f\r\x1b]/.test(key)) cells[cursor++] = key;
    else if (command === "\b" || command === "D") cursor = Math.max(0, cursor - times);
    else if (command === "\x7f" && cursor > 0) cells.splice(--cursor, 1);
    else if (command === "\r") cursor = 0;
    else if (command === "C") cursor = Math.min(cursor + times, cells.length);
    else if (command === "G") cursor = times - 1;
    else if (command === "P") cells.splice(cursor, times);
    else if (command === "@")
      cells.splice(cursor, 0, ..." ".repeat(Math.min(times, MOST_INSERTED)));
    else if (command === "K") cells = parameter === "2" ? cells.fill(" ") : cells.slice(0, cursor);
    else if (["H", "f", "\x1bc"].includes(command)) {
      if (cells.length > 0) done += `${cells.join("")}\n`;
      cells = [];
      cursor = 0;
    }
  }
  return done + cells.join("");
}
