import { t } from "@lingui/core/macro";
import { createEffect, createMemo, createUniqueId, type JSX, on, Show } from "solid-js";
import { Action } from "../ui/action.tsx";
import { Icon } from "../ui/icon.tsx";
import { Cards } from "./cards.tsx";
import { Glyph, Tool } from "./glyph.tsx";
import type { ListedDeck } from "./store.ts";
import { countOf, titleOf } from "./wording.ts";

/** What can be done with a deck. */
export type Use = "play" | "set-up" | "give" | "edit";

interface DeckTileProps {
  readonly deck: ListedDeck;
  readonly deleted: boolean;
  readonly onUse: (use: Use) => void;
  readonly onDelete: () => void;
  readonly onRestore: () => void;
}

/** One deck in the list, and what can be done with it. */
export function DeckTile(props: DeckTileProps): JSX.Element {
  const heading = createUniqueId();
  let tile: HTMLLIElement | undefined;
  const deleted = createMemo(() => props.deleted);
  createEffect(on(deleted, () => tile?.querySelector("button")?.focus(), { defer: true }));
  // It lies clear of Delete, so that a double click does not undo itself.
  const undo = (
    <button type="button" class="button" onClick={() => props.onRestore()}>
      <Glyph name="undo" /> {t`Undo delete`}
    </button>
  );
  return (
    <li ref={tile} class="deck-tile" classList={{ deleted: deleted() }} data-deck={props.deck.key}>
      <Cards faces={props.deck.sample} />
      <div class="deck-words">
        <h3 id={heading}>
          <bdi>{titleOf(props.deck)}</bdi>
        </h3>
        <p class="hint">
          {props.deck.size > 0 ? countOf(props.deck.size, props.deck.groupSize) : t`Unfinished`}
        </p>
      </div>
      <fieldset class="row" aria-labelledby={heading}>
        <Show when={!deleted()} fallback={undo}>
          <Show when={props.deck.size > 0}>
            <button type="button" class="button" onClick={() => props.onUse("play")}>
              <Icon name="play" /> {t({ message: "Play", context: "start a game" })}
            </button>
            <Action
              icon="sliders"
              label={t`Size and players`}
              class="quiet bare"
              onClick={() => props.onUse("set-up")}
            />
            <Tool glyph="qr" label={t`Give to a class`} onClick={() => props.onUse("give")} />
          </Show>
          <Action
            icon="pencil"
            label={props.deck.builtIn ? t`Edit a copy` : t`Edit`}
            class={props.deck.size > 0 ? "quiet bare" : ""}
            onClick={() => props.onUse("edit")}
          />
          <Show when={!props.deck.builtIn}>
            <Action icon="trash" label={t`Delete`} class="quiet bare" onClick={props.onDelete} />
          </Show>
        </Show>
      </fieldset>
    </li>
  );
}
