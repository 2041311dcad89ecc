import { t } from "@lingui/core/macro";
import { formatTime } from "@pelman/core";
import {
  createEffect,
  createMemo,
  type JSX,
  on,
  onCleanup,
  type ParentProps,
  Show,
} from "solid-js";
import { Board } from "../../board/board.tsx";
import { Scores, Stat } from "../../board/stats.tsx";
import { explain, nameLabel } from "../../review/commentary.ts";
import { Timeline } from "../../review/timeline.tsx";
import { Sentence } from "../findings/sentence.tsx";
import { describeFrame } from "./captions.ts";
import type { Player } from "./player.ts";
import { Transport } from "./transport.tsx";
import { isReviewed, type Viewing } from "./viewing.ts";

/** One game on the felt: its figures, its board, what the pick did, and the controls. */
export function Stage({ viewing, player }: { viewing: Viewing; player: Player }): JSX.Element {
  const { faces, commentary, nameOf } = viewing;
  const { playback, frame, looks } = player;
  const { replay } = playback();
  const pickAt = (index?: number) =>
    index === undefined || index < 0 ? undefined : commentary()?.review.picks.at(index);
  const pick = createMemo(() => (frame().refused ? undefined : pickAt(frame().picks - 1)));

  function describe(): string {
    const review = pick() && commentary()?.review;
    return review ? explain(review, frame().picks - 1, nameOf) : describeFrame(frame(), nameOf);
  }

  function badge(): string | undefined {
    const label = pick()?.label;
    return frame().refused
      ? t({ message: "refused", context: "label of a pick" })
      : label && nameLabel(label);
  }

  const picked = createMemo(() => frame().picked);
  createEffect(on(picked, (cell) => faces().sound(cell), { defer: true }));
  onCleanup(() => faces().sound());

  return (
    <div class="felt" style={{ "--shape": replay.rows / replay.cols }}>
      <dl class="stats">
        <Scores players={replay.setup?.players ?? []} view={frame()} />
        <Stat label={t({ message: "Pick", context: "one turning of a card" })}>
          <bdi dir="ltr">
            {frame().picks}
            <small> / {replay.picks}</small>
          </bdi>
        </Stat>
        <Stat label={t`Round`}>{frame().rounds}</Stat>
        <Show when={replay.timed && frame().scores.length < 2}>
          <Stat label={t`Time`}>{formatTime(frame().t)}</Stat>
        </Show>
      </dl>
      <Board
        looks={looks}
        faces={faces()}
        marked={picked()}
        hinted={pickAt(pick()?.passedOver)?.cell}
      />
      <div class="commentary" role="status" aria-live={playback().playing ? "off" : "polite"}>
        <Show
          when={frame().findings[0]}
          fallback={
            <Caption label={badge()} tone={pick()?.label ?? "explore"}>
              {describe()}
            </Caption>
          }
        >
          {(finding) => (
            <div lang="en" dir="ltr">
              <Caption label={finding().rule} tone="slip">
                <Sentence text={finding().message} />
              </Caption>
            </div>
          )}
        </Show>
      </div>
      <Show when={isReviewed(replay)}>
        <div class="timeline-row">
          <Show when={commentary()} keyed>
            {(ready) => (
              <Timeline
                commentary={ready}
                nameOf={nameOf}
                reached={frame().picks - 1}
                onSeek={viewing.showPick}
              />
            )}
          </Show>
        </div>
      </Show>
      <Transport playback={playback()} />
    </div>
  );
}

function Caption(props: ParentProps<{ label?: string; tone: string }>): JSX.Element {
  return (
    <p class="caption">
      <Show when={props.label}>
        <span class={`badge ${props.tone}`}>{props.label}</span>
      </Show>{" "}
      {props.children}
    </p>
  );
}
