import "./games.css";
import { t } from "@lingui/core/macro";
import { firstTries, isAlone } from "@pelman/strategy";
import { createMemo, createSignal, For, type JSX, Show } from "solid-js";
import { Thumbnail } from "../board/thumbnail.tsx";
import { forgetGame } from "../play/hand.ts";
import { shelf } from "../storage/browser.ts";
import type { Shelved } from "../storage/shelf.ts";
import { Page } from "../ui/page.tsx";
import { GameRow } from "./game-row.tsx";
import { Bests, DailyResults } from "./records.tsx";

const PAGE_SIZE = 30;

/** Past games, and the personal bests and daily results among them. */
export default function GamesPage(): JSX.Element {
  const games = shelf.list();
  /** Each deleted game, with what takes it back in hand. */
  const [deleted, setDeleted] = createSignal<ReadonlyMap<Shelved, () => void>>(new Map());
  const [shown, setShown] = createSignal(PAGE_SIZE);
  const attempts = createMemo(() => shelf.attempts(games.filter((game) => !deleted().has(game))));
  const practice = createMemo(() => {
    const counted = new Set(firstTries(attempts()));
    const repeats = attempts().filter(
      (one) => !counted.has(one) && isAlone(one.table.transcript.setup),
    );
    return new Set(repeats.map(({ slot }) => slot.id));
  });
  let list: HTMLOListElement | undefined;

  function remove(game: Shelved): void {
    const takeBack = forgetGame(game.slot.id);
    shelf.remove(game.slot);
    setDeleted(new Map(deleted()).set(game, takeBack));
  }

  function undo(game: Shelved): void {
    shelf.putBack(game.slot);
    deleted().get(game)?.();
    setDeleted(new Map([...deleted()].filter(([other]) => other !== game)));
  }

  function showOlder(): void {
    const first = setShown(shown() + PAGE_SIZE) - PAGE_SIZE;
    list?.children[first]?.querySelector<HTMLElement>(".button")?.focus();
  }

  return (
    <Page title={t`Games`} lead={t`Every game is kept in this browser, finished or not.`}>
      <Show when={games.length > 0} fallback={<NoGames />}>
        <div class="games">
          <div class="stack records">
            <Bests attempts={attempts()} />
            <DailyResults attempts={attempts()} />
          </div>
          <section class="panel stack">
            <h2>{t`Past games`}</h2>
            <ol ref={list} class="game-list">
              <For each={games.slice(0, shown())}>
                {(game) => (
                  <GameRow
                    game={game}
                    deleted={deleted().has(game)}
                    practice={practice().has(game.slot.id)}
                    onDelete={() => remove(game)}
                    onUndo={() => undo(game)}
                  />
                )}
              </For>
            </ol>
            <Show when={games.length > shown()}>
              <button type="button" class="button" onClick={showOlder}>
                {t`Show older games`}
              </button>
            </Show>
          </section>
        </div>
      </Show>
    </Page>
  );
}

function NoGames(): JSX.Element {
  return (
    <section class="panel empty">
      <Thumbnail size={{ rows: 3, cols: 3 }} />
      <h2>{t`No games yet`}</h2>
      <p class="muted">{t`From its first pick a game is here to resume, replay or download.`}</p>
      <a class="button primary" href="#/">
        {t`Turn a card`}
      </a>
    </section>
  );
}
