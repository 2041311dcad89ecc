import { count, positionOf } from "@pelman/core";
import type { ForgottenCard, Review } from "@pelman/strategy";
import { For, type JSX, Show } from "solid-js";
import { SymbolArt } from "../board/picture.tsx";
import { nameOf } from "../state/narration.ts";

const CARDS_TO_NAME = 3;

/** The board, with each card the redder the more often it was forgotten; and the worst by name. */
export function ForgottenMap({ review }: { review: Review }): JSX.Element {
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
  return (
    <Show
      when={forgotten.length > 0}
      fallback={<p class="muted">None: no seen card slipped by.</p>}
    >
      <svg
        class="map"
        viewBox={`0 0 ${cols * 10} ${rows * 10}`}
        role="img"
        aria-label={`Map of the board, with slips on ${count(forgotten.length, "card")}`}
      >
        {Array.from({ length: rows * cols }, (_, cell) => square(cell))}
      </svg>
      <ol class="forgotten">
        <For each={forgotten.slice(0, CARDS_TO_NAME)}>
          {(card) => <Forgotten card={card} review={review} />}
        </For>
      </ol>
    </Show>
  );
}

function Forgotten({ card, review }: { card: ForgottenCard; review: Review }): JSX.Element {
  const { row, col } = positionOf(review, card.cell);
  return (
    <li>
      <span class="chip">
        <SymbolArt symbol={card.symbol} />
      </span>
      <span>
        {nameOf(card.symbol)}{" "}
        <span class="muted">
          row {row}, column {col}
        </span>
      </span>{" "}
      <strong>{count(card.times, "slip")}</strong>
    </li>
  );
}
