import "./menu.css";
import { plural, t } from "@lingui/core/macro";
import type { Table } from "@pelman/core";
import { dailyBoard, dayOf, isAlone, resultOn } from "@pelman/strategy";
import { type JSX, type ParentProps, Show } from "solid-js";
import { Thumbnail } from "../board/thumbnail.tsx";
import { sendOn } from "../files/arrivals.ts";
import { acceptDrops } from "../files/drops.ts";
import { scoreOf } from "../games/scores.ts";
import { shapeOf, titleOf } from "../games/titles.ts";
import { language } from "../language/i18n.ts";
import { hand, resumeGame, startGame } from "../play/hand.ts";
import { navigate, route, toggleMenu } from "../route.ts";
import { settings } from "../settings/in-force.ts";
import { shelf } from "../storage/browser.ts";
import { Action } from "../ui/action.tsx";
import { Page } from "../ui/page.tsx";
import { Guide } from "./guide.tsx";
import { NewGameForm } from "./new-game-form.tsx";

/** Where Esc leads: the game in hand, the daily board, the form for a new game, and the other doors. */
export default function MenuPage(): JSX.Element {
  // The screen beneath would take them otherwise.
  acceptDrops(sendOn);
  const back = (
    <Show when={route().screen !== ""}>
      <Action icon="back" label={t`Back`} class="" onClick={toggleMenu} />
    </Show>
  );
  return (
    <Page title={t`Menu`} actions={back}>
      <div class="menu">
        <div class="stack">
          <Show when={hand().table} keyed>
            {(table) => <InHand table={table} />}
          </Show>
          <Daily />
        </div>
        <NewGameForm like={hand().table.transcript.setup} />
        <Guide />
      </div>
    </Page>
  );
}

function InHand({ table }: { table: Table }): JSX.Element {
  const { view } = table;
  const { setup } = table.transcript;
  return (
    <Offer
      title={titleOf(setup)}
      detail={`${shapeOf(setup)} · ${progressOf(table)}`}
      art={<Thumbnail size={view} isFound={(cell) => view.stateAt(cell) === "found"} />}
    >
      <a class="button" href="#/">
        {t`Continue`}
      </a>
    </Offer>
  );
}

function Daily(): JSX.Element {
  const today = new Date();
  const board = dailyBoard(today, settings().preview);
  const attempts = shelf.attempts();
  const result = resultOn(board, attempts);
  const isPractice = result ? result.table.view.won : shelf.isPractice(board, "", attempts);
  // The first try comes before any practice, so that it is the one to be finished.
  const unfinished = attempts.find(({ table: { view, transcript } }) => {
    return !view.won && isAlone(transcript.setup) && dayOf(transcript.setup) === dayOf(board);
  });

  function play(): void {
    // The menu may have been left open past midnight.
    const now = dailyBoard(new Date(), settings().preview);
    if (unfinished && now.seed === board.seed) resumeGame(unfinished.slot.id);
    else startGame(now);
    navigate("#/");
  }
  function detail(): string {
    const [shape, score] = [shapeOf(board), result ? scoreOf(result.table) : ""];
    if (result) return isPractice ? t`Today's result: ${score}.` : progressOf(result.table);
    return isPractice
      ? t`You have seen today's board, so a game on it is only practice.`
      : t`The same ${shape} for everyone today. Your first try counts.`;
  }
  return (
    <Offer
      title={t`Daily board`}
      detail={detail()}
      art={
        <time class="calendar" datetime={dayOf(board)}>
          <span>{today.toLocaleDateString(language(), { month: "short" })}</span> {today.getDate()}
        </time>
      }
    >
      <button type="button" class="button" onClick={play}>
        {isPractice ? t`Practise it` : t`Play today's`}
      </button>
      <Show when={result?.table.view.won}>
        <a class="button quiet" href={`#/review/${result?.slot.id}`}>
          {t`Review`}
        </a>
      </Show>
    </Offer>
  );
}

function Offer(
  props: ParentProps<{ title: string; detail: string; art: JSX.Element }>,
): JSX.Element {
  return (
    <section class="panel offer">
      {props.art}
      <div>
        <h2>
          <bdi>{props.title}</bdi>
        </h2>
        <p class="muted">{props.detail}</p>
        <div class="row">{props.children}</div>
      </div>
    </section>
  );
}

function progressOf(table: Table): string {
  const { won, picks, foundCards, rows, cols } = table.view;
  const [score, cards] = [scoreOf(table), rows * cols];
  if (won) return t`Finished: ${score}`;
  if (picks === 0) return t`Waiting for a pick`;
  return t`${foundCards} of ${plural(cards, { one: "# card", other: "# cards" })} found`;
}
