import type { Cell } from "@pelman/core";
import type { JSX } from "solid-js";

/** How far a pointer may wander, in pixels, before its press is a drag. */
const SLOP = 10;

type Handlers = Pick<
  JSX.HTMLAttributes<HTMLElement>,
  "onPointerDown" | "onPointerMove" | "onPointerUp" | "onPointerCancel" | "onClick"
>;

/** The cell whose card holds an event's target. */
export function cellOf({ target }: Event): Cell | undefined {
  const cell = (target as Element).closest<HTMLElement>("[data-cell]")?.dataset.cell;
  return cell === undefined ? undefined : Number(cell);
}

/** Handlers for a grid that tell taps on cards from drags and from the echo of a double click. */
export function watchTaps(onTap: (cell: Cell) => void): Handlers {
  const presses = new Map<number, PointerEvent>();
  /** Browsers send no click for fingers that were down together, so their lifting has to count. */
  let together = false;
  let dragged = false;
  let lastTapped: Cell | undefined;

  const tap = (cell: Cell | undefined): void => {
    lastTapped = cell;
    if (cell !== undefined) onTap(cell);
  };
  return {
    onPointerDown(event) {
      if (event.isPrimary) presses.clear();
      together = !event.isPrimary;
      dragged = false;
      presses.set(event.pointerId, event);
    },
    onPointerMove({ pointerId, clientX, clientY }) {
      const press = presses.get(pointerId);
      if (!press || Math.hypot(clientX - press.clientX, clientY - press.clientY) <= SLOP) return;
      presses.delete(pointerId);
      dragged = true;
    },
    onPointerUp(event) {
      if (presses.delete(event.pointerId) && together) tap(cellOf(event));
    },
    onPointerCancel: ({ pointerId }) => presses.delete(pointerId),
    onClick(event) {
      const cell = cellOf(event);
      if (cell === undefined) return;
      event.stopPropagation();
      // Its first half was on this card, or else on whatever brought up this board.
      const echo = event.detail > 1 && cell === (lastTapped ?? cell);
      // A click that counts no presses comes from a screen reader or from voice control.
      if (event.detail === 0 || !(dragged || together || echo)) tap(cell);
    },
  };
}
