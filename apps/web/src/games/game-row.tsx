import { count, type Table } from "@pelman/core";
import { type JSX, Show } from "solid-js";
import { Thumbnail } from "../board/thumbnail.tsx";
import { resumeGame } from "../play/hand.ts";
import { navigate } from "../route.ts";
import { shapeOf, titleOf } from "../state/boards.ts";
import { scoreOf, verdictOf } from "../state/narration.ts";
import type { Shelved } from "../state/shelf.ts";
import { Action } from "../ui/action.tsx";
import { downloadTranscript } from "../ui/download.ts";

interface GameRowProps {
  readonly game: Shelved;
  /** A deleted game keeps its row until the screen is left, so that a slip can be undone. */
  readonly deleted: boolean;
  readonly onDelete: () => void;
  readonly onUndo: () => void;
}

/** One past game, and what can be done with it. */
export function GameRow(props: GameRowProps): JSX.Element {
  const { slot, table } = props.game;
  const view = table.ok ? table.value.view : undefined;
  return (
    <li classList={{ deleted: props.deleted }}>
      <Thumbnail
        size={view ?? { rows: 1, cols: 1 }}
        isFound={(cell) => (view?.stateAt(cell) ?? "found") === "found"}
      />
      <div class="game-words">
        <h3>{table.ok ? headingOf(table.value) : "Damaged game"}</h3>
        <p class="muted">{table.ok ? summaryOf(table.value) : table.problem.message}</p>
      </div>
      <div class="row">
        <Show when={!props.deleted && table.ok && table.value} keyed>
          {(sound) => <Uses id={slot.id} table={sound} />}
        </Show>
        <Action
          icon={props.deleted ? "back" : "trash"}
          label={props.deleted ? "Undo delete" : "Delete"}
          class={props.deleted ? "" : "quiet bare"}
          onClick={() => (props.deleted ? props.onUndo() : props.onDelete())}
        />
      </div>
    </li>
  );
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
          Review
        </a>
      ) : (
        <button type="button" class="button" onClick={resume}>
          Resume
        </button>
      )}
      <Action
        icon="play"
        label="Replay"
        class="quiet bare"
        onClick={() => navigate(`#/replay/${id}`)}
      />
      <Action
        icon="download"
        label="Download"
        class="quiet bare"
        onClick={() => downloadTranscript(table.transcript)}
      />
    </>
  );
}

function headingOf({ transcript: { setup } }: Table): string {
  return `${titleOf(setup)}, ${shapeOf(setup)}`;
}

function summaryOf(table: Table): string {
  const { won, scores, foundCards, rows, cols } = table.view;
  const result = scores.length > 1 ? `${verdictOf(table)}, ${scoreOf(table)}` : scoreOf(table);
  const state = won ? result : `${foundCards} of ${count(rows * cols, "card")} found`;
  const started = new Date(table.transcript.startedAt ?? "");
  if (Number.isNaN(started.getTime())) return state;
  const style = { day: "numeric", month: "short", hour: "numeric", minute: "2-digit" } as const;
  return `${state} · ${started.toLocaleString(undefined, style).replaceAll(" ", "\u00a0")}`;
}
