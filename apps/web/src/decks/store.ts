import { t } from "@lingui/core/macro";
import type { Deck, DeckDraft, DeckFace } from "@pelman/deck";
import { createSignal } from "solid-js";
import { notify } from "../notices.ts";
import { local } from "../storage.ts";
import {
  type Drawer,
  freshKey,
  type Kept,
  read,
  readAll,
  remove,
  withMedia,
  write,
} from "./database.ts";
import { finishedDeck, isFinished, sidesOf } from "./finished.ts";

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

/** What the browser would not store. It lasts as long as the tab, and hides any older copy. */
const unstored: Readonly<Record<Drawer, Map<string, Kept>>> = {
  decks: new Map(),
  dealt: new Map(),
};

let told: string | undefined;
let tabs: BroadcastChannel | undefined;
const [changes, announce] = createSignal(undefined, { equals: false });

/** Reading this subscribes to the changes that other tabs make to the player's decks. */
export function changesElsewhere(): void {
  channel();
  changes();
}

/** The player's decks, the one that changed last first, and then the built-in ones. */
export async function listDecks(): Promise<ListedDeck[]> {
  const stored = await readAll("decks").catch(() => []);
  const own = await Promise.all([
    ...[...unstored.decks.values()].map((kept) => ({ ...kept, ...summaryOf(kept.draft) })),
    ...stored
      .filter(({ key }) => !unstored.decks.has(key))
      .map(async (deck) => {
        const summary = summaryOf(deck);
        const { draft } = await withMedia({ ...deck, groups: [summary.sample] });
        return { ...deck, ...summary, sample: draft.groups.flat() };
      }),
  ]);
  return own
    .sort((a, b) => b.changed - a.changed)
    .map(({ key, name, size, groupSize, sample }) => {
      return { key, name, size, groupSize, sample, builtIn: false };
    });
}

/** A listed deck, ready to deal, if it is there and can be dealt. */
export async function openDeck(key: string): Promise<Deck | undefined> {
  return deckIn(await openDraft(key));
}

/** A listed deck as it was left, with its unfinished groups. */
export async function openDraft(key: string): Promise<Kept | undefined> {
  return take("decks", key);
}

/** The deck that a game names. */
export async function findDeck(id: string): Promise<Deck | undefined> {
  const dealt = deckIn(await take("dealt", id));
  return dealt?.id === id ? dealt : (await findOwn(id))?.deck;
}

/** Keeps a deck that a game is dealt from, so that the game outlasts any edit. */
export async function keepDealt(deck: Deck): Promise<void> {
  await put("dealt", revise(deck.id, deck));
}

/** Adds a deck to the player's, unless one of them has the same cards. Gives its key. */
export async function keepReceived(deck: Deck): Promise<string> {
  await keepDealt(deck);
  const same = await findOwn(deck.id, deck.groups.length);
  if (same) return same.key;
  // Two tabs that open one link choose one key. It is taken only if that deck has been edited.
  if (await put("decks", revise(deck.id, deck))) return deck.id;
  const again = await findOwn(deck.id, deck.groups.length);
  return again?.key ?? (await saveDraft(deck)).key;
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
  channel().postMessage(key);
}

async function take(drawer: Drawer, key: string): Promise<Kept | undefined> {
  return unstored[drawer].get(key) ?? (await read(drawer, key).catch(() => undefined));
}

/** The revision that storage holds of each deck that has since been saved only in this tab. */
const lastStored = new Map<string, string | undefined>();

async function put(drawer: Drawer, kept: Kept, over?: string): Promise<boolean> {
  const held = unstored[drawer].get(kept.key);
  if (held && held.revision !== over) return false;
  const slot = `${drawer}/${kept.key}`;
  const stored = held ? lastStored.get(slot) : over;
  try {
    const written = await write(drawer, kept, stored);
    unstored[drawer].delete(kept.key);
    if (written && drawer === "decks") channel().postMessage(kept.key);
    return written;
  } catch (error) {
    warn(error);
    unstored[drawer].set(kept.key, kept);
    lastStored.set(slot, stored);
    return true;
  }
}

/** The player's deck that has this id. Knowing its `size` spares loading the others. */
async function findOwn(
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

function summaryOf<Face extends Parameters<typeof isFinished>[0][number]>(deck: {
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

function channel(): BroadcastChannel {
  tabs ??= Object.assign(new BroadcastChannel("pelman-decks"), { onmessage: () => announce() });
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
