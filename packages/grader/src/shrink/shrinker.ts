import type { Board, Cell, Size } from "@pelman/core";
import { type Fault, faultsOf, followsRepick } from "../examine/judged.ts";
import { ABCD, boardFor, type GameSetup, keyOf, variedSetups } from "../plan/setup.ts";
import { isStall } from "../run/ending.ts";
import type { Driver } from "../talk/driver.ts";
import { picksOf } from "../talk/player.ts";
import { retell, storyOf } from "./story.ts";

const SIZES: readonly Size[] = [
  [1, 2],
  [2, 1],
  [1, 3],
  [3, 1],
  [2, 2],
  [2, 3],
  [3, 2],
  [3, 3],
].map(([rows = 1, cols = 1]) => ({ rows, cols }));

/** Up to this many picks, every way of leaving some out is tried. */
const FEW_PICKS = 6;

const WAITING = { kind: "waiting", prompt: "" } as const;

let smallSetups: readonly (readonly GameSetup[])[] | undefined;

interface Candidate {
  readonly setup: GameSetup;
  readonly picks: readonly Cell[];
}

/**
 * Looks for the same fault in fewer picks, then on fewer cards. Cutting a board changes its deal,
 * so a game is not cut but told again: its story, less some picks, on each small board it fits.
 */
export class Shrinker {
  readonly #driver: Driver;
  readonly #tries: number;
  /** The boards that a program with its own deal was seen to lay out. */
  readonly #surveyed = new Map<string, Board | undefined>();

  /** `tries` is the most games to play for one fault. */
  constructor(driver: Driver, tries: number) {
    this.#tries = tries;
    this.#driver = driver;
  }

  async shrink(fault: Fault): Promise<Fault> {
    const driver = this.#driver;
    const { stalls } = driver;
    const tried = new Set<string>();
    // The picks that make the program stall are the very ones to shrink such a fault with.
    if (isStall(fault.game.end) && fault.turns === fault.game.turns.length) driver.avoid.clear();
    const smaller = async (than: Fault): Promise<Fault | undefined> => {
      for await (const { setup, picks } of this.#candidates(than)) {
        if (tried.size >= this.#tries || driver.stalls > stalls) break;
        const key = `${keyOf(setup)} ${picks}`;
        if (tried.has(key)) continue;
        tried.add(key);
        const faults = faultsOf(await driver.playOnce({ setup, picks, finish: true }));
        const same = faults.find((other) => other.finding.rule === fault.finding.rule);
        const fair = same && (same.finding.rule === "repick" || !followsRepick(same));
        if (fair && isSmaller(same, than)) return same;
      }
      return undefined;
    };
    let best = fault;
    for (let next = await smaller(best); next; next = await smaller(best)) best = next;
    return this.#madePlain(best);
  }

  /** Some faults are told from their likes only by the next pick, so the example takes that in. */
  #madePlain(fault: Fault): Fault {
    const { game, finding } = fault;
    const shows = (turns: number): boolean => {
      const end = turns < game.turns.length ? WAITING : game.end;
      const start = this.#driver.judge({ ...game, turns: game.turns.slice(0, turns), end });
      return start.rules[finding.rule] === "failed";
    };
    return !shows(fault.turns) && shows(fault.turns + 1)
      ? { ...fault, turns: fault.turns + 1 }
      : fault;
  }

  /** Smallest first, so that the first to fail is seldom far from the best. */
  async *#candidates({ game, turns, finding }: Fault): AsyncGenerator<Candidate> {
    const picks = picksOf(game.turns.slice(0, turns));
    const story = storyOf(game.board ?? boardFor(game.setup), picks);
    smallSetups ??= SIZES.map((size) => variedSetups(size, ABCD));
    for (const kept of selections(picks.length)) {
      const beats = story.filter((_, index) => kept.includes(index));
      for (const setups of kept.length <= FEW_PICKS ? smallSetups : []) {
        for (const setup of setups) {
          if (kept.length === picks.length && cardsIn(setup) >= cardsIn(game.setup)) return;
          // A single row or column of the wrong shape hardly looks like a board at all.
          if (finding.rule === "shape" && Math.min(setup.rows, setup.cols) === 1) break;
          const board = await this.#boardOf(setup);
          const told = board && retell(beats, board);
          if (!told) continue;
          yield { setup, picks: told };
          // A fault that needs one pick and no more depends on which card it is.
          if (told.length === 1)
            yield* [...board.cards.keys()].map((cell) => ({ setup, picks: [cell] }));
          else if (!this.#driver.ownDeal) break;
        }
      }
      yield { setup: game.setup, picks: beats.map(({ card }) => card) };
    }
  }

  async #boardOf(setup: GameSetup): Promise<Board | undefined> {
    if (!this.#driver.ownDeal) return boardFor(setup);
    const key = keyOf(setup);
    if (!this.#surveyed.has(key))
      this.#surveyed.set(key, (await this.#driver.playOnce({ setup })).board);
    return this.#surveyed.get(key);
  }
}

/** Whether one fault shows in fewer picks than another, or in as many on fewer cards. */
export function isSmaller(a: Fault, b: Fault): boolean {
  return (a.turns - b.turns || cardsIn(a.game.setup) - cardsIn(b.game.setup)) < 0;
}

function cardsIn({ rows, cols }: Size): number {
  return rows * cols;
}

/**
 * Ways to keep some of `length` picks, always with the last: the fewest first, and all at the end.
 */
function selections(length: number): number[][] {
  const all = Array.from({ length }, (_, index) => index);
  const last = length - 1;
  const ways: number[][] = [];
  if (length <= FEW_PICKS) {
    for (let mask = 0; mask < 2 ** last - 1; mask++) {
      ways.push(all.filter((index) => index === last || mask & (1 << index)));
    }
  } else {
    for (const size of new Set([last, last - 1, last - 2, last - 3, last >> 1, last >> 2, 2, 1])) {
      for (
        let start = 0;
        start + size <= last;
        start += size <= 2 ? 1 : Math.min(size, Math.max(1, last - size))
      ) {
        ways.push(all.filter((index) => index < start || index >= start + size));
      }
    }
  }
  return [...ways.sort((a, b) => a.length - b.length), all];
}
