import { t } from "@lingui/core/macro";
import type { Setup } from "@pelman/core";
import type { Deck } from "@pelman/deck";
import { createMemo, createResource, For, type JSX, Show } from "solid-js";
import { faceName } from "../board/deck/deck-faces.tsx";
import { findDeck, listDecks, openDeck } from "../decks/store.ts";
import { countOf, titleOf } from "../decks/wording.ts";
import { Select } from "../ui/choices.tsx";
import type { Draft } from "./draft.ts";

/** How many of a deck's groups are shown. */
const SAMPLES = 3;

/** A deck to choose. */
interface Offered {
  readonly key: string;
  readonly name: string;
  readonly open: () => Promise<Deck | undefined>;
}

/** The decks on offer, and the one that the form names. */
export interface DeckChoice {
  readonly offered: () => readonly Offered[];
  readonly key: () => string;
  /** Absent until it has loaded. */
  readonly deck: () => Deck | undefined;
  /** The deck as it is kept now, for a form that cannot wait to be drawn. */
  readonly open: () => Promise<Deck | undefined>;
}

/** Loads decks once the form asks for one. Unless she chooses, it is that of the game in hand. */
export function createDeckChoice(draft: () => Draft, like: Setup): DeckChoice {
  let listing: Promise<Offered[]> | undefined;
  const list = (): Promise<Offered[]> => {
    listing ??= decksFor(like);
    return listing;
  };
  const chooseAmong = (all: readonly Offered[]): Offered | undefined =>
    all.find(({ key }) => key === draft().deck) ??
    all.find(({ name }) => name === like.deck?.name) ??
    all[0];
  const [offered] = createResource(() => draft().game === "deck", list, { initialValue: [] });
  const chosen = createMemo(() => chooseAmong(offered()));
  const [deck] = createResource(chosen, ({ open }) => open());
  return {
    offered,
    key: () => chosen()?.key ?? "",
    deck,
    open: async () => chooseAmong(await list())?.open(),
  };
}

/** Chooses a deck, and shows a little of it. */
export function DeckFields(props: {
  choice: DeckChoice;
  onChange: (key: string) => void;
}): JSX.Element {
  return (
    <div class="stack tight">
      <Select
        label={t`Which deck`}
        options={props.choice.offered().map((deck) => [deck.key, titleOf(deck)])}
        value={props.choice.key()}
        onChange={props.onChange}
      />
      <div class="sampler">
        <Show when={props.choice.deck()}>
          {(deck) => (
            <>
              <p role="status">{countOf(deck().groups.length, deck().groupSize)}</p>
              <ul>
                <For each={deck().groups.slice(0, SAMPLES)}>
                  {(faces) => (
                    <li>
                      <For each={faces}>
                        {(face) => <bdi lang={face.speak ?? ""}>{faceName(face)}</bdi>}
                      </For>
                    </li>
                  )}
                </For>
              </ul>
            </>
          )}
        </Show>
      </div>
      <p class="hint">
        <a href="#/decks">{t`Make a deck from your own words, pictures or sounds`}</a>
      </p>
    </div>
  );
}

/** The decks that can be played, with the one in hand, which may have come in a link. */
async function decksFor({ deck: inHand }: Setup): Promise<Offered[]> {
  const listed = (await listDecks())
    .filter(({ size }) => size > 0)
    .map(({ key, name }) => ({ key, name, open: () => openDeck(key) }));
  const isListed = listed.some(({ name }) => name === inHand?.name);
  const deck = inHand && !isListed && (await findDeck(inHand.id));
  return deck ? [{ key: deck.id, name: deck.name, open: async () => deck }, ...listed] : listed;
}
