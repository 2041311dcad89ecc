import { type Picture, PUZZLE_COLOURS, pictureOf, printable } from "@pelman/core";

const SHAPES: Readonly<Record<Picture["shape"], string>> = {
  donut: "◎",
  square: "■",
  diamond: "◆",
  lines: "≡",
  oval: "●",
};

/** The puzzle's pure blue can hardly be seen on a dark card. */
const INKS: Readonly<Record<Picture["colour"], string>> = { ...PUZZLE_COLOURS, blue: "#5f87ff" };

/** What is written on a card: printable text, and its colour if it has one. */
export interface Glyph {
  readonly text: string;
  readonly ink?: string;
}

/** How a symbol is drawn on a card. With `marks`, a picture also bears its colour's initial. */
export function glyphOf(symbol: string, marks: boolean): Glyph {
  const picture = pictureOf(symbol);
  if (!picture) return { text: printable(symbol) };
  const mark = marks ? `${picture.colour[0]?.toUpperCase()} ` : "";
  return { text: mark + SHAPES[picture.shape], ink: INKS[picture.colour] };
}

/** A symbol as a sentence names it: `red donut`. */
export function nameOf(symbol: string): string {
  return pictureOf(symbol) ? symbol.replace("-", " ") : printable(symbol);
}
