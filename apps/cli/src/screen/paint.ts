import stringWidth from "string-width";
import { usesColour } from "../io/output.ts";
import { clip } from "../io/text.ts";

/** Colours as `#rrggbb`. */
export interface Style {
  readonly ink?: string;
  readonly paper?: string;
  readonly bold?: boolean;
}

/** Printable text at a column of a line. */
export interface Span extends Style {
  readonly x: number;
  readonly text: string;
}

/** The puzzle's navy and white, and what goes with them. */
export const COLOURS = {
  navy: "#3c3c64",
  text: "#ffffff",
  quiet: "#b4b4d2",
  cover: "#f4f4fa",
  cursor: "#5aa9ff",
  open: "#14142a",
  found: "#2e2e50",
  missed: "#ff6b81",
  good: "#8be0a4",
  bad: "#ff9d9d",
} as const;

/** Bits of colour that the terminal takes: 24, 8, or 0 where the board is drawn in lines. */
export type Depth = 0 | 8 | 24;

/** The depth of the terminal on stdout. Every colour terminal still in use takes 256 colours. */
export function colourDepth(): Depth {
  if (!usesColour()) return 0;
  const claimed = /^(truecolor|24bit)$/.test(process.env.COLORTERM ?? "");
  return claimed || process.stdout.getColorDepth() >= 24 ? 24 : 8;
}

/**
 * A whole line of the window. Each span is put at its own column, so that a terminal which thinks
 * an emoji is wider or narrower than we do still lines the cards up.
 */
export function paintLine(spans: readonly Span[], width: number, depth: Depth): string {
  const painted = spans
    .filter(({ x }) => x < width)
    .map((span) => `\x1b[${span.x + 1}G${sgr(span, depth)}${clip(span.text, width - span.x)}`);
  // Spaces, because not every terminal erases in the current colour.
  return `${sgr({}, depth)}${" ".repeat(width)}${painted.join("")}`;
}

/** The column at which text sits in the middle of a width. */
export function centre(text: string, width: number): number {
  return Math.max(0, Math.floor((width - stringWidth(text)) / 2));
}

function sgr({ ink = COLOURS.text, paper = COLOURS.navy, bold }: Style, depth: Depth): string {
  const colours = depth === 0 ? "" : `;38;${colour(ink, depth)};48;${colour(paper, depth)}`;
  return `\x1b[0${bold ? ";1" : ""}${colours}m`;
}

/** xterm's 256 colours have no dark navy, so the board's shades are chosen, not rounded. */
const INDEXED: Readonly<Record<string, number>> = {
  [COLOURS.navy]: 60,
  [COLOURS.open]: 233,
  [COLOURS.found]: 237,
  [COLOURS.quiet]: 189,
};

function colour(hex: string, depth: Depth): string {
  const channels = [1, 3, 5].map((at) => Number.parseInt(hex.slice(at, at + 2), 16));
  if (depth === 24) return `2;${channels.join(";")}`;
  const level = (channel: number): number => Math.max(0, Math.round((channel - 55) / 40));
  return `5;${INDEXED[hex] ?? 16 + channels.reduce((index, one) => index * 6 + level(one), 0)}`;
}
