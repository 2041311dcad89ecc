import { count, type Size } from "@pelman/core";
import type { Adapter, Sizes } from "./adapter.ts";

/** The model is slow on purpose, and a game this large takes it most of a second. */
const MOST_CARDS = 1024;
const USUAL = { rows: 5, cards: 24 } as const;

/** The sizes to deal for an adapter, the fewest cards first. Throws if its `sizes` allow none. */
export function sizesFor({
  sizes,
  groupSize = 1,
}: Pick<Adapter<unknown>, "sizes" | "groupSize">): Size[] {
  const usualCards = Math.ceil(USUAL.cards / groupSize) * groupSize;
  const wanted =
    sizes === undefined
      ? within([1, USUAL.rows], [1, usualCards]).filter((size) => cardsIn(size) <= usualCards)
      : [sizes].flat().flatMap(listed);
  const whole = wanted.filter((size) => cardsIn(size) % groupSize === 0);
  if (whole.length > 0) return whole.sort((a, b) => cardsIn(a) - cardsIn(b) || a.rows - b.rows);
  throw new Error(`None of the adapter's sizes divides into groups of ${groupSize}.`);
}

/** How many cards a board holds. */
export function cardsIn({ rows, cols }: Size): number {
  return rows * cols;
}

/** `4×5`. */
export function formatSize({ rows, cols }: Size): string {
  return `${rows}×${cols}`;
}

function listed(sizes: Sizes): Size[] {
  const [rows, cols] = [rangeOf(sizes?.rows), rangeOf(sizes?.cols)];
  if (!rows || !cols) {
    const forms = "{ rows: 4, cols: 4 } or { rows: [2, 10], cols: [2, 10] }";
    throw new Error(`The adapter's sizes must be like ${forms}, not ${JSON.stringify(sizes)}.`);
  }
  const largest = { rows: rows[1], cols: cols[1] };
  if (cardsIn(largest) <= MOST_CARDS) return within(rows, cols);
  const limit = count(MOST_CARDS, "card");
  throw new Error(`The adapter's size ${formatSize(largest)} is past the limit of ${limit}.`);
}

type Range = readonly [least: number, most: number];

function rangeOf(side: Sizes["rows"]): Range | undefined {
  const [least, most] = Array.isArray(side) ? side : [side, side];
  const sound = Number.isInteger(least) && Number.isInteger(most) && 1 <= least && least <= most;
  return sound ? [least, most] : undefined;
}

function within(rows: Range, cols: Range): Size[] {
  const each = ([least, most]: Range): number[] =>
    Array.from({ length: most - least + 1 }, (_, step) => least + step);
  return each(rows).flatMap((row) => each(cols).map((col) => ({ rows: row, cols: col })));
}
