import {
  type Board,
  type Cell,
  COVER,
  cellAt,
  type Face,
  formatPosition,
  Game,
  type Outcome,
  printable,
  quote,
  recordPick,
  symbolOn,
  type Transcript,
} from "@pelman/core";
import type { Grid } from "../grid.ts";
import type { Finding } from "../result/finding.ts";
import type { KeptGame } from "./kept-games.ts";
import { EVEN_PACE_MS, type Frame, type Replay } from "./replay.ts";

type Step = KeptGame["steps"][number];

/** A game to step through. The next frame costs one pick; going back plays from the start. */
export class Playback implements Replay {
  readonly rows: number;
  readonly cols: number;
  readonly frames: number;

  readonly #kept: KeptGame;
  readonly #findings: readonly Finding[];
  #transcript: Transcript | undefined;
  #game!: Game;
  #index = 0;
  #t = 0;
  #outcome: Outcome | undefined;
  /** The last board that the program drew. */
  #drawn: Grid | undefined;

  /** `findings` are this game's. */
  constructor(kept: KeptGame, findings: readonly Finding[]) {
    this.rows = kept.board.rows;
    this.cols = kept.board.cols;
    this.frames = kept.steps.length + 1;
    this.#kept = kept;
    this.#findings = findings;
    this.#rewind();
  }

  get transcript(): Transcript | undefined {
    if (this.#findings.some(({ kind }) => kind === "logic")) return undefined;
    this.#transcript ??= transcriptOf(this.#kept);
    return this.#transcript;
  }

  frameAt(wanted: number): Frame {
    const index = Math.max(0, Math.min(Math.trunc(wanted), this.frames - 1));
    if (index < this.#index) this.#rewind();
    while (this.#index < index) this.#advance();

    const step = this.#kept.steps[this.#index - 1];
    const cell = step ? cellOf(this, step) : -1;
    const findings = this.#findings.filter(({ at }) => at?.frame === this.#index);
    const boards = step && "boards" in step ? step.boards : [];
    const grid =
      findings.find((finding) => finding.boards)?.boards?.shown ??
      boards.find((board) => (this.#symbolIn(board.grid, cell) ?? COVER) !== COVER)?.grid ??
      this.#drawn;
    const outcome = this.#outcome;
    const missed = new Set(outcome?.kind === "miss" ? outcome.covered : []);
    const stated = step && "symbol" in step ? step.symbol : undefined;
    const game = this.#game;

    const faceAt = (at: Cell): Face => {
      const state = missed.has(at) ? "missed" : game.stateAt(at);
      const dealt = state === "covered" ? COVER : symbolOn(this.#kept.board, at);
      const recorded = at === cell && stated !== undefined ? printable(stated) : dealt;
      const symbol = grid ? (this.#symbolIn(grid, at) ?? COVER) : recorded;
      if (symbol === COVER) return { state: "covered" };
      return { state: state === "covered" ? "open" : state, symbol };
    };
    const { round, rounds, won, turn, scores } = game;
    const picked = cell < 0 ? undefined : cell;
    const caption = step && outcome ? captionOf(step, outcome, won) : "The cards are dealt.";
    const typed = this.#kept.variant && step && "typed" in step ? step.typed : undefined;
    return {
      t: this.#t,
      picked,
      typed,
      caption,
      findings,
      faceAt,
      round,
      rounds,
      won,
      turn,
      scores,
    };
  }

  #symbolIn(grid: Grid, cell: Cell): string | undefined {
    return grid[Math.floor(cell / this.cols)]?.[cell % this.cols];
  }

  #rewind(): void {
    const { board, header, opening } = this.#kept;
    this.#game = new Game(board, Math.max(1, header?.setup.players.length ?? 1));
    this.#index = 0;
    this.#t = 0;
    this.#outcome = undefined;
    this.#drawn = opening?.boards.at(-1)?.grid;
  }

  #advance(): void {
    const step = this.#kept.steps[this.#index++] as Step;
    this.#outcome = this.#game.pick(cellOf(this, step));
    this.#t = Math.max(this.#t, step.t ?? this.#t + EVEN_PACE_MS);
    if ("boards" in step) this.#drawn = step.boards.at(-1)?.grid ?? this.#drawn;
  }
}

function cellOf(size: Pick<Board, "rows" | "cols">, step: Step): Cell {
  const position = "typed" in step ? step.position : step;
  return position ? cellAt(size, position) : -1;
}

function transcriptOf({ board, header, steps }: KeptGame): Transcript | undefined {
  if (!header) return undefined;
  const game = new Game(board);
  const picks = steps.flatMap((step) => {
    const outcome = game.pick(cellOf(board, step));
    return outcome.kind === "refused" ? [] : [recordPick(board, outcome, step.t)];
  });
  return { ...header, picks };
}

function captionOf(step: Step, outcome: Outcome, won: boolean): string {
  if ("typed" in step && !step.position) return `${quote(step.typed)} is not a position.`;
  const pick = "typed" in step ? printable(step.typed) : formatPosition(step);
  if (outcome.kind === "refused") {
    return `${pick} is ${outcome.reason === "face-up" ? "already up" : "off the board"}.`;
  }
  const card = `${pick} is ${outcome.symbol}`;
  if (outcome.kind === "open") return `${card}: ${outcome.remaining} more to find.`;
  if (outcome.kind === "miss") return `${card}, not ${outcome.sought}: a miss.`;
  return `${card}: all found${won ? ", and the game is won" : ""}.`;
}
