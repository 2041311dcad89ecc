import type { Cell } from "@pelman/core";
import type { JSX } from "solid-js";

/** How far a finger may slide, in pixels, and still be sure of a click from the browser. */
const SLOP = 6;

type Handlers = Pick<
  JSX.HTMLAttributes<HTMLElement>,
  "onPointerDown" | "onPointerMove" | "onPointerUp" | "onPointerCancel" | "onClick"
>;

/** The cell whose card holds an event's target. */
export function cellOf({ target }: Event): Cell | undefined {
  const cell = (target as Element).closest<HTMLElement>("[data-cell]")?.dataset.cell;
  return cell === undefined ? undefined : Number(cell);
}

/**
 * Handlers for a grid that tell taps from drags and from the echo of a double click.
 * A press is a tap if it never leaves its card.
 */
export function watchTaps(onTap: (cell: Cell) => void): Handlers {
  const presses = new Map<number, PointerEvent>();
  /** Browsers send no click for fingers that slid or were down together, so their lifting counts. */
  let byLifting = false;
  let dragged = false;
  let lastTapped: Cell | undefined;

  const tap = (cell: Cell | undefined): void => {
    lastTapped = cell;
    if (cell !== undefined) onTap(cell);
  };
  const cardUnder = ({ clientX, clientY }: PointerEvent): Element | null | undefined =>
    document.elementFromPoint(clientX, clientY)?.closest("[data-cell]");
  return {
    onPointerDown(event) {
      if (event.isPrimary) presses.clear();
      byLifting = !event.isPrimary;
      dragged = false;
      presses.set(event.pointerId, event);
    },
    onPointerMove(event) {
      const press = presses.get(event.pointerId);
      if (!press) return;
      const slid = Math.hypot(event.clientX - press.clientX, event.clientY - press.clientY) > SLOP;
      if (!slid) return;
      byLifting ||= event.pointerType !== "mouse";
      if (cardUnder(event) === cardUnder(press)) return;
      presses.delete(event.pointerId);
      dragged = true;
    },
    onPointerUp(event) {
      if (presses.delete(event.pointerId) && byLifting) tap(cellOf(event));
    },
    onPointerCancel: ({ pointerId }) => presses.delete(pointerId),
    onClick(event) {
      const cell = cellOf(event);
      if (cell === undefined) return;
      event.stopPropagation();
      // Its first half was on this card, or else on whatever brought up this board.
      const echo = event.detail > 1 && cell === (lastTapped ?? cell);
      // A click that counts no presses comes from a screen reader or from voice control.
      if (event.detail === 0 || !(dragged || byLifting || echo)) tap(cell);
    },
  };
}
