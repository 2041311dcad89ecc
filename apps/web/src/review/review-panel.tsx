import "./review.css";
import { count, deal, type Transcript } from "@pelman/core";
import {
  formatTenths,
  LABELS,
  type Label,
  progressOf,
  type Review,
  summarise,
  type Tally,
} from "@pelman/strategy";
import { For, type JSX, Show } from "solid-js";
import { playerName } from "../state/narration.ts";
import { ForgottenMap } from "./forgotten-map.tsx";
import { ParChart } from "./par-chart.tsx";

interface ReviewPanelProps {
  readonly review: Review;
  readonly transcript: Transcript;
  /** The round on the board. */
  readonly round: number;
}

/** How well a game was played: its figures, its pace against par, and what was forgotten. */
export function ReviewPanel(props: ReviewPanelProps): JSX.Element {
  const { review, transcript } = props;
  // The summary opens with the result, and a suspicious game adds its odds at the end.
  const [result, ...rest] = summarise(review);
  const odds = rest.slice(summarise({ ...review, suspicious: false }).length - 1);
  const labels = (Object.keys(LABELS) as Label[]).filter(
    (label) => label !== "tactic" || review.players.length > 0,
  );
  return (
    <>
      <section class="stack">
        <div>
          <h2>Against par</h2>
          <p class="muted">
            {result} {review.preview ? "Par ignores the preview." : ""}
          </p>
        </div>
        <ParChart
          points={progressOf({
            setup: transcript.setup,
            board: deal(transcript.setup),
            cells: review.picks.map(({ cell }) => cell),
          })}
          cards={review.rows * review.cols}
          round={props.round}
        />
        <For each={review.players} fallback={<Figures tally={review} />}>
          {(player) => (
            <div>
              <h3>{playerName(player)}</h3>
              <Figures tally={player} />
            </div>
          )}
        </For>
        <Show when={odds.length > 0}>
          <p class="odds">{odds.join(" ")}</p>
        </Show>
      </section>
      <section class="stack">
        <h2>Most forgotten</h2>
        <ForgottenMap review={review} />
      </section>
      <section class="stack">
        <h2>The picks</h2>
        <ul class="legend">
          <For each={labels}>
            {(label) => (
              <li>
                <span class={`tick ${label}`} />
                <span>
                  <strong>{label}</strong> <span class="muted">{LABELS[label]}</span>
                </span>{" "}
                <strong>{review.labels[label]}</strong>
              </li>
            )}
          </For>
        </ul>
      </section>
    </>
  );
}

function Figures({ tally: { recall, luck, labels } }: { tally: Tally }): JSX.Element {
  const rate = recall.chances > 0 ? `${Math.floor((100 * recall.taken) / recall.chances)}%` : "–";
  const picks = Object.values(labels).reduce((a, b) => a + b);
  const figures = [
    ["Recall", rate, `${recall.taken} of ${recall.chances}`],
    ["Slips", labels.slip, `in ${count(picks, "pick")}`],
    ["Lucky", luck.matches, `${formatTenths(luck.expected)} expected`],
  ] as const;
  return (
    <dl class="figures">
      {figures.map(([name, value, note]) => (
        <div>
          <dt>{name}</dt>
          <dd>
            <strong>{value}</strong> <span class="muted">{note}</span>
          </dd>
        </div>
      ))}
    </dl>
  );
}
