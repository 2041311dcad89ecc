import type { Cell, Size } from "@pelman/core";

/** A rectangle of the window, from its left edge. */
export interface Area {
  readonly top: number;
  readonly width: number;
  readonly height: number;
}

/** The cards along one direction of the board that are in view, and where they are drawn. */
export interface Axis {
  /** The first row or column in view, from 0. */
  readonly first: number;
  readonly count: number;
  /** Where the first card starts in the window. */
  readonly origin: number;
  /** A card's extent, and the distance from one card to the next. */
  readonly card: number;
  readonly pitch: number;
}

/** The part of a board that fits an area. */
export interface Viewport {
  readonly across: Axis;
  readonly down: Axis;
}

/** From the roomiest to the tightest: a card's lines, its padding at each side, and the gap after it. */
const CARD_SIZES = [
  { lines: 5, padding: 4, gap: 2 },
  { lines: 3, padding: 2, gap: 2 },
  { lines: 3, padding: 2, gap: 1 },
  { lines: 3, padding: 1, gap: 1 },
  { lines: 1, padding: 1, gap: 1 },
] as const;

/**
 * Fits a board to an area, with the largest cards that show it all. If none do, it scrolls from
 * where it was just far enough to keep `focus` in view.
 */
export function fitBoard(
  size: Size,
  glyphWidth: number,
  area: Area,
  focus: Cell,
  before?: Viewport,
): Viewport {
  const fitted = CARD_SIZES.map(({ lines, padding, gap }) => {
    const card = Math.min(glyphWidth + 2 * padding, Math.max(3, area.width));
    return {
      across: fitAxis(size.cols, card, gap, 0, area.width, focus % size.cols, before?.across),
      down: fitAxis(
        size.rows,
        lines,
        0,
        area.top,
        area.height,
        Math.floor(focus / size.cols),
        before?.down,
      ),
    };
  });
  return fitted.find((viewport) => showsAll(viewport, size)) ?? (fitted.at(-1) as Viewport);
}

/** Whether the whole board is in view. */
export function showsAll({ across, down }: Viewport, { rows, cols }: Size): boolean {
  return across.count === cols && down.count === rows;
}

/** The card at a place in the window. The gaps between cards have none. */
export function cardAt(viewport: Viewport, size: Size, x: number, y: number): Cell | undefined {
  const row = indexAt(viewport.down, y);
  const col = indexAt(viewport.across, x);
  return row === undefined || col === undefined ? undefined : row * size.cols + col;
}

function fitAxis(
  total: number,
  card: number,
  gap: number,
  start: number,
  room: number,
  focus: number,
  before?: Axis,
): Axis {
  const pitch = card + gap;
  const count = Math.max(1, Math.min(total, Math.floor((room + gap) / pitch)));
  const first = Math.min(Math.max(before?.first ?? 0, focus - count + 1), focus, total - count);
  const margin = Math.max(0, Math.floor((room + gap - count * pitch) / 2));
  return { first, count, origin: start + margin, card, pitch };
}

function indexAt({ first, count, origin, card, pitch }: Axis, place: number): number | undefined {
  const index = Math.floor((place - origin) / pitch);
  const onCard = index >= 0 && index < count && (place - origin) % pitch < card;
  return onCard ? first + index : undefined;
}
