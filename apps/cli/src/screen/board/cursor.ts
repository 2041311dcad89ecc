import type { Cell, Size } from "@pelman/core";
import type { Input } from "../input.ts";

/** Where a key or the wheel takes the cursor, if it moves it. `page` is the part of the board in view. */
export function moveCursor(cursor: Cell, input: Input, size: Size, page: Size): Cell | undefined {
  const step = stepFor(input, size, page);
  if (!step) return undefined;
  const within = (index: number, total: number): number => Math.max(0, Math.min(index, total - 1));
  const row = within(Math.floor(cursor / size.cols) + step[0], size.rows);
  return row * size.cols + within((cursor % size.cols) + step[1], size.cols);
}

const WHEEL_CARDS = 3;

function stepFor(input: Input, size: Size, page: Size): readonly [number, number] | undefined {
  if (input.kind === "wheel") return [input.rows * WHEEL_CARDS, input.cols * WHEEL_CARDS];
  if (input.kind !== "key") return undefined;
  switch (input.key) {
    case "up":
    case "k":
      return [-1, 0];
    case "down":
    case "j":
      return [1, 0];
    case "left":
    case "h":
      return [0, -1];
    case "right":
    case "l":
      return [0, 1];
    case "page-up":
    case "K":
      return [-page.rows, 0];
    case "page-down":
    case "J":
      return [page.rows, 0];
    case "H":
      return [0, -page.cols];
    case "L":
      return [0, page.cols];
    case "home":
      return [0, -size.cols];
    case "end":
      return [0, size.cols];
    default:
      return undefined;
  }
}
