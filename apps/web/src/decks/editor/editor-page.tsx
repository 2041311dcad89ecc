import { t } from "@lingui/core/macro";
import type { DeckDraft } from "@pelman/deck";
import { builtInDeck } from "@pelman/deck/built-in";
import { createEffect, createMemo, createSignal, type JSX, on, onCleanup, Show } from "solid-js";
import { redirect, route } from "../../route.ts";
import { Page } from "../../ui/page.tsx";
import type { Kept } from "../database.ts";
import { openDraft } from "../store.ts";
import { createDesk } from "./desk.ts";
import { Editor } from "./editor.tsx";
import { FIRST_ROWS } from "./rows.ts";

/** Opens the deck that the address names: the player's, a copy of a built-in one, or a `new` one. */
export function EditorPage(): JSX.Element {
  const [opened, setOpened] = createSignal<{ draft?: DeckDraft; kept?: Kept }>();
  let onDesk: string | undefined;

  async function open(key: string): Promise<void> {
    if (key === onDesk) return;
    onDesk = key;
    const start = key === "new" ? { name: "", groups: FIRST_ROWS } : builtInDeck(key);
    const kept = start ? undefined : await openDraft(key);
    if (key === onDesk) setOpened({ draft: start ?? kept?.draft, kept });
  }
  createEffect(
    on(
      createMemo(() => route().id),
      open,
    ),
  );

  return (
    <Show when={opened()} keyed>
      {({ draft, kept }) => {
        if (!draft) return <Missing />;
        let left = false;
        onCleanup(() => {
          left = true;
        });
        const desk = createDesk(draft, kept, (key) => {
          if (left) return;
          onDesk = key;
          redirect(`#/decks/${key}`);
        });
        return <Editor desk={desk} />;
      }}
    </Show>
  );
}

function Missing(): JSX.Element {
  return (
    <Page
      title={t`This deck is not here`}
      lead={t`A deck is kept in the browser where it was made. To bring it here, open its link or its deck file.`}
    >
      <div class="row">
        <a class="button" href="#/decks">
          {t`See your decks`}
        </a>
      </div>
    </Page>
  );
}
