import type { Size } from "@pelman/core";
import { widest, wordsOf, wrap } from "../../io/text.ts";

/** The room that there is for cards, in character cells. */
export interface Room {
  readonly width: number;
  readonly height: number;
}

/** What every card of a board measures. */
export interface CardShape extends Room {
  /** The columns between one card and the next. */
  readonly gap: number;
  /** Lines of the height that are its border: the bottom one, then the top one. */
  readonly edges: 0 | 1 | 2;
  /** Whether the whole board is in view, with no text cut short. */
  readonly fits: boolean;
}

/** From the roomiest to the tightest. `spare` is blank lines, and `padding` columns at each side. */
const STYLES = [
  { framed: true, spare: 2, padding: 4, gap: 2 },
  { framed: true, spare: 0, padding: 2, gap: 2 },
  { framed: true, spare: 0, padding: 2, gap: 1 },
  { framed: true, spare: 0, padding: 1, gap: 1 },
  { framed: false, spare: 0, padding: 1, gap: 1 },
] as const;

/** A board scrolls before it breaks a word of up to this many columns. */
const LONGEST_WHOLE_WORD = 24;
/** A board that must scroll anyway widens its cards to keep them this low. */
const MOST_LINES_IN_SCROLL = 4;

/** The room that a window leaves for cards, with one line above them and two below. */
export function roomIn({ width, height }: Room): Room {
  return { width, height: height - 3 };
}

/** The largest cards that show a whole board of these texts, wrapped if need be; or else the tightest. */
export function shapeCards(size: Size, texts: readonly string[], room: Room): CardShape {
  const longest = Math.max(1, widest(texts));
  const widestText = Math.min(longest, Math.max(1, room.width - 2));
  const linesAt = (width: number): number =>
    width >= longest
      ? 1
      : texts.reduce((most, text) => Math.max(most, wrap(text, width).length), 1);

  function shape(
    { framed, spare, padding, gap }: (typeof STYLES)[number],
    text: number,
  ): CardShape {
    const lines = linesAt(text);
    const edges = framed ? 2 : lines > 1 ? 1 : 0;
    const [width, height] = [text + 2 * padding, lines + spare + edges];
    const fits = size.cols * (width + gap) - gap <= room.width && size.rows * height <= room.height;
    return { width, height: Math.min(height, Math.max(1 + edges, room.height)), gap, edges, fits };
  }

  // With a column of padding at each side, and one between cards.
  const share = Math.floor((room.width + 1) / size.cols) - 3;
  const word = (): number => widest(texts.flatMap(wordsOf).map((one) => one.trimEnd()));
  let wrapped =
    share >= longest || longest <= 2
      ? longest
      : Math.min(widestText, Math.max(share, Math.min(word(), LONGEST_WHOLE_WORD)));
  for (const style of STYLES) {
    const tried = shape(style, style.padding > 1 ? longest : wrapped);
    if (tried.fits) return tried;
  }
  while (wrapped < widestText && linesAt(wrapped) > MOST_LINES_IN_SCROLL) {
    wrapped = Math.min(widestText, wrapped + 4);
  }
  return shape(STYLES[4], wrapped);
}
