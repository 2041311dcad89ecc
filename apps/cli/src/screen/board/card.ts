import type { Face } from "@pelman/core";
import stringWidth from "string-width";
import { clip, runsRightToLeft, wrap } from "../../io/text.ts";
import { COLOURS, centre, type Span } from "../paint.ts";
import type { CardShape } from "./card-shape.ts";
import type { Glyph } from "./glyph.ts";

/** A card to draw. A covered one has no glyph. */
export interface Card {
  readonly state: Face["state"];
  readonly glyph?: Glyph;
  /** Whether the cursor is on it. */
  readonly focused: boolean;
  readonly x: number;
  readonly shape: CardShape;
}

const PAPERS: Readonly<Record<Face["state"], string>> = {
  covered: COLOURS.cover,
  previewed: COLOURS.open,
  open: COLOURS.open,
  found: COLOURS.found,
  missed: COLOURS.open,
};

/**
 * The blank of Braille counts as a left-to-right letter. Unlike a direction mark it takes a cell, so
 * every terminal that reorders Arabic or Hebrew sees it, and keeps two cards from changing places.
 */
const FENCE = "\u2800";

/** The lines of a card in colour. Half blocks above and below leave a gap between rows. */
export function colouredCard(card: Card): Span[][] {
  const { state, focused, x, shape } = card;
  const covered = state === "covered";
  const paper = focused && covered ? COLOURS.cursor : PAPERS[state];
  const across = (character: string): Span => ({ x, text: character.repeat(shape.width) });
  const ink = state === "missed" ? COLOURS.missed : focused ? COLOURS.cursor : paper;
  // Cards with no edge would run together, so a cover is a little shorter than its line.
  const low = shape.edges === 0 && covered && !focused;
  const ground = low ? { ...across("▆"), ink: paper } : { ...across(" "), paper };
  const style = { ink: covered ? COLOURS.open : COLOURS.cursor, paper, bold: true };
  const body = textOf(card, paper).map((text, line, { length }) => [
    ground,
    ...text,
    ...(focused && line === (length - 1) >> 1 ? sides(card, "[]", style) : []),
  ]);
  return withEdges(shape, { ...across("▄"), ink }, body, { ...across("▀"), ink });
}

/** The lines of a card with no colour: its frame tells its state. */
export function plainCard(card: Card): Span[][] {
  const { state, focused, x, shape } = card;
  const framed = shape.edges === 2 && state !== "found";
  const [top, upright, bottom] =
    focused && shape.edges === 2
      ? ["╔═╗", "║║", "╚═╝"]
      : framed
        ? ["┌─┐", "││", "└─┘"]
        : ["   ", focused ? "[]" : "  ", "   "];
  const across = ([left, middle = "", right]: string): Span => ({
    x,
    text: left + middle.repeat(shape.width - 2) + right,
  });
  const ground = across(state === "covered" ? " ░ " : "   ");
  const body = textOf(card).map((text) => [
    ground,
    ...text,
    ...(upright.trim() ? sides(card, upright) : []),
  ]);
  return withEdges(shape, across(top), body, across(bottom));
}

function withEdges({ edges }: CardShape, top: Span, body: Span[][], bottom: Span): Span[][] {
  return [...(edges === 2 ? [[top]] : []), ...body, ...(edges > 0 ? [[bottom]] : [])];
}

/** What is written on each line between a card's edges, in the middle both ways. */
function textOf({ state, glyph, x, shape }: Card, paper?: string): Span[][] {
  const [width, height] = [shape.width - 2, shape.height - shape.edges];
  const wrapped = glyph ? wrap(glyph.text, width) : [];
  const lines = [...wrapped.slice(0, height - 1), wrapped.slice(height - 1).join(" ")];
  const above = Math.max(0, (height - wrapped.length) >> 1);
  return Array.from({ length: height }, (_, line) => {
    const text = clip(lines[line - above] ?? "", width);
    if (text === "") return [];
    const left = x + centre(text, shape.width);
    const fences = runsRightToLeft(text) ? [left - 1, left + stringWidth(text)] : [];
    return [
      { x: left, text, ink: glyph?.ink, paper, bold: state !== "found" },
      ...fences.map((at) => ({ x: at, text: FENCE, paper })),
    ];
  });
}

function sides({ x, shape }: Card, [left = "", right = ""]: string, style?: Partial<Span>): Span[] {
  return [
    { ...style, x, text: left },
    { ...style, x: x + shape.width - 1, text: right },
  ];
}
