import { t } from "@lingui/core/macro";
import { type Setup, Table, type Transcript } from "@pelman/core";
import { batch, createEffect, createMemo, createRoot, createSignal, on, untrack } from "solid-js";
import { createFaces } from "../board/game-faces.ts";
import { notify } from "../notices.ts";
import { settings } from "../settings/in-force.ts";
import { local, session, shelf } from "../storage/browser.ts";
import type { Slot } from "../storage/shelf.ts";
import { openingBoard, redeal, withPreview } from "./boards.ts";
import { whyUnopened } from "./links.ts";
import { LiveGame } from "./live-game.ts";

/** The id of the game in hand: the tab's own after a reload, and the last one played in a new tab. */
const CURRENT = "current";
const PHONE = "(max-width: 599px), (max-height: 479px)";

/** The game in hand, which is saved at every pick. */
export class Hand {
  readonly game: LiveGame;
  /** Looks for a deck that was missing, since it may have been added. */
  readonly findDeckAgain: () => void;
  #slot: Slot;

  constructor(table: Table, slot?: Slot) {
    const { setup } = table.transcript;
    const [search, setSearch] = createSignal(createFaces(setup));
    this.findDeckAgain = () =>
      setSearch((faces) => (untrack(faces).status === "missing" ? createFaces(setup) : faces));
    this.game = new LiveGame(table, {
      faces: () => search()(),
      holdsMiss: () => settings().holdMiss,
      onPick: () => {
        this.#keep(shelf.save(table.transcript, this.#slot));
        // Twins are easier than a deck's pairs, so they earn none of its records.
        if (untrack(this.game.faces).status === "missing") shelf.disqualify(setup);
      },
    });
    // What a board showed before it was put away is not known.
    this.game.shown = slot !== undefined && setup.preview;
    this.#slot = this.#keep(slot ?? shelf.save(table.transcript));
  }

  get slot(): Slot {
    return this.#slot;
  }

  get table(): Table {
    return this.game.table;
  }

  #keep(slot: Slot): Slot {
    this.#slot = slot;
    for (const store of [session, local]) store.set(CURRENT, slot.id);
    return slot;
  }
}

const [current, setCurrent] = createSignal<Hand>();
const [last, setLast] = createSignal<Hand>();

/** The game that was in hand before this one, if anyone had played in it. */
export const lastHand = last;

createRoot(() => {
  const wanted = createMemo(() => settings().preview);
  createEffect(on(wanted, followPreview, { defer: true }));
});

/** The game in hand. There always is one: the first call finds it in storage, or deals it. */
export function hand(): Hand {
  if (!untrack(current)) setCurrent(untrack(() => restore() ?? newHand(firstBoard())));
  return current() as Hand;
}

/** Puts the game in hand on the shelf, and deals another. */
export function startGame(setup: Setup): void {
  take(() => newHand(setup));
}

/** Deals another board of the kind in hand. */
export function startNextGame(): void {
  startGame(redeal(hand().table.transcript.setup, settings().preview));
}

/** Takes up a game from the shelf, or says why it cannot. */
export function resumeGame(id: string): void {
  take(() => unshelve(id));
}

/** Plays on in a game from a file or a link; in its own slot, if it is on the shelf already. */
export function carryOn(transcript: Transcript): void {
  shelf.witness(transcript);
  resumeGame((shelf.find(transcript) ?? shelf.save(transcript)).id);
}

/**
 * Lets go of a game that is being deleted, so that its next pick does not bring it back.
 * Once it is back on the shelf, the answer takes it in hand again, unless another has been begun.
 */
export function forgetGame(id: string): () => void {
  const wasInHand = hand().slot.id === id;
  if (wasInHand) startNextGame();
  if (last()?.slot.id === id) setLast(undefined);
  return () => {
    if (wasInHand && hand().table.view.picks === 0) resumeGame(id);
  };
}

/** Brings the setting to a board that waits. One that has shown cards still counts as previewed. */
function followPreview(wanted: boolean): void {
  const { game, table } = hand();
  if (table.view.picks > 0) return;
  if (!game.shown) startGame(withPreview(table.transcript.setup, wanted));
  else if (wanted) startGame(table.transcript.setup);
  else game.play().skip();
}

function take(bring: () => Hand | undefined): void {
  const before = untrack(hand);
  const next = bring();
  if (!next) return;
  const played = before.table.view.picks > 0;
  if (played) shelf.witness(before.table.transcript);
  else if (before.game.shown) shelf.witnessPreview(before.table.transcript.setup);
  if (!played && before.slot.id !== next.slot.id) shelf.remove(before.slot);
  batch(() => {
    setLast((earlier) => {
      const kept = played ? before : earlier;
      return kept?.slot.id === next.slot.id ? undefined : kept;
    });
    setCurrent(next);
  });
}

function newHand(setup: Setup): Hand {
  return new Hand(new Table({ setup, startedAt: new Date().toISOString() }));
}

function firstBoard(): Setup {
  return openingBoard(matchMedia(PHONE).matches ? "phone" : "desktop", settings().preview);
}

function currentId(): string | undefined {
  return session.get(CURRENT) ?? local.get(CURRENT);
}

/** The game that was in hand when the page was last open, won or not. */
function restore(): Hand | undefined {
  const id = currentId();
  if (id === undefined || shelf.open(id).slot.text === undefined) return undefined;
  const restored = unshelve(id);
  if (!settings().preview) restored?.game.play().skip();
  return restored;
}

function unshelve(id: string): Hand | undefined {
  const { slot, table } = shelf.open(id);
  if (table.ok) return new Hand(table.value, slot);
  const reason = whyUnopened(table.problem);
  notify(t`A saved game cannot be opened. ${reason}`);
  return undefined;
}
