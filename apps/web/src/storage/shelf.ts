import { fail, type Result, type Setup, type Table, type Transcript } from "@pelman/core";
import { type Attempt, boardKeyOf, firstTries } from "@pelman/strategy";
import { packGame, unpackGame } from "../links/packing.ts";
import type { Store } from "./store.ts";

const GAME = "game:";

/**
 * Under this goes a board that the kept games may not show to have been seen. Its value says which
 * game can still be a first try on it: the one with that id, `NONE`, or any `WITH_PREVIEW`.
 */
const SEEN = "seen:";
const NONE = "none";
const WITH_PREVIEW = "preview";

/** Each board that is passed over leaves a note, and few are dealt again. At this many, they are forgotten. */
const MOST_PREVIEWS = 1000;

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

/** A sound game on the shelf, as the records take it. */
export interface KeptAttempt extends Attempt {
  readonly slot: Slot;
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

  /** The sound ones of these games, oldest first, for `bestsOf`, `firstTries` and `resultOn`. */
  attempts(games: readonly Shelved[] = this.list()): KeptAttempt[] {
    return games
      .toReversed()
      .flatMap(({ slot, table }) =>
        table.ok
          ? { slot, table: table.value, seen: this.#isSeen(table.value.transcript.setup, slot.id) }
          : [],
      );
  }

  /** Whether a game, begun or not, is on a board that was seen before it. */
  isPractice(setup: Setup, id: string, attempts = this.attempts()): boolean {
    const [first] = onBoard(setup, attempts);
    return first ? first.slot.id !== id || !!first.seen : this.#isSeen(setup, id);
  }

  /** Notes that the player has been shown a game. It spoils its board, unless it tells nothing new. */
  witness({ setup, picks }: Transcript): void {
    if (picks.length === 0) return;
    const own = this.#firstTry(setup)?.table;
    const known = own?.transcript.picks ?? [];
    const isKnown = picks.every(
      ({ row, col }, at) => known[at]?.row === row && known[at].col === col,
    );
    if (!own?.view.won && !isKnown) this.disqualify(setup);
  }

  /** Makes every game on a board practice. */
  disqualify(setup: Setup): void {
    this.#store.set(seenKey(setup), NONE);
  }

  /** Notes that a board's preview was shown, though no game on it is kept. */
  witnessPreview(setup: Setup): void {
    const isNew = !this.#store.get(seenKey(setup)) && onBoard(setup, this.attempts()).length === 0;
    if (!isNew) return;
    const previews = this.#store
      .keys()
      .filter((key) => key.startsWith(SEEN) && this.#store.get(key) === WITH_PREVIEW);
    if (previews.length >= MOST_PREVIEWS) for (const key of previews) this.#store.remove(key);
    this.#store.set(seenKey(setup), WITH_PREVIEW);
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
    const id = slot && this.#isOurs(slot) ? slot.id : newId(this.#ids()[0]);
    const text = packGame(transcript);
    this.#store.set(GAME + id, text);
    return { id, text };
  }

  /** Removes a game, unless another tab has played on in it. Its board stays seen. */
  remove(slot: Slot): void {
    if (!this.#isOurs(slot)) return;
    const { table } = this.open(slot.id);
    const setup = table.ok && table.value.view.picks > 0 && table.value.transcript.setup;
    if (setup && (this.#store.get(seenKey(setup)) ?? WITH_PREVIEW) === WITH_PREVIEW) {
      this.#store.set(seenKey(setup), this.#firstTry(setup)?.slot.id ?? NONE);
    }
    this.#store.remove(GAME + slot.id);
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

  #firstTry(setup: Setup): KeptAttempt | undefined {
    return firstTries(onBoard(setup, this.attempts()))[0];
  }

  #isSeen(setup: Setup, id: string): boolean {
    const allowed = this.#store.get(seenKey(setup)) ?? id;
    return allowed !== id && !(allowed === WITH_PREVIEW && setup.preview);
  }

  #isOurs({ id, text }: Slot): boolean {
    return (this.#store.get(GAME + id) ?? text) === text;
  }
}

function onBoard(setup: Setup, attempts: readonly KeptAttempt[]): KeptAttempt[] {
  const board = boardKeyOf(setup);
  return attempts.filter(({ table }) => boardKeyOf(table.transcript.setup) === board);
}

function seenKey(setup: Setup): string {
  return SEEN + boardKeyOf(setup);
}

/** Ids sort by age, even if the clock is put back. */
function newId(newest = ""): string {
  const [noise = 0] = crypto.getRandomValues(new Uint32Array(1));
  const after = /^[0-9a-z]{9}-/.test(newest) ? Number.parseInt(newest, 36) + 1 : 0;
  return `${Math.max(Date.now(), after).toString(36).padStart(9, "0")}-${noise.toString(36)}`;
}
