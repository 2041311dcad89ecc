import type { Face } from "@pelman/core";
import { COLOURS, centre, clip, type Span } from "../paint.ts";
import { glyphOf } from "./glyph.ts";

/** A card to draw. */
export interface Card {
  readonly face: Face;
  /** Whether the cursor is on it. */
  readonly focused: boolean;
  readonly x: number;
  readonly width: number;
  readonly height: number;
}

const PAPERS: Readonly<Record<Face["state"], string>> = {
  covered: COLOURS.cover,
  previewed: COLOURS.open,
  open: COLOURS.open,
  found: COLOURS.found,
  missed: COLOURS.open,
};

/** One line of a card in colour. Half blocks above and below leave a gap between rows. */
export function colouredCard(card: Card, line: number, marks: boolean): Span[] {
  const { face, focused, x, width, height } = card;
  const paper = focused && face.state === "covered" ? COLOURS.cursor : PAPERS[face.state];
  if (height > 1 && (line === 0 || line === height - 1)) {
    const ink = face.state === "missed" ? COLOURS.missed : focused ? COLOURS.cursor : paper;
    return [{ x, text: (line === 0 ? "▄" : "▀").repeat(width), ink }];
  }
  // Cards of one line would run together, so a cover is a little shorter than its line.
  const low = height === 1 && face.state === "covered" && !focused;
  const body: Span = low
    ? { x, text: "▆".repeat(width), ink: paper }
    : { x, text: " ".repeat(width), paper };
  const ink = face.state === "covered" ? COLOURS.open : COLOURS.cursor;
  const middle = line === (height - 1) / 2;
  const brackets = focused && middle ? sides(card, "[", "]", { ink, paper, bold: true }) : [];
  return [body, ...(middle ? glyph(card, marks, paper) : []), ...brackets];
}

/** One line of a card with no colour: its frame tells its state. */
export function plainCard(card: Card, line: number): Span[] {
  const { face, focused, x, width, height } = card;
  const frame = focused ? "╔═╗║╚╝" : face.state === "found" ? "      " : "┌─┐│└┘";
  const [topLeft, edge = "", topRight, side = "", bottomLeft, bottomRight] = frame;
  const inner = width - 2;
  if (height > 1 && line === 0) return [{ x, text: topLeft + edge.repeat(inner) + topRight }];
  if (height > 1 && line === height - 1) {
    return [{ x, text: bottomLeft + edge.repeat(inner) + bottomRight }];
  }
  const cover = face.state === "covered" ? [{ x: x + 1, text: "░".repeat(inner) }] : [];
  const [left, right] = height > 1 ? [side, side] : focused ? ["[", "]"] : [" ", " "];
  const symbol = line === (height - 1) / 2 ? glyph(card, true) : [];
  return [...cover, ...symbol, ...sides(card, left, right, {})];
}

function glyph({ face, x, width }: Card, marks: boolean, paper?: string): Span[] {
  if (face.state === "covered") return [];
  const { text: whole, ink } = glyphOf(face.symbol, marks);
  const text = clip(whole, width - 2);
  return [{ x: x + centre(text, width), text, ink, paper, bold: face.state !== "found" }];
}

function sides({ x, width }: Card, left: string, right: string, style: Partial<Span>): Span[] {
  return [
    { ...style, x, text: left },
    { ...style, x: x + width - 1, text: right },
  ];
}
