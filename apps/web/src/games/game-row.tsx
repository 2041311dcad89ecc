import { plural, t } from "@lingui/core/macro";
import type { Table } from "@pelman/core";
import { dailyBoard } from "@pelman/strategy";
import { createUniqueId, type JSX, Show } from "solid-js";
import { Thumbnail } from "../board/thumbnail.tsx";
import { downloadTranscript } from "../files/download.ts";
import { isolate } from "../language/direction.ts";
import { listed } from "../language/format.ts";
import { language } from "../language/i18n.ts";
import { hand, resumeGame } from "../play/hand.ts";
import { whyUnopened } from "../play/links.ts";
import { navigate } from "../route.ts";
import type { Shelved } from "../storage/shelf.ts";
import { Action } from "../ui/action.tsx";
import { playerName, scoreOf, verdictOf } from "./scores.ts";
import { kindOf, titleOf } from "./titles.ts";

/** The most of a seed that a row shows. */
const SEED_LENGTH = 24;

interface GameRowProps {
  readonly game: Shelved;
  /** A deleted game keeps its row until the screen is left, so that a slip can be undone. */
  readonly deleted: boolean;
  /** Whether its board had been seen before, so that it sets no record. */
  readonly practice: boolean;
  readonly onDelete: () => void;
  readonly onUndo: () => void;
}

/** One past game, and what can be done with it. */
export function GameRow(props: GameRowProps): JSX.Element {
  const { slot, table } = props.game;
  const view = table.ok ? table.value.view : undefined;
  const words = createUniqueId();
  let buttons: HTMLDivElement | undefined;
  /** The button that was pressed goes, and the one that reverses it takes the focus. */
  const press = (act: () => void): void => {
    act();
    queueMicrotask(() => (buttons?.lastElementChild as HTMLElement | null)?.focus());
  };
  return (
    <li classList={{ deleted: props.deleted }}>
      <Thumbnail
        size={view ?? { rows: 1, cols: 1 }}
        isFound={(cell) => (view?.stateAt(cell) ?? "found") === "found"}
      />
      <div id={words} class="game-words">
        <div class="row">
          <h3>
            <bdi>{table.ok ? titleOf(table.value.transcript.setup) : t`Damaged game`}</bdi>
          </h3>
          <Show when={hand().slot.id === slot.id}>
            <span class="badge good">
              {t({ message: "Current", comment: "The game now being played" })}
            </span>
          </Show>
          <Show when={props.practice}>
            <span class="badge">{t`Practice`}</span>
          </Show>
        </div>
        <p>{table.ok ? resultOf(table.value) : whyUnopened(table.problem)}</p>
        {table.ok && <p class="muted">{particularsOf(table.value)}</p>}
      </div>
      {/* biome-ignore lint/a11y/useSemanticElements: it is no form, and so no fieldset */}
      <div
        ref={buttons}
        class="game-uses"
        role="group"
        aria-labelledby={words}
        on:mousedown={takeOnce}
        on:click={{ capture: true, handleEvent: takeOnce }}
        on:keydown={takeOnce}
      >
        <Show
          when={!props.deleted}
          fallback={
            <Action
              icon="back"
              label={t`Undo delete`}
              class=""
              onClick={() => press(props.onUndo)}
            />
          }
        >
          {table.ok && <Uses id={slot.id} table={table.value} />}
          <Action
            icon="trash"
            label={t`Delete`}
            class="quiet bare"
            onClick={() => press(props.onDelete)}
          />
        </Show>
      </div>
    </li>
  );
}

/** A row's buttons change when one is pressed, so a double click or a held key would press another. */
function takeOnce(event: MouseEvent | KeyboardEvent): void {
  const isAgain = "key" in event ? event.repeat && event.key === "Enter" : event.detail > 1;
  if (!isAgain) return;
  event.preventDefault();
  event.stopPropagation();
}

function Uses({ id, table }: { id: string; table: Table }): JSX.Element {
  const resume = (): void => {
    resumeGame(id);
    navigate("#/");
  };
  return (
    <>
      {table.view.won ? (
        <a class="button" href={`#/review/${id}`}>
          {t`Review`}
        </a>
      ) : (
        <button type="button" class="button" onClick={resume}>
          {t`Resume`}
        </button>
      )}
      <Action
        icon="play"
        label={t({ message: "Replay", context: "action" })}
        class="quiet bare"
        onClick={() => navigate(`#/replay/${id}`)}
      />
      <Action
        icon="download"
        label={t`Download`}
        class="quiet bare"
        onClick={() => downloadTranscript(table.transcript)}
      />
    </>
  );
}

function resultOf(table: Table): string {
  const { won, scores, foundCards, rows, cols } = table.view;
  const cards = rows * cols;
  if (!won) return t`${foundCards} of ${plural(cards, { one: "# card", other: "# cards" })} found`;
  return scores.length > 1 ? `${verdictOf(table)} · ${scoreOf(table)}` : scoreOf(table);
}

/** What tells a game from others of its title: its board, its players and its moment. */
function particularsOf({ transcript: { setup, startedAt = "" } }: Table): string {
  const seed = isolate([...setup.seed].slice(0, SEED_LENGTH).join(""));
  const names = setup.players.map((player) => isolate(playerName(player)));
  const started = new Date(startedAt);
  const isOfItsDay = setup.seed === dailyBoard(started, false).seed;
  const moment = {
    day: "numeric",
    month: "short",
    hour: "numeric",
    minute: "2-digit",
    second: "2-digit",
  } as const;
  return [
    kindOf(setup),
    isOfItsDay ? "" : t`seed ${seed}`,
    listed(names),
    Number.isNaN(started.getTime())
      ? ""
      : started.toLocaleString(language(), moment).replaceAll(" ", "\u00a0"),
  ]
    .filter(Boolean)
    .join(" · ");
}
