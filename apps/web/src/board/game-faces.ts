import type { Setup } from "@pelman/core";
import { type Accessor, createSignal } from "solid-js";
import { settings } from "../settings/in-force.ts";
import { type Faces, symbolFaces } from "./faces.tsx";

let arriving: Promise<unknown> | undefined;

/** Makes games wait for a deck that is on its way into storage, before they call it missing. */
export function expectDeck(kept: Promise<unknown>): void {
  arriving = Promise.allSettled([arriving, kept]);
}

/** A game's faces: its symbols, or its deck's once that is found. Only a deck loads any more code. */
export function createFaces(setup: Setup): Accessor<Faces> {
  const symbols = symbolFaces(setup.symbols);
  if (!setup.deck) return () => symbols;
  const unknown = (): string => "…";
  const [faces, setFaces] = createSignal<Faces>({
    ...symbols,
    status: "loading",
    draw: () => undefined,
    nameAt: unknown,
    captionAt: unknown,
  });
  findFaces(setup, setup.deck.id)
    .catch(() => undefined)
    .then((found) => setFaces(found ?? { ...symbols, status: "missing" }));
  return faces;
}

async function findFaces(setup: Setup, id: string): Promise<Faces | undefined> {
  const [{ findDeck }, { deckFaces }] = await Promise.all([
    import("../decks/store.ts"),
    import("./deck/deck-faces.tsx"),
    arriving,
  ]);
  const deck = await findDeck(id);
  return deck && deckFaces(setup, deck, () => !settings().sound);
}
