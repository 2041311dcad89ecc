import { type Cell, count, formatTime, type Outcome, printable } from "@pelman/core";
import stringWidth from "string-width";
import { clip } from "../io/text.ts";
import { titleOf } from "../play/names.ts";
import { Seats } from "../play/seats.ts";
import type { Session } from "../play/session.ts";
import type { NextBoard, Sitting } from "../play/sitting.ts";
import { BoardView, type Scene } from "./board/board-view.ts";
import { moveCursor } from "./board/cursor.ts";
import { nameOf } from "./board/glyph.ts";
import type { Input } from "./input.ts";
import { COLOURS } from "./paint.ts";
import { HELP_KEYS, Panel, type PanelLine } from "./panel.ts";
import type { Screen, Stage, Window } from "./terminal.ts";

/** Long enough to follow what the computer does. */
const BOT_PICK_MS = 700;
/** Keys that were on their way when the game was won must not throw the result away. */
const RESULT_GUARD_MS = 1500;
const CLOCK_TICK_MS = 250;

/** The keys that leave a game for another. */
const NEXT_BOARDS: Readonly<Record<string, { board: NextBoard; hint: string }>> = {
  n: { board: "new", hint: "new game" },
  m: { board: "missed", hint: "missed pairs" },
  r: { board: "same", hint: "restart" },
  d: { board: "daily", hint: "daily board" },
};

const HELP: readonly PanelLine[] = [
  "How to play",
  "Turn a card, then those that match it. A miss covers them again.",
  "",
  ["arrows, hjkl", "move"],
  ["Enter, Space", "turn the card; so does a click"],
  ["Home, End", "go to an end of the row"],
  ["PgUp/Dn, HJKL", "move by a window"],
  ["p", "pause"],
  ["r", "restart this board, for no best"],
  ["n", "deal a new game"],
  ["d", "play today's daily board"],
  ["q, Esc", "quit; every game is saved"],
];

/** What the screen is doing. While it is `paused`, the clock stands and the board is hidden. */
type Mode =
  | { readonly kind: "playing"; readonly leavingBy?: string }
  | { readonly kind: "paused"; readonly panel: Panel; readonly from: Mode }
  | { readonly kind: "won"; readonly panel: Panel; readonly keys: readonly string[] };

const PLAYING: Mode = { kind: "playing" };

/** Games on the full screen, one after another until the player quits. */
export class PlayScreen implements Screen {
  readonly #stage: Stage;
  readonly #sitting: Sitting;
  readonly #marks: boolean;
  #board!: BoardView;
  #seats!: Seats;
  #mode!: Mode;
  #cursor: Cell = 0;
  #last: Outcome | undefined;
  #note: string | undefined;
  #cancelWait: (() => void) | undefined;

  /** One note stands in the status line until the first pick; more are shown before the board. */
  constructor(stage: Stage, sitting: Sitting, marks: boolean, notes: readonly string[]) {
    this.#stage = stage;
    this.#sitting = sitting;
    this.#marks = marks;
    this.#begin();
    if (notes.length > 1) this.#pauseFor(["Before you start", ...notes]);
    else this.#note = notes[0];
    this.#tick();
  }

  get #session(): Session {
    return this.#sitting.session;
  }

  handle(input: Input): void {
    const mode = this.#mode;
    const key = input.kind === "key" ? input.key : "";
    if (mode.kind !== "playing" && mode.panel.scroll(input)) return;
    if (mode.kind === "paused") {
      if (HELP_KEYS.has(key) && mode.panel.lines !== HELP) this.#pauseFor(HELP);
      else if (key || input.kind === "click") this.dismiss();
    } else if (mode.kind === "won") {
      if (mode.keys.includes(key)) this.#leaveBy(key);
      else if (HELP_KEYS.has(key) && mode.keys.length > 0) this.#pauseFor(HELP);
    } else if (HELP_KEYS.has(key)) {
      this.#pauseFor(HELP);
    } else if (key === "p") {
      this.pause();
    } else if (this.#leavingKeys().includes(key)) {
      // These keys lie near those that move, so a game in hand is left only by a second press.
      if (mode.leavingBy === key || this.#session.table.view.picks === 0) this.#leaveBy(key);
      else this.#mode = { kind: "playing", leavingBy: key };
    } else {
      this.#play(input, key);
    }
  }

  pause(): void {
    if (this.#mode.kind === "playing") this.#pauseFor(["Paused"]);
  }

  dismiss(): boolean {
    const mode = this.#mode;
    if (mode.kind === "paused") {
      this.#mode = mode.from;
      this.#session.carryOn();
      this.#wait();
      return true;
    }
    if (mode.kind === "won" || !mode.leavingBy) return false;
    this.#mode = PLAYING;
    return true;
  }

  draw(window: Window): readonly string[] {
    const { table, clock } = this.#session;
    const { view, showing } = table;
    const { setup } = table.transcript;
    const mode = this.#mode;
    // Cards on show that are out of view would be shown to nobody.
    const previewed = showing?.kind === "previewed" ? [...showing.cells][0] : undefined;
    const progress = this.#seats.scoreLine() ?? `Found ${view.foundCards}/${view.rows * view.cols}`;
    const playing = mode.kind === "playing";
    return this.#board.draw(
      {
        title: `${titleOf(setup)} · seed ${printable(setup.seed)}`,
        tally: `Round ${view.rounds} · ${progress} · ${formatTime(clock.elapsed)}`,
        faceAt: mode.kind === "paused" ? undefined : (cell) => table.faceAt(cell),
        focus: previewed ?? this.#cursor,
        cursor: playing ? this.#cursor : undefined,
        panel: playing ? undefined : mode.panel,
        status: this.#status(window.width),
        hints: this.#hints(),
      },
      window,
    );
  }

  #hints(): string[] {
    const mode = this.#mode;
    if (mode.kind === "paused") return ["q: quit"];
    if (mode.kind === "playing") {
      return ["?: help", "q: quit", "Enter or click: pick", "arrows: move", "p: pause"];
    }
    const [first, ...others] = mode.keys.map((key) => `${key}: ${NEXT_BOARDS[key]?.hint}`);
    return first ? [first, "q: quit", ...others] : [];
  }

  #status(width: number): Scene["status"] {
    const mode = this.#mode;
    if (mode.kind === "won") return { text: "" };
    if (mode.kind === "paused") return { text: "Any key carries on." };
    if (mode.leavingBy) {
      const { hint } = NEXT_BOARDS[mode.leavingBy] ?? {};
      return { text: `Press ${mode.leavingBy} again: ${hint}. This game stays saved.`, bold: true };
    }
    if (this.#session.table.showing?.kind === "previewed") {
      return { text: "Remember the cards. Any move starts the game." };
    }
    const { text, ink } = this.#comment();
    const turn = this.#seats.turnLine();
    return { text: turn ? `${clip(text, width - stringWidth(turn) - 1)} ${turn}` : text, ink };
  }

  /** What the last pick did, or what the next is for. */
  #comment(): Scene["status"] {
    const { table, deck } = this.#session;
    const { round } = table.view;
    const last = this.#last;
    if (last?.kind === "miss" && table.showing) {
      const which = deck ? "" : `: ${nameOf(last.symbol)} is not ${nameOf(last.sought)}`;
      return { text: `No match${which}.`, ink: COLOURS.bad };
    }
    if (this.#note && !last) return { text: this.#note };
    const refused = last?.kind === "refused" ? "That card is already up. " : "";
    if (round) {
      const sought = deck
        ? `${count(round.remaining, "match", "matches")} for ${deck.nameOpen(table.view)}`
        : `${nameOf(round.symbol)}: ${count(round.remaining, "copy", "copies")} remaining`;
      return { text: `${refused}Find ${sought}.` };
    }
    if (last?.kind !== "found") return { text: `${refused}Pick a card.` };
    const found = deck?.nameGroup(last.group) ?? `all of ${nameOf(last.symbol)}`;
    return { text: `Found ${found}.`, ink: COLOURS.good };
  }

  #play(input: Input, key: string): void {
    const { table } = this.#session;
    const pointed = "x" in input ? this.#board.cardAt(input.x, input.y) : undefined;
    this.#cursor =
      pointed ?? moveCursor(this.#cursor, input, table.view, this.#board.visible) ?? this.#cursor;
    if (input.kind === "hover" || input.kind === "wheel") return;

    this.#mode = PLAYING;
    const picks = key === "enter" || key === "space" || pointed !== undefined;
    if (picks && !this.#seats.botToPlay) {
      this.#pick(this.#cursor);
    } else if (table.showing) {
      table.skip();
      this.#wait();
    }
  }

  #pick(cell: Cell): void {
    this.#cursor = cell;
    this.#last = this.#session.pick(cell);
    if (this.#session.table.view.won) {
      this.#mode = {
        kind: "won",
        panel: new Panel(this.#sitting.resultOf(this.#session)),
        keys: [],
      };
    }
    this.#wait();
  }

  #pauseFor(lines: readonly PanelLine[]): void {
    const mode = this.#mode;
    const from = mode.kind === "paused" ? mode.from : mode.kind === "won" ? mode : PLAYING;
    this.#mode = { kind: "paused", panel: new Panel(lines), from };
    this.#session.clock.stop();
    this.#wait();
  }

  #leavingKeys(): string[] {
    return Object.entries(NEXT_BOARDS).flatMap(([key, { board }]) =>
      this.#sitting.offers(board) ? key : [],
    );
  }

  #leaveBy(key: string): void {
    this.#sitting.goOn(NEXT_BOARDS[key]?.board ?? "new");
    this.#begin();
  }

  #begin(): void {
    const { table, deck } = this.#session;
    this.#board = new BoardView({ ...table.transcript.setup, texts: deck?.texts }, this.#marks);
    this.#seats = new Seats(table);
    this.#mode = PLAYING;
    this.#cursor = 0;
    this.#last = undefined;
    this.#note = undefined;
    this.#wait();
  }

  /** Sets the one timer, for whatever happens next if the player does nothing. */
  #wait(): void {
    const { table } = this.#session;
    const mode = this.#mode;
    const after = (ms: number, action: () => void): void => {
      this.#cancelWait = this.#stage.after(ms, action);
    };
    this.#cancelWait?.();
    if (mode.kind === "paused") return;
    if (mode.kind === "won") {
      if (mode.keys.length > 0) return;
      after(RESULT_GUARD_MS, () => {
        this.#mode = { ...mode, keys: this.#leavingKeys() };
      });
    } else if (table.showing) {
      after(table.showing.ms, () => {
        this.#session.advance();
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
