import { formatTime } from "@pelman/core";
import { explainPick } from "@pelman/strategy";
import type { Replay } from "@pelman/verifier";
import { createEffect, createMemo, type JSX, on, Show } from "solid-js";
import { Board } from "../board/board.tsx";
import { Scores, Stat } from "../board/stats.tsx";
import { ReviewPanel } from "../review/review-panel.tsx";
import { Timeline } from "../review/timeline.tsx";
import { commentaryOn } from "../state/commentary.ts";
import { createPlayer } from "./player.ts";
import { Sentence } from "./sentence.tsx";
import { Transport } from "./transport.tsx";

interface ViewerProps {
  /** One game for the component's life. */
  readonly replay: Replay;
  /** The frame to go to, each time that this is set. */
  readonly cue: { readonly frame: number };
  /** What goes beside the board, above the review. */
  readonly aside: (frameIndex: () => number) => JSX.Element;
}

/** One game of a recording: its board at any pick, and its review if it was legal. */
export function Viewer(props: ViewerProps): JSX.Element {
  const { replay } = props;
  const commentary = commentaryOn(replay);
  const { review, frames = [] } = commentary ?? {};

  const { playback, frame, looks } = createPlayer(replay);
  const player = playback();
  createEffect(
    on(
      () => props.cue,
      (cue) => player.seek(cue.frame),
    ),
  );

  const index = (): number => playback().index;
  /** The index of the last reviewed pick up to this frame, or -1. */
  const reached = createMemo(() => frames.findLastIndex((at) => at <= index()));
  const pick = createMemo(() =>
    frames[reached()] === index() ? review?.picks[reached()] : undefined,
  );

  return (
    <div class="viewer">
      <div class="felt" style={{ "--shape": replay.rows / replay.cols }}>
        <dl class="stats">
          <Scores players={replay.transcript?.setup.players ?? []} view={frame()} />
          <Stat label="Pick">
            {index()}
            <small> / {player.lastIndex}</small>
          </Stat>
          <Stat label="Round">{frame().rounds}</Stat>
          <Show when={replay.transcript?.picks[0]?.t !== undefined && frame().scores.length < 2}>
            <Stat label="Time">{formatTime(frame().t)}</Stat>
          </Show>
        </dl>
        <Board
          looks={looks}
          marked={frame().picked}
          hinted={review?.picks[pick()?.passedOver ?? -1]?.cell}
        />
        <div class="commentary" role="status" aria-live={playback().playing ? "off" : "polite"}>
          <Show
            when={frame().findings[0]}
            fallback={
              <Caption
                label={pick()?.label}
                text={review && pick() ? explainPick(review, reached()) : frame().caption}
              />
            }
          >
            {(finding) => <Caption label={finding().rule} tone="fault" text={finding().message} />}
          </Show>
        </div>
        {review && (
          <Timeline
            review={review}
            reached={reached()}
            onSeek={(to) => player.seek(frames[to] ?? 0)}
          />
        )}
        <Transport playback={playback()} />
      </div>
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls, so keys must reach it */}
      <section class="panel beside-board" aria-label="Findings and review" tabindex="0">
        {props.aside(index)}
        {commentary && <ReviewPanel {...commentary} round={frame().rounds} />}
      </section>
    </div>
  );
}

function Caption(props: { label?: string; tone?: "fault"; text: string }): JSX.Element {
  return (
    <p class="caption">
      <Show when={props.label}>
        <span class={`badge ${props.tone ?? props.label}`}>{props.label}</span>
      </Show>{" "}
      <Sentence text={props.text} />
    </p>
  );
}
