import "./review.css";
import { plural, t } from "@lingui/core/macro";
import {
  formatOdds,
  type Label,
  type PackedReview,
  recallRate,
  reopenings,
  resultOf,
  SUSPICIOUS_RATIO,
  type Tally,
} from "@pelman/strategy";
import { For, type JSX, Show } from "solid-js";
import type { Faces } from "../board/faces.tsx";
import { playerName } from "../games/scores.ts";
import { isolate } from "../language/direction.ts";
import { language } from "../language/i18n.ts";
import { type CardName, type Commentary, figure, nameLabel } from "./commentary.ts";
import { ForgottenMap } from "./forgotten-map.tsx";
import { MissedGroups } from "./missed-groups.tsx";
import { ParChart } from "./par-chart.tsx";
import { SlipList } from "./slip-list.tsx";

interface ReviewPanelProps {
  /** One game's, for the component's life. */
  readonly commentary: Commentary;
  readonly faces: Faces;
  readonly nameOf: CardName;
  /** The round, and the index of the pick, on the board. */
  readonly round: number;
  readonly reached: number;
  readonly onSeek: (pick: number) => void;
}

/** How well a game was played: its result, what there is to learn, its pace against par, and its slips. */
export function ReviewPanel(props: ReviewPanelProps): JSX.Element {
  const { commentary } = props;
  const { review, play, slips, progress } = commentary;
  const { setup } = play;
  const labels = (Object.keys(review.labels) as Label[]).filter(
    (label) => label !== "tactic" || review.players.length > 0,
  );
  return (
    <>
      <section class="stack">
        <div>
          <h2>{headline(review)}</h2>
          <p class="muted">{comparePar(review)}</p>
        </div>
        <For each={review.players} fallback={<Figures tally={review} />}>
          {(player) => (
            <div>
              <h3>
                <bdi>{playerName(player)}</bdi>
              </h3>
              <Figures tally={player} />
            </div>
          )}
        </For>
        <Show when={review.suspicious}>
          <p class="note warn">{describeOdds(review)}</p>
        </Show>
      </section>
      {setup?.deal === "pairs" && (
        <MissedGroups commentary={commentary} setup={setup} faces={props.faces} />
      )}
      <section class="stack">
        <h2>{t`Against par`}</h2>
        <ParChart points={progress} cards={review.rows * review.cols} round={props.round} />
        <p class="muted">{assumptions(commentary).join(" ")}</p>
      </section>
      <Show when={slips.length > 0}>
        <section class="stack">
          <h2>{t`Slips`}</h2>
          <SlipList
            commentary={commentary}
            nameOf={props.nameOf}
            reached={props.reached}
            onSeek={props.onSeek}
          />
        </section>
        <section class="stack">
          <h2>{t`Most forgotten`}</h2>
          <ForgottenMap review={review} faces={props.faces} />
        </section>
      </Show>
      <section class="stack">
        <h2>{t`The picks`}</h2>
        <ul class="legend">
          <For each={labels}>
            {(label) => (
              <li>
                <span class={`tick ${label}`} />
                <span>
                  <strong>{nameLabel(label)}</strong>{" "}
                  <span class="muted">{describeLabel(label, review)}</span>
                </span>{" "}
                <strong>{figure(review.labels[label])}</strong>
              </li>
            )}
          </For>
        </ul>
      </section>
    </>
  );
}

function Figures({ tally }: { tally: Tally }): JSX.Element {
  const { labels, luck } = tally;
  const { taken, chances } = tally.recall;
  const rate = recallRate(tally);
  const picks = Object.values(labels).reduce((a, b) => a + b);
  const figures = (): string[][] => {
    const expected = figure(luck.expected);
    return [
      [
        t({
          message: "Recall",
          comment: "The share of chances to turn a card seen before that were taken",
        }),
        rate === undefined ? "–" : (rate / 100).toLocaleString(language(), { style: "percent" }),
        t`${taken} of ${chances}`,
      ],
      [t`Slips`, figure(labels.slip), plural(picks, { one: "in # pick", other: "in # picks" })],
      [
        t({ message: "Lucky", comment: "A count of lucky matches" }),
        figure(luck.matches),
        t`${expected} expected`,
      ],
    ];
  };
  return (
    <dl class="figures">
      {figures().map(([name, value, note]) => (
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

function headline(review: PackedReview): string {
  const { rounds } = review;
  const result = resultOf(review);
  switch (result.kind) {
    case "unfinished":
      return plural(rounds, {
        one: "Unfinished after # round",
        other: "Unfinished after # rounds",
      });
    case "cleared":
      return plural(rounds, { one: "Won in # round", other: "Won in # rounds" });
    case "decided": {
      const winner = isolate(playerName(result.winner));
      const [higher, lower] = [result.winner.score, result.loser.score];
      return t`${winner} won, ${higher} to ${lower}`;
    }
    case "drawn": {
      const { score } = result;
      return t`A draw, at ${score} each`;
    }
  }
}

function comparePar(review: PackedReview): string {
  const { rounds, foundCards: found } = review;
  const cards = review.rows * review.cols;
  const par = figure(review.par.rounds);
  const result = resultOf(review);
  if (result.kind === "unfinished") return t`Cards found: ${found} of ${cards}. Par is ${par}.`;
  if (result.kind !== "cleared") {
    return t`It took ${plural(rounds, { one: "# round", other: "# rounds" })}. Par for one player is ${par}.`;
  }
  const gap = figure(Math.abs(result.overPar));
  if (result.overPar === 0) return t`That is level with the par of ${par}.`;
  return result.overPar > 0
    ? t`That is ${gap} over the par of ${par}.`
    : t`That is ${gap} under the par of ${par}.`;
}

function assumptions({ review, play: { setup } }: Commentary): string[] {
  const hasBot = setup?.players.some(({ bot }) => bot !== undefined);
  return [
    t`Par is the rounds that a perfect memory needs on average, playing alone.`,
    !review.par.exact && t`For this board it is an estimate.`,
    review.preview && t`It ignores the preview.`,
    setup?.deck && t`Par and the labels assume that you know which cards go together.`,
    setup?.deck &&
      hasBot &&
      t`The computer always knows that, and only has to remember where they are.`,
  ].filter((sentence) => typeof sentence === "string");
}

function describeOdds(review: PackedReview): string {
  const odds = formatOdds(review, figure);
  const games = figure(SUSPICIOUS_RATIO);
  return t`Unusual luck: these picks are about ${odds} times likelier if cards were known. Chance is flagged in at most 1 game in ${games}. Was this board played before?`;
}

function describeLabel(label: Label, tally: Tally): string {
  switch (label) {
    case "explore":
      return t`turned a card not seen before`;
    case "recall": {
      const [matched, began] = [tally.recall.taken, reopenings(tally)];
      return t`went back to a seen card: ${matched} to match, and ${began} to begin a round`;
    }
    case "lucky":
      return t`matched with a card not seen before`;
    case "slip":
      return t`passed over a seen match, or turned a card known not to match`;
    case "tactic":
      return t`turned a known card, which shows the opponent nothing new`;
  }
}
