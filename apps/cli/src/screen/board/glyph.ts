import { type Picture, PUZZLE_COLOURS, pictureOf, printable } from "@pelman/core";
import stringWidth from "string-width";

const SHAPES: Readonly<Record<Picture["shape"], string>> = {
  donut: "◎",
  square: "■",
  diamond: "◆",
  lines: "≡",
  oval: "●",
};

/** The puzzle's pure blue can hardly be seen on a dark card. */
const INKS: Readonly<Record<Picture["colour"], string>> = { ...PUZZLE_COLOURS, blue: "#5f87ff" };

/** How a symbol is drawn on a card. With `marks`, a picture also bears its colour's initial. */
export function glyphOf(symbol: string, marks: boolean): { text: string; ink?: string } {
  const picture = pictureOf(symbol);
  if (!picture) return { text: printable(symbol) };
  const mark = marks ? `${picture.colour[0]?.toUpperCase()} ` : "";
  return { text: mark + SHAPES[picture.shape], ink: INKS[picture.colour] };
}

/** The columns that the widest of these symbols needs. */
export function widestGlyph(symbols: Iterable<string>, marks: boolean): number {
  let widest = 1;
  for (const symbol of symbols) widest = Math.max(widest, stringWidth(glyphOf(symbol, marks).text));
  return widest;
}

/** A symbol as a sentence names it: `red donut`. */
export function nameOf(symbol: string): string {
  return pictureOf(symbol) ? symbol.replace("-", " ") : printable(symbol);
}
