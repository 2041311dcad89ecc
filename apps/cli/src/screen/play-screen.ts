import { type Cell, count, formatTime, type Outcome, printable } from "@pelman/core";
import { describeResult } from "../play/result.ts";
import { Seats } from "../play/seats.ts";
import type { Session } from "../play/session.ts";
import { BoardView, type Scene } from "./board/board-view.ts";
import { moveCursor } from "./board/cursor.ts";
import { nameOf } from "./board/glyph.ts";
import type { Input } from "./input.ts";
import { COLOURS } from "./paint.ts";
import type { Screen, Stage, Window } from "./terminal.ts";

/** How the screen is set up, and how it gets its next game. */
export interface PlayOptions {
  readonly marks: boolean;
  nextGame(): Session;
}

/** Long enough to follow what the computer does. */
const BOT_PICK_MS = 700;
/** A double click on the last card must not throw the result away. */
const RESULT_GUARD_MS = 700;
const CLOCK_TICK_MS = 250;

/** Games on the full screen, one after another until the player quits. */
export class PlayScreen implements Screen {
  readonly #stage: Stage;
  readonly #options: PlayOptions;
  readonly #board: BoardView;
  #session: Session;
  #seats: Seats;
  #cursor: Cell = 0;
  #last: Outcome | undefined;
  /** Set by the win. */
  #result: { readonly lines: readonly string[]; settled: boolean } | undefined;
  #cancelWait: (() => void) | undefined;

  constructor(stage: Stage, session: Session, options: PlayOptions) {
    const { setup } = session.table.transcript;
    this.#stage = stage;
    this.#options = options;
    this.#session = session;
    this.#seats = new Seats(session.table);
    this.#board = new BoardView(setup, setup.symbols, options.marks);
    this.#wait();
    this.#tick();
  }

  handle(input: Input): void {
    const { table } = this.#session;
    const key = input.kind === "key" ? input.key : "";
    const chooses = key === "enter" || key === "space" || input.kind === "click";
    const pointed = "x" in input ? this.#board.cardAt(input.x, input.y) : undefined;
    if (this.#result) {
      if (key === "n" || (chooses && this.#result.settled)) this.#startNext();
      return;
    }
    this.#cursor =
      pointed ?? moveCursor(this.#cursor, input, table.view, this.#board.visible) ?? this.#cursor;
    if (input.kind === "hover" || input.kind === "wheel") return;

    const picks = chooses && (input.kind === "key" || pointed !== undefined);
    if (picks && !this.#seats.botToPlay) {
      this.#pick(this.#cursor);
    } else if (table.showing) {
      table.skip();
      this.#wait();
    }
  }

  draw(window: Window): readonly string[] {
    const { table, clock } = this.#session;
    const { view, showing } = table;
    // Cards on show that are out of view would be shown to nobody.
    const previewed = showing?.kind === "previewed" ? [...showing.cells][0] : undefined;
    const progress = this.#seats.scoreLine() ?? `Found ${view.foundCards}/${view.rows * view.cols}`;
    return this.#board.draw(
      {
        title: `Pelman · seed ${printable(table.transcript.setup.seed)}`,
        tally: `Round ${view.rounds} · ${progress} · ${formatTime(clock.elapsed)}`,
        faceAt: (cell) => table.faceAt(cell),
        focus: previewed ?? this.#cursor,
        cursor: this.#result ? undefined : this.#cursor,
        panel: this.#result?.lines,
        status: this.#status(),
        hints: this.#result ? [] : ["Enter or click: pick", "q: quit", "arrows or hjkl: move"],
      },
      window,
    );
  }

  #status(): Scene["status"] {
    const { view, showing } = this.#session.table;
    if (view.won) return { text: "Enter or n: new game · q: quit", bold: true };
    const turn = this.#seats.turnLine();
    const say = (text: string, ink?: string): Scene["status"] => ({
      text: turn ? `${text} ${turn}` : text,
      ink,
    });
    if (showing?.kind === "previewed")
      return { text: "Remember the cards. Any move starts the game." };
    if (this.#last?.kind === "miss" && showing) {
      const { symbol, sought } = this.#last;
      return say(`No match: ${nameOf(symbol)} is not ${nameOf(sought)}.`, COLOURS.bad);
    }
    const refused = this.#last?.kind === "refused" ? "That card is already up. " : "";
    if (view.round) {
      const copies = count(view.round.remaining, "copy", "copies");
      return say(`${refused}Find ${nameOf(view.round.symbol)}: ${copies} remaining.`);
    }
    if (this.#last?.kind === "found") {
      return say(`Found all of ${nameOf(this.#last.symbol)}.`, COLOURS.good);
    }
    return say(`${refused}Pick a card.`);
  }

  #pick(cell: Cell): void {
    this.#cursor = cell;
    this.#last = this.#session.pick(cell);
    const { table } = this.#session;
    if (table.view.won) this.#result = { lines: describeResult(table), settled: false };
    this.#wait();
  }

  #startNext(): void {
    this.#session = this.#options.nextGame();
    this.#seats = new Seats(this.#session.table);
    this.#cursor = 0;
    this.#last = undefined;
    this.#result = undefined;
    this.#wait();
  }

  /** Sets the one timer, for whatever happens next if the player does nothing. */
  #wait(): void {
    const { table } = this.#session;
    const result = this.#result;
    const after = (ms: number, action: () => void): void => {
      this.#cancelWait = this.#stage.after(ms, action);
    };
    this.#cancelWait?.();
    if (result) {
      after(RESULT_GUARD_MS, () => {
        result.settled = true;
      });
    } else if (table.showing) {
      after(table.showing.ms, () => {
        table.advance();
        this.#wait();
      });
    } else if (this.#seats.botToPlay) {
      after(BOT_PICK_MS, () => this.#pick(this.#seats.botPick() as Cell));
    }
  }

  #tick(): void {
    this.#stage.after(CLOCK_TICK_MS, () => this.#tick());
  }
}
