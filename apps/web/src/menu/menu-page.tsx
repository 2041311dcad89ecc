import "./menu.css";
import { count, formatTime, type Table } from "@pelman/core";
import { dailyBoard, dayOf } from "@pelman/strategy";
import { type JSX, type ParentProps, Show } from "solid-js";
import { Thumbnail } from "../board/thumbnail.tsx";
import { hand, resumeGame, startGame } from "../play/hand.ts";
import { settings } from "../preferences.ts";
import { navigate } from "../route.ts";
import { shapeOf, titleOf } from "../state/boards.ts";
import { scoreOf } from "../state/narration.ts";
import { shelf } from "../storage.ts";
import { Page } from "../ui/page.tsx";
import { NewGameForm } from "./new-game-form.tsx";

/** Where Esc leads: the game in hand, the daily board, and the form for a new game. */
export default function MenuPage(): JSX.Element {
  return (
    <Page title="Menu">
      <div class="menu">
        <div class="stack">
          <InHand table={hand().table} />
          <Daily />
        </div>
        <NewGameForm like={hand().table.transcript.setup} />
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
      detail={`${shapeOf(setup)}. ${progressOf(table)}`}
      art={<Thumbnail size={view} isFound={(cell) => view.stateAt(cell) === "found"} />}
    >
      <a class="button" href="#/">
        Continue
      </a>
    </Offer>
  );
}

function Daily(): JSX.Element {
  const today = new Date();
  const board = dailyBoard(today, settings().preview);
  const latest = shelf.list().find(({ table }) => {
    const setup = table.ok && table.value.transcript.setup;
    return setup && dayOf(setup) && setup.seed === board.seed;
  });
  const table = latest?.table.ok ? latest.table.value : undefined;

  function play(): void {
    // The menu may have been left open past midnight.
    const now = dailyBoard(new Date(), settings().preview);
    if (latest && !table?.view.won && now.seed === board.seed) resumeGame(latest.slot.id);
    else startGame(now);
    navigate("#/");
  }
  return (
    <Offer
      title="Daily board"
      detail={table ? progressOf(table) : `The same ${shapeOf(board)} for everyone today.`}
      art={
        <time class="calendar" datetime={board.seed.slice(-10)}>
          <span>{today.toLocaleDateString("en", { month: "short" })}</span> {today.getDate()}
        </time>
      }
    >
      <button type="button" class="button" onClick={play}>
        {table?.view.won ? "Play it again" : "Play today's"}
      </button>
      <Show when={table?.view.won}>
        <a class="button quiet" href={`#/review/${latest?.slot.id}`}>
          Review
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
        <h2>{props.title}</h2>
        <p class="muted">{props.detail}</p>
        <div class="row">{props.children}</div>
      </div>
    </section>
  );
}

function progressOf(table: Table): string {
  const { won, picks, foundCards, rows, cols } = table.view;
  if (won) return `Finished: ${scoreOf(table)}.`;
  if (picks === 0) return "Dealt, and waiting for a pick.";
  return `${foundCards} of ${count(rows * cols, "card")} found in ${formatTime(table.elapsed)}.`;
}
