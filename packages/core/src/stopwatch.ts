/** Whole milliseconds of play, by a clock that the front end supplies. It starts stopped. */
export class Stopwatch {
  readonly #now: () => number;
  #banked: number;
  #since: number | undefined;

  constructor(now: () => number, elapsed = 0) {
    this.#now = now;
    this.#banked = elapsed;
  }

  get elapsed(): number {
    return Math.round(this.#banked + (this.#since === undefined ? 0 : this.#now() - this.#since));
  }

  start(): void {
    this.#since ??= this.#now();
  }

  stop(): void {
    this.#banked = this.elapsed;
    this.#since = undefined;
  }
}
