import "./thumbnail.css";
import type { Cell, Size } from "@pelman/core";
import type { JSX } from "solid-js";

/** A board in small: white for the cards still covered. It shows no symbols. */
export function Thumbnail(props: { size: Size; isFound?: (cell: Cell) => boolean }): JSX.Element {
  const squares = (found: boolean): string => {
    const { rows, cols } = props.size;
    const square = (cell: Cell): string =>
      (props.isFound?.(cell) ?? false) === found
        ? `M${(cell % cols) + 0.22} ${Math.floor(cell / cols) + 0.22}h.56v.56h-.56z`
        : "";
    return Array.from({ length: rows * cols }, (_, cell) => square(cell)).join("");
  };
  return (
    <svg class="thumbnail" viewBox={`0 0 ${props.size.cols} ${props.size.rows}`} aria-hidden="true">
      <path d={squares(false)} />
      <path d={squares(true)} class="found" />
    </svg>
  );
}
