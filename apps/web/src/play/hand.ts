import { type Cell, type Setup, Table, type Transcript } from "@pelman/core";
import { type Accessor, batch, createSignal, untrack } from "solid-js";
import { createLooks, type Looks } from "../board/looks.ts";
import { notify } from "../notices.ts";
import { settings } from "../preferences.ts";
import { openingBoard, redeal } from "../state/boards.ts";
import { Play } from "../state/play.ts";
import type { Slot } from "../state/shelf.ts";
import { local, session, shelf } from "../storage.ts";

/** The id of the game in hand: the tab's own after a reload, and the last one played in a new tab. */
const CURRENT = "current";
const PHONE = "(max-width: 599px), (max-height: 479px)";

/** The game in hand: a `Play` that is drawn as it changes, and saved at every pick. */
export class Hand {
  /** Reading this subscribes to every change in the game. */
  readonly play: Accessor<Play>;
  /** The card that a bot has just turned. */
  readonly botPick: Accessor<Cell | undefined>;
  readonly looks: Looks;
  #slot: Slot;

  constructor(table: Table, slot?: Slot) {
    const [botPick, setBotPick] = createSignal<Cell>();
    let botToPick = false;
    const game = new Play(table, {
      holdsMiss: () => untrack(settings).holdMiss,
      onChange: ({ cells, pick }) => {
        if (pick) this.#keep(shelf.save(table.transcript, this.#slot));
        batch(() => {
          this.looks.refresh(cells);
          if (pick) setBotPick(botToPick ? pick.cell : undefined);
          setPlay(game);
        });
        botToPick = game.botToPick;
      },
    });
    const [play, setPlay] = createSignal(game, { equals: false });
    botToPick = game.botToPick;
    this.play = play;
    this.botPick = botPick;
    this.looks = createLooks(table.view, (cell) => game.lookAt(cell));
    this.#slot = this.#keep(slot ?? shelf.save(table.transcript));
    if (table.transcript.setup.players.some(({ bot }) => bot !== undefined)) loadBots(game);
  }

  get slot(): Slot {
    return this.#slot;
  }

  get table(): Table {
    return untrack(this.play).table;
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
  resumeGame((shelf.find(transcript) ?? shelf.save(transcript)).id);
}

/** Lets go of a game that is being deleted, so that its next pick does not bring it back. */
export function forgetGame(id: string): void {
  if (hand().slot.id === id) startNextGame();
  if (last()?.slot.id === id) setLast(undefined);
}

function take(bring: () => Hand | undefined): void {
  const before = untrack(hand);
  const next = bring();
  if (!next) return;
  const played = before.table.view.picks > 0;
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

/** The game that was in hand when the page was last open; or, if that was won, the next like it. */
function restore(): Hand | undefined {
  const id = currentId();
  if (id === undefined || shelf.open(id).slot.text === undefined) return undefined;
  const restored = unshelve(id);
  if (!restored?.table.view.won) return restored;
  setLast(restored);
  return newHand(redeal(restored.table.transcript.setup, settings().preview));
}

function unshelve(id: string): Hand | undefined {
  const { slot, table } = shelf.open(id);
  if (table.ok) return new Hand(table.value, slot);
  notify(`A saved game cannot be opened. ${table.problem.message}`);
  return undefined;
}

async function loadBots(play: Play): Promise<void> {
  try {
    const bots = (await import("./bots.ts")).seatBots(play.table);
    if (bots.ok) play.seatBots(() => bots.value() as Cell);
    else notify(bots.problem.message);
  } catch {
    notify("The computer player did not load. Check the connection, and reload to carry on.");
  }
}
