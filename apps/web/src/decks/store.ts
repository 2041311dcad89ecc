import { t } from "@lingui/core/macro";
import type { Deck, DeckDraft, DeckFace } from "@pelman/deck";
import { BUILT_IN_DECKS, builtInById, builtInDeck } from "@pelman/deck/built-in";
import { createSignal } from "solid-js";
import { notify } from "../notices.ts";
import { local } from "../storage/browser.ts";
import {
  type Drawer,
  freshKey,
  type Kept,
  read,
  readAll,
  remove,
  type Stored,
  withMedia,
  write,
} from "./database.ts";
import { finishedDeck, isFinished, type Parts, sidesOf } from "./finished.ts";

/** What a list shows of a deck, without loading all its pictures. */
export interface ListedDeck {
  /** For `openDeck`, and the editor's address. */
  readonly key: string;
  readonly name: string;
  readonly builtIn: boolean;
  /** How many groups can be dealt. An unfinished deck may have none. */
  readonly size: number;
  readonly groupSize: number;
  /** The first of those groups. */
  readonly sample: readonly DeckFace[];
}

/** What the browser would not store. It lasts as long as the tab, and hides the `stored` revision. */
const unstored: Readonly<Record<Drawer, Map<string, Kept & { stored?: string }>>> = {
  decks: new Map(),
  dealt: new Map(),
};

let told: string | undefined;
let tabs: BroadcastChannel | undefined;
const [change, setChange] = createSignal<{ key: string; elsewhere: boolean }>();

/** The player's deck that last changed, in this tab or in another. */
export function lastChange(): ReturnType<typeof change> {
  channel();
  return change();
}

/** The player's decks, the one that changed last first, and then the built-in ones. */
export async function listDecks(): Promise<ListedDeck[]> {
  const stored = await readAll("decks").catch(() => []);
  const held = [...unstored.decks.values()].map(({ key, changed, draft }) => {
    return { key, changed, ...summaryOf(draft) };
  });
  const others = stored.filter(({ key }) => !unstored.decks.has(key));
  const own = [...held, ...(await Promise.all(others.map(summariseStored)))];
  own.sort((a, b) => b.changed - a.changed);
  return [
    ...own.map(({ changed, ...deck }) => ({ ...deck, builtIn: false })),
    ...BUILT_IN_DECKS.map((key) => ({
      key,
      ...summaryOf(builtInDeck(key) as Deck),
      builtIn: true,
    })),
  ];
}

/** A listed deck, ready to deal, if it is there and can be dealt. */
export async function openDeck(key: string): Promise<Deck | undefined> {
  return builtInDeck(key) ?? deckIn(await openDraft(key));
}

/** One of the player's decks as it was left, with its unfinished groups. */
export function openDraft(key: string): Promise<Kept | undefined> {
  return take("decks", key);
}

/** The deck that a game names. */
export async function findDeck(id: string): Promise<Deck | undefined> {
  return deckIn(await take("dealt", id)) ?? builtInById(id) ?? (await findListed(id))?.deck;
}

/** Keeps a deck that a game is dealt from, so that the game outlasts any edit. */
export async function keepDealt(deck: Deck): Promise<void> {
  await put("dealt", revise(deck.id, deck));
}

/** Lists a deck, or the `draft` that it was made of, unless its cards are listed. Gives the key. */
export async function keepReceived(deck: Deck, draft: DeckDraft = deck): Promise<string> {
  await keepDealt(deck);
  const listedKey = async (): Promise<string | undefined> =>
    (await findListed(deck.id, deck.groups.length))?.key;
  const key = await listedKey();
  if (key) return key;
  // Two tabs that open one link choose one key, so only one of them adds the deck.
  if (await put("decks", revise(deck.id, draft))) return deck.id;
  return (await listedKey()) ?? (await saveDraft(draft)).key;
}

/**
 * Saves a draft over what this tab last saw, or as a new deck. If another tab has saved meanwhile,
 * both are kept, and this one has a new key.
 */
export async function saveDraft(draft: DeckDraft, seen?: Kept): Promise<Kept> {
  const kept = revise(seen?.key ?? freshKey(), draft);
  return (await put("decks", kept, seen?.revision)) ? kept : saveDraft(draft);
}

/** Whether a deck would outlast the tab. */
export function isStored(key: string): boolean {
  return !unstored.decks.has(key);
}

/** Removes one of the player's decks, and frees what no game needs. `saveDraft` brings it back. */
export async function deleteDeck(key: string): Promise<void> {
  unstored.decks.delete(key);
  // The text is searched, so that a damaged game or a board not yet begun keeps its deck too.
  const games = local.keys().map((name) => local.get(name));
  await remove(key, (id) => games.some((game) => game?.includes(id))).catch(warn);
  announce(key);
}

async function take(drawer: Drawer, key: string): Promise<Kept | undefined> {
  return unstored[drawer].get(key) ?? (await read(drawer, key).catch(() => undefined));
}

/** Writes a deck over the revision `over`, and over no other. Tells whether it did. */
async function put(drawer: Drawer, kept: Kept, over?: string): Promise<boolean> {
  const held = unstored[drawer].get(kept.key);
  if (held && held.revision !== over) return false;
  const stored = held ? held.stored : over;
  try {
    const written = await write(drawer, kept, stored);
    unstored[drawer].delete(kept.key);
    if (!written) return false;
  } catch (error) {
    warn(error);
    unstored[drawer].set(kept.key, { ...kept, stored });
  }
  if (drawer === "decks") announce(kept.key);
  return true;
}

/** The listed deck that has this id. Knowing its `size` spares loading the others. */
async function findListed(
  id: string,
  size?: number,
): Promise<{ key: string; deck: Deck } | undefined> {
  for (const listed of await listDecks()) {
    const deck = (size ?? listed.size) === listed.size && (await openDeck(listed.key));
    if (deck && deck.id === id) return { key: listed.key, deck };
  }
  return undefined;
}

function deckIn(kept?: Kept): Deck | undefined {
  const deck = kept && finishedDeck(kept.draft);
  return deck?.ok ? deck.value : undefined;
}

/** A deck that cannot be read is listed as empty, and does not hide the others. */
async function summariseStored(
  deck: Stored,
): Promise<Omit<ListedDeck, "builtIn"> & { changed: number }> {
  const { key, changed } = deck;
  try {
    const summary = summaryOf(deck);
    const { draft } = await withMedia({ ...deck, groups: [summary.sample] });
    return { key, changed, ...summary, sample: draft.groups.flat() };
  } catch {
    return { key, changed, ...summaryOf<DeckFace>({ name: "", groups: [] }) };
  }
}

function summaryOf<Face extends Parts>(deck: {
  name: string;
  groups: readonly (readonly Face[])[];
}): { name: string; size: number; groupSize: number; sample: readonly Face[] } {
  const finished = deck.groups.filter(isFinished);
  const groupSize = Math.max(sidesOf(deck.groups), 2);
  return { name: deck.name, size: finished.length, groupSize, sample: finished[0] ?? [] };
}

function revise(key: string, { name, groups }: DeckDraft): Kept {
  return { key, revision: freshKey(), changed: Date.now(), draft: { name, groups } };
}

function announce(key: string): void {
  setChange({ key, elsewhere: false });
  channel().postMessage(key);
}

function channel(): BroadcastChannel {
  if (!tabs) {
    tabs = new BroadcastChannel("pelman-decks");
    tabs.onmessage = ({ data: key }) => setChange({ key, elsewhere: true });
  }
  return tabs;
}

function warn(error: unknown): void {
  const trouble =
    error instanceof DOMException && error.name === "QuotaExceededError"
      ? t`This browser's storage is full, so changes to decks last only until the tab closes. Download the deck file, or delete some decks.`
      : t`This browser blocks storage, so decks last only until the tab closes. Download a deck file to keep one.`;
  // Every key that is typed is saved, and one warning is enough.
  if (told !== trouble) notify(trouble);
  told = trouble;
}
