import type { Cell, Size } from "@pelman/core";
import type { CardShape, Room } from "./card-shape.ts";

/** A rectangle of the window, from its left edge. */
export interface Area extends Room {
  readonly top: number;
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

/** The part of a board that is in view. It scrolls from where it was just far enough to show `focus`. */
export function fitBoard(
  size: Size,
  { width, height, gap }: CardShape,
  area: Area,
  focus: Cell,
  before?: Viewport,
): Viewport {
  const [row, col] = [Math.floor(focus / size.cols), focus % size.cols];
  return {
    across: fitAxis(size.cols, width, gap, 0, area.width, col, before?.across),
    down: fitAxis(size.rows, height, 0, area.top, area.height, row, before?.down),
  };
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
