import { type Board, boardOf, type Cell, type Size, symbolOn } from "@pelman/core";
import type { Effect } from "../plan/move.ts";
import type { Plan } from "../plan/plans.ts";
import { boardFor, type GameSetup, groupsOf, keyOf, setupsOf } from "../plan/setup.ts";
import { isStall } from "../run/session.ts";
import type { Driver } from "./driver.ts";
import type { Game } from "./game.ts";
import { sightsOf } from "./player.ts";

/** Seeds to try for a board with certain groups, where the program deals in its own way. */
const MOST_SEEDS = 8;

/**
 * Plays plans on the boards that a program really deals. Those that are not the seed's are learnt in
 * runs of their own, so that a game holds only the picks that were planned.
 */
export class Dealer {
  readonly driver: Driver;
  /** Whether the same set-up gives the same board again. Otherwise each game must learn its own. */
  repeats = true;
  /** Whether the board depends on more than the set-up. */
  unseeded = false;
  #own = false;
  /** A miss makes it stall, so a run learns only its first card. */
  #fragile = false;
  readonly #boards = new Map<string, Board | undefined>();

  constructor(driver: Driver) {
    this.driver = driver;
  }

  /** Whether the program is known not to deal the seed's board. */
  get ownDeal(): boolean {
    return this.#own;
  }

  /** Stops trusting the seed. `setup` should be large enough that two deals hardly ever agree. */
  async distrust(setup: GameSetup): Promise<void> {
    this.#own = true;
    const [first, again, other] = [
      await this.#learn(setup, "one"),
      await this.#learn(setup, "one"),
      await this.#learn(setup, "other"),
    ];
    const isLike = ({ faces }: typeof first): boolean =>
      first.faces.every((face, cell) => !face || (faces[cell] ?? face) === face);
    this.repeats = isLike(again);
    this.unseeded = !this.repeats || !isLike(other);
  }

  /** Whether each of some cards is the seed's when it is a game's first pick. */
  async opensRightly(setup: GameSetup, cells: Iterable<Cell>): Promise<boolean> {
    const board = boardFor(setup);
    for (const cell of cells) {
      const [sight] = sightsOf(
        await this.driver.playOnce({ setup, picks: [cell] }, { board }),
      ).sights;
      if (sight?.cell !== cell || sight.symbol !== symbolOn(board, cell)) return false;
    }
    return true;
  }

  async play(plan: Plan, avoid?: ReadonlySet<Effect>): Promise<Game> {
    const setup = await this.#setupFor(plan);
    const needsBoard = !this.#own || plan.finish || plan.moves;
    const board = needsBoard ? await this.boardOf(setup) : undefined;
    return this.driver.play({ ...plan, setup }, { board, avoid, ownDeal: this.#own });
  }

  /** The board that a set-up will give, if that can be known beforehand. */
  async boardOf(setup: GameSetup): Promise<Board | undefined> {
    if (!this.#own) return boardFor(setup);
    const key = keyOf(setup);
    if (this.repeats && !this.#boards.has(key)) {
      const { size, faces } = await this.#learn(setup);
      this.#boards.set(key, faces.every(Boolean) ? boardOf(size, faces as string[]) : undefined);
    }
    return this.#boards.get(key);
  }

  /** A set-up that deals the groups that a plan is for, or failing that the plan's own. */
  async #setupFor({ setup, groups }: Plan): Promise<GameSetup> {
    const seeds = setup.rows * setup.cols === 4 ? MOST_SEEDS : 1;
    for (const other of groups && this.#own && this.repeats
      ? setupsOf(setup, setup.file, seeds)
      : []) {
      const board = await this.boardOf(other);
      if (seeds === 1 || (board && groupsOf(board).join() === groups?.join())) return other;
    }
    return setup;
  }

  /** Turns every card, in as many runs as it takes: the first pick of a run always shows its card. */
  async #learn(
    setup: GameSetup,
    entropy?: string,
  ): Promise<{ size: Size; faces: (string | undefined)[] }> {
    let size: Size = setup;
    let faces: (string | undefined)[] = new Array(setup.rows * setup.cols).fill(undefined);
    for (
      let unknown = [...faces.keys()], before = Infinity;
      unknown.length > 0 && unknown.length < before;
    ) {
      const picks = this.#fragile ? unknown.slice(0, 1) : unknown;
      const game = await this.driver.play({ setup, picks }, { ownDeal: true, entropy });
      const seen = sightsOf(game);
      const resized =
        before === Infinity && seen.size && seen.size.rows * seen.size.cols !== faces.length;
      size = seen.size ?? size;
      if (resized) faces = new Array(size.rows * size.cols).fill(undefined);
      for (const sight of seen.sights) if (sight) faces[sight.cell] ??= sight.symbol;
      this.#fragile ||= isStall(game.end);
      before = resized ? faces.length + 1 : unknown.length;
      unknown = [...faces.keys()].filter((cell) => faces[cell] === undefined);
    }
    return { size, faces };
  }
}
