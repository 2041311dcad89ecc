import "./play.css";
import { t } from "@lingui/core/macro";
import { formatTime, type View } from "@pelman/core";
import { type Best, isAlone } from "@pelman/strategy";
import {
  createEffect,
  createMemo,
  createSignal,
  type JSX,
  onCleanup,
  Show,
  untrack,
} from "solid-js";
import { Board } from "../board/board.tsx";
import { Scores, Stat } from "../board/stats.tsx";
import { narrate } from "./caption.ts";
import type { LiveGame } from "./live-game.ts";
import { Result } from "./result.tsx";

const CLOCK_MS = 200;

interface FeltProps {
  /** One game for the component's life. */
  readonly game: LiveGame;
  readonly paused?: boolean;
  /** The best on this kind of board, from before this game. */
  readonly best?: Best;
  /** The board was seen before, so the game sets no record. */
  readonly practice?: boolean;
  /** A line above the board. */
  readonly note?: JSX.Element;
  /** What is offered beside the caption until the first pick. */
  readonly beforePlay?: JSX.Element;
  /** The ways on from a win. */
  readonly afterWin: JSX.Element;
}

/** A game in play: its figures, its board, and what has just happened. */
export function Felt(props: FeltProps): JSX.Element {
  const { game } = props;
  const { play, faces } = game;
  const timing = untrack(play);
  const { setup } = game.table.transcript;
  const live = (): View => play().table.view;

  const [hidden, setHidden] = createSignal(document.hidden);
  const [elapsed, setElapsed] = createSignal(timing.elapsed);
  const clock = setInterval(() => setElapsed(timing.elapsed), CLOCK_MS);
  const leaving = new AbortController();
  document.addEventListener("visibilitychange", () => setHidden(document.hidden), leaving);
  document.addEventListener("click", skipUnlessControl, leaving);
  createEffect(() =>
    hidden() || props.paused || faces().status === "loading" ? stop() : timing.resume(),
  );
  onCleanup(() => {
    leaving.abort();
    clearInterval(clock);
    stop();
  });

  function stop(): void {
    timing.pause();
    untrack(faces).sound();
  }

  function skipUnlessControl({ target }: Event): void {
    if (!(target as Element).closest("a, button, dialog, [data-cell]")) timing.skip();
  }

  const heard = createMemo(() => narrate(play(), faces().nameAt));
  const read = createMemo(() => narrate(play(), faces().captionAt));

  return (
    <div
      class="felt"
      classList={{ flashing: play().flashing }}
      data-phase={play().phase}
      aria-busy={faces().status === "loading"}
    >
      <div class="felt-head">
        <dl class="stats">
          <Scores players={setup.players} view={live()} />
          <Stat label={t`Rounds`}>{live().rounds}</Stat>
          <Show when={setup.players.length < 2}>
            <Stat label={t({ message: "Found", comment: "Above a count of cards" })}>
              {live().foundCards}
              <small> / {setup.rows * setup.cols}</small>
            </Stat>
          </Show>
          <Show when={timing.timed}>
            <Stat label={t`Time`}>{formatTime(elapsed())}</Stat>
          </Show>
          <Show when={isAlone(setup) && props.best}>
            {(best) => (
              <Stat label={t({ message: "Best", comment: "The fewest rounds so far" })}>
                {best().rounds}
              </Stat>
            )}
          </Show>
        </dl>
        <p class="felt-note">{props.note}</p>
      </div>
      <Board
        looks={game.looks}
        faces={faces()}
        marked={game.botPick()}
        focused={game.cursor}
        onFocus={(cell) => {
          game.cursor = cell;
        }}
        onPick={(cell) => game.choose(cell)}
      />
      <div class="play-foot">
        <p class={live().won || heard() !== read() ? "visually-hidden" : "caption"} role="status">
          {heard()}
        </p>
        <Show when={heard() !== read()}>
          <p class="caption" aria-hidden="true">
            {read()}
          </p>
        </Show>
        <Show when={live().picks === 0}>{props.beforePlay}</Show>
        <Show when={live().won}>
          <Result table={game.table} best={props.practice ? undefined : props.best}>
            {props.afterWin}
          </Result>
        </Show>
      </div>
    </div>
  );
}
