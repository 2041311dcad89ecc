import { t } from "@lingui/core/macro";
import type { Deck } from "@pelman/deck";
import { createEffect, createSignal, For, type JSX, on, Show } from "solid-js";
import { Dynamic } from "solid-js/web";
import { navigate } from "../route.ts";
import { Action } from "../ui/action.tsx";
import { Icon } from "../ui/icon.tsx";
import { Page } from "../ui/page.tsx";
import type { Kept } from "./database.ts";
import { DeckTile, type Use } from "./deck-tile.tsx";
import { GameDialog } from "./game-dialog.tsx";
import { GiveDialog } from "./giving/give-dialog.tsx";
import { Glyph } from "./glyph.tsx";
import { ImportPanel } from "./import/import-panel.tsx";
import { Intake } from "./import/intake.ts";
import { playDeck } from "./playing.ts";
import { takeReceived } from "./receiving.ts";
import {
  deleteDeck,
  keepReceived,
  type ListedDeck,
  lastChange,
  listDecks,
  openDeck,
  openDraft,
  saveDraft,
} from "./store.ts";

const DIALOGS = { "set-up": GameDialog, give: GiveDialog };

/** It outlasts the screen, so that a look elsewhere loses nothing that was pasted or chosen. */
const intake = new Intake("decks:pasted");

/** Where decks are made, and the player's own and the built-in ones. */
export function ListPage(): JSX.Element {
  const [decks, setDecks] = createSignal<ReadonlyMap<string, ListedDeck>>();
  const [keys, setKeys] = createSignal<readonly string[]>([]);
  const [deleted, setDeleted] = createSignal<ReadonlyMap<string, Kept>>(new Map());
  const [dialog, setDialog] = createSignal<{
    use: keyof typeof DIALOGS;
    deck: Deck;
    key: string;
  }>();

  let asked = 0;
  /** Tiles keep their places, a deleted one's too, until the screen is left. */
  async function refresh(): Promise<void> {
    const turn = ++asked;
    const listed = new Map((await listDecks()).map((deck) => [deck.key, deck]));
    if (turn !== asked) return;
    const gone = [...(decks() ?? [])].filter(([key]) => deleted().has(key));
    const all = new Map([...gone, ...listed]);
    const placed = keys().filter((key) => all.has(key));
    setKeys(placed);
    setDecks(all);
    setKeys([...[...all.keys()].filter((key) => !placed.includes(key)), ...placed]);
  }
  createEffect(on(lastChange, refresh));

  createEffect(() => {
    const files = takeReceived();
    if (files) intake.choose(files);
  });

  async function useListed(key: string, use: Use, ready?: Deck): Promise<void> {
    const deck = use === "edit" ? undefined : (ready ?? (await openDeck(key)));
    // The editor says what keeps a deck from being played.
    if (use === "edit" || !deck) navigate(`#/decks/${key}`);
    else if (use === "play") await playDeck(deck);
    else setDialog({ use, deck, key });
  }

  async function useRead(use: Use): Promise<void> {
    const read = intake.read();
    if (!read) return;
    const { name } = intake.state();
    const { deck, draft } = read;
    intake.clear();
    let key = deck.ok ? await keepReceived(deck.value, draft) : (await saveDraft(draft)).key;
    // She may have had these cards already, under another name than she has just typed.
    const kept = await openDraft(key);
    if (name && name !== kept?.draft.name) {
      key = (await saveDraft({ ...(kept?.draft ?? draft), name }, kept)).key;
    }
    await useListed(key, use, deck.ok ? deck.value : undefined);
  }

  async function remove(key: string): Promise<void> {
    const kept = await openDraft(key);
    if (kept) setDeleted(new Map(deleted()).set(key, kept));
    await deleteDeck(key);
  }

  async function restore(key: string): Promise<void> {
    const kept = deleted().get(key);
    if (kept) await saveDraft(kept.draft, kept);
    await refresh();
    setDeleted(new Map([...deleted()].filter(([other]) => other !== key)));
  }

  function closeDialog(key: string): void {
    setDialog(undefined);
    // The button that opened it is gone if the deck had only just been read.
    if (document.activeElement !== document.body) return;
    document.querySelector<HTMLElement>(`[data-deck="${key}"] button`)?.focus();
  }

  const Tiles = (props: { title: string; builtIn: boolean }): JSX.Element => {
    const among = (): string[] =>
      keys().filter((key) => decks()?.get(key)?.builtIn === props.builtIn);
    return (
      <Show when={among().length > 0}>
        <section class="stack">
          <h2>{props.title}</h2>
          <ul class="deck-tiles">
            <For each={among()}>
              {(key) => (
                <DeckTile
                  deck={decks()?.get(key) as ListedDeck}
                  deleted={deleted().has(key)}
                  onUse={(use) => useListed(key, use)}
                  onDelete={() => remove(key)}
                  onRestore={() => restore(key)}
                />
              )}
            </For>
          </ul>
        </section>
      </Show>
    );
  };

  return (
    <Page
      title={t`Decks`}
      lead={t`Play with your own words, pictures and sounds. They stay in this browser.`}
      actions={
        <a class="button" href="#/decks/new">
          <Icon name="plus" /> {t`Empty deck`}
        </a>
      }
    >
      <section class="panel">
        <ImportPanel intake={intake} named>
          <Show when={intake.read()?.deck.ok}>
            <button type="button" class="button primary" onClick={() => useRead("play")}>
              <Icon name="play" /> {t({ message: "Play", context: "start a game" })}
            </button>
            <button type="button" class="button" onClick={() => useRead("give")}>
              <Glyph name="qr" /> {t`Give to a class`}
            </button>
          </Show>
          <Action icon="pencil" label={t`Edit`} class="lesser" onClick={() => useRead("edit")} />
        </ImportPanel>
      </section>
      <Tiles title={t`Your decks`} builtIn={false} />
      <Tiles title={t`Built-in decks`} builtIn />
      <Show when={dialog()} keyed>
        {({ use, deck, key }) => (
          <Dynamic component={DIALOGS[use]} deck={deck} onClose={() => closeDialog(key)} />
        )}
      </Show>
    </Page>
  );
}
