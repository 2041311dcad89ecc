import "./picture.css";
import { type Picture, PUZZLE_COLOURS, pictureOf } from "@pelman/core";
import { type JSX, Show } from "solid-js";
import { Lettering } from "./lettering.tsx";
import { markOf } from "./names.ts";

const SHAPES: Readonly<Record<Picture["shape"], string>> = {
  donut: "M20 8a12 12 0 1 0 0 24 12 12 0 0 0 0-24m0 6.5a5.5 5.5 0 1 1 0 11 5.5 5.5 0 0 1 0-11",
  square: "M10 10h20v20H10z",
  diamond: "m20 7 13 13-13 13L7 20z",
  lines: "M9 15l6-6h5.5L9 20.5zM9 28 28 9h3v3L12 31H9zM19.5 31 31 19.5V25l-6 6z",
  oval: "M7 20a13 8 0 1 0 26 0 13 8 0 0 0-26 0",
};

/** A card's symbol: one of the puzzle's pictures, or else its text, sized to fit. */
export function SymbolArt(props: { symbol: string }): JSX.Element {
  return (
    <Show when={pictureOf(props.symbol)} fallback={<Lettering text={props.symbol} />}>
      {(picture) => (
        <svg class="picture" viewBox="0 0 40 40" aria-hidden="true">
          <path d={SHAPES[picture().shape]} color={PUZZLE_COLOURS[picture().colour]} />
          <g class="colour-mark">
            <circle cx="31" cy="31" r="8" />
            <text x="31" y="35.3">
              {markOf(picture().colour)}
            </text>
          </g>
        </svg>
      )}
    </Show>
  );
}
