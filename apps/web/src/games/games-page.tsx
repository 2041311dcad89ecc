import "./games.css";
import { formatTime } from "@pelman/core";
import { type Best, bestsOf } from "@pelman/strategy";
import { createMemo, createSignal, For, type JSX, Show } from "solid-js";
import { Thumbnail } from "../board/thumbnail.tsx";
import { forgetGame } from "../play/hand.ts";
import { kindOf, titleOf } from "../state/boards.ts";
import type { Shelved } from "../state/shelf.ts";
import { shelf } from "../storage.ts";
import { Page } from "../ui/page.tsx";
import { GameRow } from "./game-row.tsx";

const PAGE_SIZE = 30;

/** Past games, and the personal bests among them. */
export default function GamesPage(): JSX.Element {
  const games = shelf.list();
  const [deleted, setDeleted] = createSignal<readonly Shelved[]>([]);
  const [shown, setShown] = createSignal(PAGE_SIZE);
  const bests = createMemo(() => [
    ...bestsOf(shelf.attempts(games.filter((game) => !deleted().includes(game)))).values(),
  ]);

  function remove(game: Shelved): void {
    shelf.remove(game.slot);
    forgetGame(game.slot.id);
    setDeleted([...deleted(), game]);
  }

  function undo(game: Shelved): void {
    shelf.putBack(game.slot);
    setDeleted(deleted().filter((other) => other !== game));
  }

  return (
    <Page title="Games" lead="Every game is kept in this browser, finished or not.">
      <Show when={games.length > 0} fallback={<NoGames />}>
        <div class="games">
          <section class="panel stack">
            <h2>Past games</h2>
            <ol class="game-list">
              <For each={games.slice(0, shown())}>
                {(game) => (
                  <GameRow
                    game={game}
                    deleted={deleted().includes(game)}
                    onDelete={() => remove(game)}
                    onUndo={() => undo(game)}
                  />
                )}
              </For>
            </ol>
            <Show when={games.length > shown()}>
              <button type="button" class="button" onClick={() => setShown(shown() + PAGE_SIZE)}>
                Show older games
              </button>
            </Show>
          </section>
          <Bests bests={bests()} />
        </div>
      </Show>
    </Page>
  );
}

function Bests(props: { bests: readonly Best[] }): JSX.Element {
  const none = <p class="muted">Clear a board on your own to set the first.</p>;
  return (
    <section class="panel stack">
      <h2>Personal bests</h2>
      <Show when={props.bests.length > 0} fallback={none}>
        <table class="data-table bests">
          <thead>
            <tr>
              <th scope="col">Board</th>
              <th scope="col" class="number">
                Rounds
              </th>
              <th scope="col" class="number">
                Time
              </th>
            </tr>
          </thead>
          <tbody>
            <For each={props.bests}>
              {(best) => (
                <tr>
                  <th scope="row">
                    {kindOf(best.setup)}{" "}
                    <span class="muted">{titleOf({ ...best.setup, seed: "" })}</span>
                  </th>
                  <td class="number">{best.rounds}</td>
                  <td class="number">{formatTime(best.ms)}</td>
                </tr>
              )}
            </For>
          </tbody>
        </table>
      </Show>
    </section>
  );
}

function NoGames(): JSX.Element {
  return (
    <section class="panel empty">
      <Thumbnail size={{ rows: 3, cols: 3 }} />
      <h2>No games yet</h2>
      <p class="muted">From its first pick a game is here to resume, replay or download.</p>
      <a class="button primary" href="#/">
        Turn a card
      </a>
    </section>
  );
}
