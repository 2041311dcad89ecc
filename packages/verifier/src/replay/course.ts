import { type Cell, Game, type Outcome } from "@pelman/core";
import { EVEN_PACE_MS, type Reel } from "./reel.ts";

const KINDS = ["refused", "open", "found", "miss"] as const;

/** Where the engine stood after each frame of a reel, so that going back plays nothing again. */
export class Course {
  readonly times: Float64Array;
  readonly picks: Uint32Array;
  readonly rounds: Uint32Array;
  /** The covered copies of the round's symbol; 0 between rounds. */
  readonly remaining: Uint32Array;
  readonly turns: Uint8Array;
  /** For each player. */
  readonly scores: readonly Uint32Array[];
  /** For each cell, the frame in which it was found. */
  readonly foundAt: Float64Array;
  readonly wonAt: number = Number.POSITIVE_INFINITY;
  readonly #kinds: Uint8Array;
  readonly #cells: readonly Cell[];

  constructor({ board, header, cells, times }: Reel) {
    const { length } = cells;
    const game = new Game(board, Math.max(1, header?.setup.players.length ?? 1));
    this.times = new Float64Array(length);
    this.picks = new Uint32Array(length);
    this.rounds = new Uint32Array(length);
    this.remaining = new Uint32Array(length);
    this.turns = new Uint8Array(length);
    this.scores = game.scores.map(() => new Uint32Array(length));
    this.foundAt = new Float64Array(board.cards.length).fill(Number.POSITIVE_INFINITY);
    this.#kinds = new Uint8Array(length);
    this.#cells = cells;

    for (let frame = 1, t = 0; frame < length; frame++) {
      const outcome = game.pick(cells[frame] as Cell);
      const recorded = times[frame] as number;
      t = Number.isNaN(recorded) ? t + EVEN_PACE_MS : Math.max(t, recorded);
      this.times[frame] = t;
      this.picks[frame] = game.picks;
      this.rounds[frame] = game.rounds;
      this.remaining[frame] = game.round?.remaining ?? 0;
      this.turns[frame] = game.turn;
      for (const scores of this.scores) scores[frame] = scores[frame - 1] as number;
      this.#kinds[frame] = KINDS.indexOf(outcome.kind);
      if (outcome.kind !== "found") continue;
      ((this.scores[game.turn] as Uint32Array)[frame] as number)++;
      for (const cell of outcome.group) this.foundAt[cell] = frame;
      if (game.won) this.wonAt = frame;
    }
  }

  kindAt(frame: number): Outcome["kind"] {
    return KINDS[this.#kinds[frame] as number] as Outcome["kind"];
  }

  /** The cards that are up and not found, in the order picked: an open round's, or a miss's. */
  turnedAt(frame: number): Cell[] {
    if (this.remaining[frame] === 0 && this.kindAt(frame) !== "miss") return [];
    const turned: Cell[] = [];
    for (let at = frame; this.rounds[at] === this.rounds[frame]; at--) {
      if (this.kindAt(at) !== "refused") turned.push(this.#cells[at] as Cell);
    }
    return turned.reverse();
  }
}
