import "./timeline.css";
import { t } from "@lingui/core/macro";
import type { Label } from "@pelman/strategy";
import { createEffect, createMemo, createSelector, For, type JSX, Show } from "solid-js";
import { type CardName, type Commentary, explain, nameLabel } from "./commentary.ts";

/** A long game's timeline holds this many picks at a time, around the one on the board. */
const STRETCH = 300;

interface TimelineProps {
  /** One game's, for the component's life. */
  readonly commentary: Commentary;
  readonly nameOf: CardName;
  /** The index of the pick on the board; -1 before the first. */
  readonly reached: number;
  readonly onSeek: (pick: number) => void;
}

/** A mark for each pick, whose shape and colour give its label, as one tab stop; and a way to the next slip. */
export function Timeline(props: TimelineProps): JSX.Element {
  const { review, slips } = props.commentary;
  const last = review.picks.length - 1;
  const stop = createMemo(() => Math.max(props.reached, 0));
  const start = createMemo(() => stop() - (stop() % STRETCH));
  const shown = createMemo(() =>
    Array.from({ length: Math.min(STRETCH, last + 1 - start()) }, (_, index) => start() + index),
  );
  const isCurrent = createSelector(() => props.reached);
  const isStop = createSelector(stop);
  let strip!: HTMLDivElement;
  const tickAtStop = (): HTMLElement => strip.children[stop() - start()] as HTMLElement;

  createEffect(() => {
    const { offsetLeft, offsetWidth } = tickAtStop();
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

  function tick(index: number): JSX.Element {
    const label = review.picks.at(index)?.label as Label;
    const describe = (pick: number, kind: string): string => t`Pick ${pick}: ${kind}`;
    return (
      <button
        type="button"
        class={`tick ${label}`}
        aria-label={describe(index + 1, nameLabel(label))}
        aria-current={isCurrent(index) ? "step" : undefined}
        title={explain(review, index, props.nameOf)}
        tabindex={isStop(index) ? 0 : -1}
        onClick={() => props.onSeek(index)}
      />
    );
  }

  // After the last slip comes the first, which is what a review that opens at the end needs.
  const nextSlip = (): number => slips.find((slip) => slip > props.reached) ?? (slips[0] as number);
  return (
    <>
      <div
        ref={strip}
        class="timeline"
        dir="ltr"
        role="toolbar"
        aria-label={t`Timeline`}
        onKeyDown={onKeyDown}
      >
        <For each={shown()}>{tick}</For>
      </div>
      <Show when={slips.length > 0}>
        <button type="button" class="button" onClick={() => props.onSeek(nextSlip())}>
          {t`Next slip`}
        </button>
      </Show>
    </>
  );
}
