import "./play.css";
import { formatTime } from "@pelman/core";
import {
  createEffect,
  createMemo,
  createSignal,
  type JSX,
  on,
  onCleanup,
  Show,
  untrack,
} from "solid-js";
import { Board } from "../board/board.tsx";
import { Scores, Stat } from "../board/stats.tsx";
import { navigate } from "../route.ts";
import { bestsOf } from "../state/bests.ts";
import { isDaily, kindOf, shapeOf, titleOf } from "../state/boards.ts";
import { narrate } from "../state/narration.ts";
import { tablesOf } from "../state/shelf.ts";
import { shelf } from "../storage.ts";
import { Action } from "../ui/action.tsx";
import { Notices } from "../ui/alert.tsx";
import { downloadTranscript } from "../ui/download.ts";
import { nameTab, Wordmark } from "../ui/page.tsx";
import { ShareDialog } from "../ui/share-dialog.tsx";
import { type Hand, hand, startNextGame } from "./hand.ts";
import { LastGame, Result } from "./result.tsx";

const CLOCK_MS = 200;

/** The game in hand, filling the window. */
export function PlayPage(): JSX.Element {
  const [sharing, setSharing] = createSignal(false);
  const setup = createMemo(() => hand().table.transcript.setup);
  nameTab(() => titleOf(setup()));
  return (
    <div class="play">
      <header class="play-bar">
        <Wordmark />
        <div class="play-title">
          <h1>{titleOf(setup())}</h1>
          <p class="muted">
            <span>{shapeOf(setup())} · </span>
            {isDaily(setup()) ? setup().seed.slice(-10) : `seed ${setup().seed}`}
          </p>
        </div>
        <div class="play-actions">
          <Action icon="share" label="Share" onClick={() => setSharing(true)} />
          <Action
            icon="download"
            label="Download"
            onClick={() => downloadTranscript(hand().table.transcript)}
          />
          <Action icon="redeal" label="New game" onClick={startNextGame} />
          <Action icon="menu" label="Menu" class="" onClick={() => navigate("#/menu")} />
        </div>
      </header>
      <main>
        <Notices />
        <Show when={hand()} keyed>
          {(game) => <Felt hand={game} paused={sharing()} />}
        </Show>
      </main>
      <Show when={sharing()}>
        <ShareDialog transcript={hand().table.transcript} onClose={() => setSharing(false)} />
      </Show>
    </div>
  );
}

function Felt(props: { hand: Hand; paused: boolean }): JSX.Element {
  const { play, looks, botPick, table, slot } = props.hand;
  const game = untrack(play);
  const { setup } = table.transcript;
  const alone = setup.players.length < 2;
  const others = shelf.list().filter((other) => other.slot.id !== slot.id);
  const best = bestsOf(tablesOf(others)).get(kindOf(setup));

  const [hidden, setHidden] = createSignal(document.hidden);
  const [elapsed, setElapsed] = createSignal(game.elapsed);
  const clock = setInterval(() => setElapsed(game.elapsed), CLOCK_MS);
  const leaving = new AbortController();
  document.addEventListener("visibilitychange", () => setHidden(document.hidden), leaving);
  document.addEventListener("click", skipUnlessControl, leaving);
  createEffect(() => (hidden() || props.paused ? game.pause() : game.resume()));
  onCleanup(() => {
    leaving.abort();
    clearInterval(clock);
    game.pause();
  });

  // The puzzle deals on by itself. A board that was chosen, or a match, waits on its result.
  const dealsOn = setup.deal === "pairs" && alone && !isDaily(setup);
  const over = createMemo(() => play().phase === "over");
  createEffect(on(over, () => over() && dealsOn && startNextGame(), { defer: true }));

  function skipUnlessControl({ target }: Event): void {
    if (!(target as Element).closest("a, button, dialog, [data-cell]")) game.skip();
  }

  return (
    <div class="felt" classList={{ flashing: play().flashing }} data-phase={play().phase}>
      <dl class="stats">
        <Scores players={setup.players} view={play().table.view} />
        <Stat label="Rounds">{play().table.view.rounds}</Stat>
        <Show when={alone}>
          <Stat label="Found">
            {play().table.view.foundCards}
            <small> / {setup.rows * setup.cols}</small>
          </Stat>
        </Show>
        <Stat label="Time">{formatTime(elapsed())}</Stat>
        <Show when={alone && best}>{(record) => <Stat label="Best">{record().rounds}</Stat>}</Show>
      </dl>
      <Board looks={looks} marked={botPick()} onPick={(cell) => game.pick(cell)} focused />
      <Show when={play().table.view.won}>
        <Result hand={props.hand} best={best} />
      </Show>
      <div class="play-foot">
        <p class="caption" role="status">
          {narrate(play())}
        </p>
        <LastGame begun={play().table.view.picks > 0} />
      </div>
    </div>
  );
}
