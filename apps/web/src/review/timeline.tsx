import "./timeline.css";
import { explainPick, type Review } from "@pelman/strategy";
import { createEffect, createMemo, createSelector, For, type JSX } from "solid-js";

/** A long game's timeline holds this many picks at a time, around the one on the board. */
const STRETCH = 600;

interface TimelineProps {
  readonly review: Review;
  /** The index of the pick on the board; -1 before the first. */
  readonly reached: number;
  readonly onSeek: (pick: number) => void;
}

/** A mark for each pick, whose shape and colour give its label. It is one tab stop. */
export function Timeline(props: TimelineProps): JSX.Element {
  const { review } = props;
  const last = review.picks.length - 1;
  const stop = createMemo(() => Math.max(props.reached, 0));
  const start = createMemo(() => stop() - (stop() % STRETCH));
  const shown = createMemo(() =>
    review.picks.slice(start(), start() + STRETCH).map((_, index) => start() + index),
  );
  const isCurrent = createSelector(() => props.reached);
  const isStop = createSelector(stop);
  let strip: HTMLDivElement | undefined;
  const tickAtStop = (): HTMLElement => strip?.children[stop() - start()] as HTMLElement;

  createEffect(() => {
    const { offsetLeft, offsetWidth } = tickAtStop();
    if (!strip) return;
    const left = offsetLeft - strip.scrollLeft;
    const inSight = left >= 0 && left + offsetWidth <= strip.clientWidth;
    if (!inSight) strip.scrollLeft = offsetLeft - strip.clientWidth / 2;
  });

  function onKeyDown(event: KeyboardEvent): void {
    const { reached } = props;
    const targets = { ArrowLeft: reached - 1, ArrowRight: reached + 1, Home: 0, End: last };
    const target = targets[event.key as keyof typeof targets];
    if (target === undefined || event.altKey) return;
    event.preventDefault();
    props.onSeek(Math.min(Math.max(target, 0), last));
    tickAtStop().focus({ preventScroll: true });
  }

  return (
    <div ref={strip} class="timeline" role="toolbar" aria-label="Timeline" onKeyDown={onKeyDown}>
      <For each={shown()}>
        {(pick) => (
          <button
            type="button"
            class={`tick ${review.picks[pick]?.label}`}
            aria-label={`Pick ${pick + 1}: ${review.picks[pick]?.label}`}
            aria-current={isCurrent(pick) ? "step" : undefined}
            title={explainPick(review, pick)}
            tabindex={isStop(pick) ? 0 : -1}
            onClick={() => props.onSeek(pick)}
          />
        )}
      </For>
    </div>
  );
}
