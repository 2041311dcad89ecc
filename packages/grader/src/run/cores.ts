/** Shares the machine among the programs being graded. */
export class Cores {
  #free: number;
  readonly #queue: (() => void)[] = [];
  readonly #games = new Set<Promise<unknown>>();
  /** Settles when the last game that asked to be alone has ended. */
  #solitude: Promise<unknown> | undefined;

  constructor(count: number) {
    this.#free = count;
  }

  /** Does a job when a core is free. Jobs start in the order given. */
  async job<T>(work: () => Promise<T>): Promise<T> {
    if (this.#free > 0) this.#free--;
    else await new Promise<void>((start) => this.#queue.push(start));
    try {
      return await work();
    } finally {
      const next = this.#queue.shift();
      if (next) next();
      else this.#free++;
    }
  }

  /** Plays a game beside the other jobs' games. */
  async together<T>(play: () => Promise<T>): Promise<T> {
    while (this.#solitude) await this.#solitude;
    const game = play();
    this.#games.add(game);
    return game.finally(() => this.#games.delete(game));
  }

  /** Plays a game when those in progress have ended, and starts no other until it has too. */
  alone<T>(play: () => Promise<T>): Promise<T> {
    const game = Promise.allSettled([this.#solitude, ...this.#games]).then(play);
    const solitude: Promise<unknown> = Promise.allSettled([game]).then(() => {
      if (this.#solitude === solitude) this.#solitude = undefined;
    });
    this.#solitude = solitude;
    return game;
  }
}

/** How many times longer than usual work takes just now, because other programs want the cores. */
export function slowness(): number {
  const started = performance.now();
  let [now, spent] = [started, 0];
  // Only asking for a core shows how much of one is to be had: a container's load is its host's.
  while (spent < 30 && now - started < 300) {
    const step = performance.now() - now;
    now += step;
    // The clock jumps only while this thread is kept waiting.
    if (step <= 1) spent += step;
  }
  return Math.min(10, (now - started) / spent);
}
