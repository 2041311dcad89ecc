import { plural, t } from "@lingui/core/macro";
import { positionOf } from "@pelman/core";
import type { ForgottenCard, PackedReview } from "@pelman/strategy";
import { For, type JSX, Show } from "solid-js";
import type { Faces } from "../board/faces.tsx";

const CARDS_TO_NAME = 3;

/** The board, with each card the redder the more often it was forgotten; and the worst by name. */
export function ForgottenMap(props: { review: PackedReview; faces: Faces }): JSX.Element {
  const { review } = props;
  const { rows, cols, forgotten } = review;
  const most = forgotten[0]?.times ?? 1;
  const times = new Map(forgotten.map((card) => [card.cell, card.times]));
  const square = (cell: number): JSX.Element => {
    const { row, col } = positionOf(review, cell);
    const slips = times.get(cell) ?? 0;
    return (
      <g
        transform={`translate(${col * 10 - 10} ${row * 10 - 10})`}
        style={{ "--heat": slips / most }}
      >
        <rect x="0.6" y="0.6" width="8.8" height="8.8" rx="1.6" classList={{ warm: slips > 0 }} />
        <Show when={slips}>
          <text x="5" y="6.9">
            {slips}
          </text>
        </Show>
      </g>
    );
  };

  function named({ cell, symbol, times: slips }: ForgottenCard): JSX.Element {
    const { row, col } = positionOf(review, cell);
    return (
      <li>
        <span class="chip">{props.faces.draw(cell, symbol)}</span>
        <span>
          <bdi>{props.faces.nameAt(cell, symbol)}</bdi>{" "}
          <span class="muted">{t`row ${row}, column ${col}`}</span>
        </span>{" "}
        <strong>{plural(slips, { one: "# slip", other: "# slips" })}</strong>
      </li>
    );
  }

  const cards = forgotten.length;
  return (
    <>
      <svg
        class="map"
        viewBox={`0 0 ${cols * 10} ${rows * 10}`}
        role="img"
        aria-label={t`Map of the board, with slips on ${plural(cards, { one: "# card", other: "# cards" })}`}
      >
        {Array.from({ length: rows * cols }, (_, cell) => square(cell))}
      </svg>
      <ol class="forgotten">
        <For each={forgotten.slice(0, CARDS_TO_NAME)}>{named}</For>
      </ol>
    </>
  );
}
