import { type Accepted, type Cell, cellAt, Stopwatch, type Table } from "@pelman/core";
import { isTimed } from "@pelman/strategy";
import type { Look } from "../board/looks.ts";

/** Milliseconds. `slide` is also the covers' animation, in board.css; `reading` is the most. */
export const PACE = { slide: 160, bot: 700, flash: 300, reading: 12_000 } as const;
const FLASHES = 13;

/** A game that is `won` stays so: only the player deals the next. */
export type Phase = "preview" | "playing" | "won";

/** Why a person's pick changed nothing. */
export type Refusal = "face-up" | "bot-to-pick";

/** What one click or tick did. */
export interface Change {
  /** The only cards that may look different now. */
  readonly cells: readonly Cell[];
  readonly pick?: Accepted;
}

/** How a game in play reaches the page. */
export interface PlayOptions {
  /** Whether a miss stays up until the next pick. */
  holdsMiss(): boolean;
  /** The milliseconds that it takes to read or hear a card, beyond a glance. */
  readingTime?(cell: Cell): number;
  onChange(change: Change): void;
}

interface Step {
  readonly ms: number;
  step(): void;
}

/** A table in time: the preview, the miss, the bots' pace and the win. It starts paused. */
export class Play {
  readonly table: Table;
  readonly #options: PlayOptions;
  readonly #stopwatch: Stopwatch;
  #chooseForBot: (() => Cell) | undefined;
  #timer: ReturnType<typeof setTimeout> | undefined;
  #paused = true;
  #closing = false;
  #refusal: Refusal | undefined;
  #flashes: number;
  /** A game that began without a clock has no time, so none is made up for its other picks. */
  readonly timed: boolean;

  constructor(table: Table, options: PlayOptions) {
    this.table = table;
    this.#options = options;
    this.#stopwatch = new Stopwatch(() => performance.now(), table.elapsed);
    this.#flashes = table.view.won ? FLASHES : 0;
    this.timed = isTimed(table.transcript);
  }

  get phase(): Phase {
    if (this.table.view.won) return "won";
    return this.table.showing?.kind === "previewed" ? "preview" : "playing";
  }

  /** Whether the background is grey just now. */
  get flashing(): boolean {
    return this.table.view.won && this.#flashes < FLASHES && this.#flashes % 2 === 0;
  }

  /** Milliseconds of play, counted from the first pick. */
  get elapsed(): number {
    return this.table.view.won ? this.table.elapsed : this.#stopwatch.elapsed;
  }

  /** Whether the next pick is a bot's. */
  get botToPick(): boolean {
    const { view, transcript } = this.table;
    return !view.won && transcript.setup.players[view.turn]?.bot !== undefined;
  }

  /** Set from a pick that was refused until anything else happens. */
  get refusal(): Refusal | undefined {
    return this.#refusal;
  }

  lookAt(cell: Cell): Look {
    const face = this.table.faceAt(cell);
    const onShow = face.state === "missed" || face.state === "previewed";
    return onShow && this.#closing ? { state: "closing", symbol: face.symbol } : face;
  }

  /** A person chooses a card. Nothing that is on show makes them wait. */
  pick(cell: Cell): void {
    if (!this.botToPick && this.table.view.stateAt(cell) === "covered") {
      this.#turnCard(cell);
    } else if (this.phase === "playing") {
      // The timer is left alone, so that impatient clicks cannot hold up a miss or a bot.
      this.#refusal = this.botToPick ? "bot-to-pick" : "face-up";
      this.#options.onChange({ cells: [] });
    } else {
      this.skip();
    }
  }

  /** Cuts short a preview, or the flashing after a win. */
  skip(): void {
    if (this.phase === "preview") this.#change(() => this.table.skip());
    if (this.phase === "won") this.#flash(FLASHES);
  }

  /** Lets the bots play; they are loaded only for games that have one. */
  seatBots(choose: () => Cell): void {
    this.#chooseForBot = choose;
    if (this.#timer === undefined) this.#schedule();
  }

  /** Stops the clock and every timer, while the board is out of sight. */
  pause(): void {
    this.#paused = true;
    this.#schedule();
  }

  resume(): void {
    this.#paused = false;
    this.#schedule();
  }

  #turnCard(cell: Cell): void {
    const cells = this.#onShow();
    const pick = this.table.pick(cell, this.timed ? this.#stopwatch.elapsed : undefined);
    this.#closing = false;
    if (pick.kind === "refused") {
      this.#announce({ cells });
      return;
    }
    const round = pick.kind === "found" ? pick.group : pick.kind === "miss" ? pick.covered : [cell];
    this.#announce({ cells: [...cells, ...round], pick });
  }

  #flash(done: number): void {
    this.#flashes = done;
    this.#announce({ cells: [] });
  }

  /** Takes a step that alters which cards are on show. */
  #change(step: () => void): void {
    const before = this.#onShow();
    this.#closing = false;
    step();
    this.#announce({ cells: [...before, ...this.#onShow()] });
  }

  #onShow(): Cell[] {
    return [...(this.table.showing?.cells ?? [])];
  }

  #announce(change: Change): void {
    this.#refusal = undefined;
    this.#schedule();
    this.#options.onChange(change);
  }

  /** There is only ever one timer, set from the state, so no stale one can fire on a later round. */
  #schedule(): void {
    const { picks, won } = this.table.view;
    if (this.#paused || won || picks === 0) this.#stopwatch.stop();
    else this.#stopwatch.start();

    clearTimeout(this.#timer);
    const next = this.#paused ? undefined : this.#nextStep();
    this.#timer = next && setTimeout(next.step, next.ms);
  }

  #nextStep(): Step | undefined {
    const { showing, view } = this.table;
    if (view.won) {
      const step = (): void => this.#flash(this.#flashes + 1);
      return this.#flashes < FLASHES ? { ms: PACE.flash, step } : undefined;
    }
    const held = showing?.kind === "missed" && !this.#closing && this.#options.holdsMiss();
    if (!showing || held) {
      const choose = this.botToPick ? this.#chooseForBot : undefined;
      const ms = PACE.bot + (showing?.ms ?? 0) + this.#readingTime();
      return choose && { ms, step: () => this.#turnCard(choose()) };
    }
    const advance = (): void => this.#change(() => this.table.advance());
    if (this.#closing) return { ms: PACE.slide, step: advance };
    const close = (): void => {
      this.#closing = true;
      this.#announce({ cells: this.#onShow() });
    };
    return { ms: showing.ms + this.#readingTime(), step: showing.cells.size > 0 ? close : advance };
  }

  /** The time to take in the cards on show, or else a card that has been turned and is still up. */
  #readingTime(): number {
    const { showing, view, transcript } = this.table;
    const last = transcript.picks.at(-1);
    const turned = last && last.outcome !== "miss" ? [cellAt(view, last)] : [];
    let ms = 0;
    for (const cell of showing?.cells ?? turned) ms += this.#options.readingTime?.(cell) ?? 0;
    return Math.min(ms, PACE.reading);
  }
}
