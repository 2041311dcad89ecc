import { fail, type Result, type Table, type Transcript } from "@pelman/core";
import { packGame, unpackGame } from "./packing.ts";
import type { Store } from "./store.ts";

const GAME = "game:";

/** A game's place on the shelf, and what this tab last saw there. */
export interface Slot {
  readonly id: string;
  readonly text?: string;
}

/** A game as it was found on the shelf. */
export interface Shelved {
  readonly slot: Slot;
  readonly table: Result<Table>;
}

/** The games kept in this browser. Each has a key of its own, so tabs never rewrite a shared list. */
export class Shelf {
  readonly #store: Store;

  constructor(store: Store) {
    this.#store = store;
  }

  /** Every game that has a pick in it or is damaged, newest first. */
  list(): Shelved[] {
    return this.#ids()
      .map((id) => this.open(id))
      .filter(({ table }) => !table.ok || table.value.view.picks > 0);
  }

  open(id: string): Shelved {
    const text = this.#store.get(GAME + id);
    const table =
      text === undefined ? fail("missing", "It is not kept in this browser.") : unpackGame(text);
    return { slot: { id, text }, table };
  }

  /** The slot that holds just this game, if one does. */
  find(transcript: Transcript): Slot | undefined {
    const text = packGame(transcript);
    const id = this.#ids().find((id) => this.#store.get(GAME + id) === text);
    return id === undefined ? undefined : { id, text };
  }

  /** Keeps a game in its slot; or in a new one, if it has none or another tab has played on in it. */
  save(transcript: Transcript, slot?: Slot): Slot {
    const id = slot && this.#isOurs(slot) ? slot.id : newId();
    const text = packGame(transcript);
    this.#store.set(GAME + id, text);
    return { id, text };
  }

  /** Removes a game, unless another tab has played on in it. */
  remove(slot: Slot): void {
    if (this.#isOurs(slot)) this.#store.remove(GAME + slot.id);
  }

  /** Undoes `remove`. */
  putBack(slot: Slot): void {
    if (slot.text !== undefined && this.#isOurs(slot)) this.#store.set(GAME + slot.id, slot.text);
  }

  #ids(): string[] {
    const keys = this.#store.keys().filter((key) => key.startsWith(GAME));
    return keys
      .map((key) => key.slice(GAME.length))
      .sort()
      .reverse();
  }

  #isOurs({ id, text }: Slot): boolean {
    return (this.#store.get(GAME + id) ?? text) === text;
  }
}

/** The games that are not damaged. */
export function tablesOf(games: readonly Shelved[]): Table[] {
  return games.flatMap(({ table }) => (table.ok ? table.value : []));
}

/** Ids sort by age. */
function newId(): string {
  const [noise = 0] = crypto.getRandomValues(new Uint32Array(1));
  return `${Date.now().toString(36).padStart(9, "0")}-${noise.toString(36)}`;
}
