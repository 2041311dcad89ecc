import { type Cell, formatTime, printable, quote } from "@pelman/core";
import type { Frame, Replay } from "@pelman/verifier";
import { clip } from "../io/text.ts";
import type { RecordedGame } from "../play/watching.ts";
import { BoardView } from "./board/board-view.ts";
import type { Input } from "./input.ts";
import { COLOURS } from "./paint.ts";
import { HELP_KEYS, Panel, type PanelLine } from "./panel.ts";
import type { Screen, Stage, Window } from "./terminal.ts";

const SPEEDS = [0.25, 0.5, 1, 2, 4, 8, 16] as const;
/** The clock starts with the first pick, so the covered board has no time of its own. */
const OPENING_MS = 700;
/** A player who walked away should not look like a replay that has hung. */
const LONGEST_WAIT_MS = 10_000;
/** Picks from a file or a bot all have about the same time, and could not be watched. */
const INSTANT_MS = 20;

/** Of a card in a caption. */
const WIDEST_NAME = 48;

const HELP: readonly PanelLine[] = [
  "Watching a game",
  "It stops by itself where a rule is broken.",
  "",
  ["Space", "pause, or play on"],
  ["← →, h l", "step a pick"],
  ["PgUp PgDn", "step ten"],
  ["Home End", "go to the start or the end"],
  ["+ -", "change the speed"],
  ["n p", "go to the recording's next or previous game"],
  ["q, Esc", "quit"],
];

/** The games of a recording, played at their own pace or stepped through. */
export class ReplayScreen implements Screen {
  readonly #stage: Stage;
  readonly #name: string;
  readonly #games: readonly RecordedGame[];
  readonly #marks: boolean;
  #game = 0;
  #frame = 0;
  #board: BoardView;
  #help: Panel | undefined;
  #speed = SPEEDS.indexOf(1);
  /** Set while playing. */
  #cancelNext: (() => void) | undefined;

  constructor(stage: Stage, name: string, games: readonly RecordedGame[], marks: boolean) {
    this.#stage = stage;
    this.#name = name;
    this.#games = games;
    this.#marks = marks;
    this.#board = this.#boardView();
    this.#play();
  }

  get #replay(): Replay {
    return (this.#games[this.#game] as RecordedGame).replay;
  }

  get #lastFrame(): number {
    return this.#replay.frames - 1;
  }

  handle(input: Input): void {
    const key = input.kind === "key" ? input.key : input.kind;
    if (this.#help) {
      if (!this.#help.scroll(input) && key !== "hover") this.dismiss();
    } else if (HELP_KEYS.has(key)) {
      this.pause();
      this.#help = new Panel(HELP);
    } else if (input.kind === "wheel") {
      this.#seek(this.#frame + input.rows);
    } else {
      this.#actions[key]?.();
    }
  }

  pause(): void {
    this.#seek(this.#frame);
  }

  dismiss(): boolean {
    const open = this.#help !== undefined;
    this.#help = undefined;
    return open;
  }

  readonly #actions: Readonly<Record<string, () => void>> = {
    space: () => this.#toggle(),
    enter: () => this.#toggle(),
    click: () => this.#toggle(),
    left: () => this.#seek(this.#frame - 1),
    h: () => this.#seek(this.#frame - 1),
    right: () => this.#seek(this.#frame + 1),
    l: () => this.#seek(this.#frame + 1),
    "page-up": () => this.#seek(this.#frame - 10),
    "page-down": () => this.#seek(this.#frame + 10),
    home: () => this.#seek(0),
    end: () => this.#seek(this.#lastFrame),
    "+": () => this.#changeSpeed(1),
    "=": () => this.#changeSpeed(1),
    "-": () => this.#changeSpeed(-1),
    n: () => this.#openGame(this.#game + 1),
    p: () => this.#openGame(this.#game - 1),
  };

  draw(window: Window): readonly string[] {
    const frame = this.#replay.frameAt(this.#frame);
    const several = this.#games.length > 1;
    const game = several ? ` · game ${this.#game + 1} of ${this.#games.length}` : "";
    const { deck } = this.#replay.setup ?? {};
    const lacks = deck && !this.#games[this.#game]?.deck ? `Without ${quote(deck.name)} · ` : "";
    const state = this.#cancelNext ? `Playing ${SPEEDS[this.#speed]}×` : "Paused";
    const fault = faultAt(frame);
    const status = fault ? `${fault.rule}: ${fault.message}` : this.#caption(frame);
    return this.#board.draw(
      {
        title: `${lacks}${printable(this.#name)}${game}`,
        tally: `${state} · Pick ${frame.picks}/${this.#replay.picks} · ${formatTime(frame.t)}`,
        faceAt: (cell: Cell) => frame.faceAt(cell),
        focus: frame.picked ?? 0,
        cursor: frame.picked,
        panel: this.#help,
        status: { text: printable(status), ink: fault ? COLOURS.bad : undefined },
        hints: [
          `Space: ${this.#cancelNext ? "pause" : "play"}`,
          "←→: step",
          "q: quit",
          "?: help",
          ...(several ? ["n, p: other games"] : []),
          "+ -: speed",
        ],
      },
      window,
    );
  }

  /** A frame's own caption names symbols, which a deck's cards do not show. */
  #caption(frame: Frame): string {
    const { picked, event } = frame;
    const deck = this.#games[this.#game]?.deck;
    if (!deck || picked === undefined || !("symbol" in event)) return frame.caption;
    const outcome =
      event.kind === "open"
        ? `${event.remaining} more to find`
        : event.kind === "miss"
          ? "a miss"
          : "a match";
    return `${event.typed} is ${clip(deck.name(picked), WIDEST_NAME)}: ${outcome}.`;
  }

  #toggle(): void {
    const wasPaused = !this.#cancelNext;
    this.#seek(this.#frame === this.#lastFrame ? 0 : this.#frame);
    if (wasPaused) this.#play();
  }

  /** Goes to a frame, and pauses there. */
  #seek(frame: number): void {
    this.#cancelNext?.();
    this.#cancelNext = undefined;
    this.#frame = Math.max(0, Math.min(frame, this.#lastFrame));
  }

  /** Plays on to the end, or to the next pick at which a rule is broken. */
  #play(): void {
    if (this.#frame === this.#lastFrame) return;
    const { t } = this.#replay.frameAt(this.#frame);
    const gap = this.#replay.frameAt(this.#frame + 1).t - t;
    const wait = gap < INSTANT_MS ? OPENING_MS : Math.min(gap, LONGEST_WAIT_MS);
    this.#cancelNext = this.#stage.after(wait / (SPEEDS[this.#speed] as number), () => {
      this.#seek(this.#frame + 1);
      if (!faultAt(this.#replay.frameAt(this.#frame))) this.#play();
    });
  }

  #changeSpeed(step: number): void {
    this.#speed = Math.max(0, Math.min(this.#speed + step, SPEEDS.length - 1));
    if (!this.#cancelNext) return;
    this.#seek(this.#frame);
    this.#play();
  }

  #openGame(game: number): void {
    if (!this.#games[game]) return;
    this.#game = game;
    this.#board = this.#boardView();
    this.#seek(0);
    this.#play();
  }

  #boardView(): BoardView {
    const { rows, cols } = this.#replay;
    const texts = this.#games[this.#game]?.deck?.texts;
    return new BoardView({ rows, cols, symbols: symbolsIn(this.#replay), texts }, this.#marks);
  }
}

function faultAt(frame: Frame): Frame["findings"][number] | undefined {
  return frame.findings.find(({ kind }) => kind === "logic");
}

/** The symbols that the cards must have room for. */
function* symbolsIn(replay: Replay): Generator<string> {
  if (replay.play) return yield* replay.play.setup?.symbols ?? replay.play.board.symbols;
  for (let index = 0; index < replay.frames; index++) {
    const frame = replay.frameAt(index);
    const face = frame.picked === undefined ? undefined : frame.faceAt(frame.picked);
    if (face && face.state !== "covered") yield face.symbol;
  }
}
