import { formatNumber } from "@pelman/core";

const BAR_WIDTH = 24;
const REDRAW_MS = 80;
const ERASE_LINE = "\r\x1b[K";

/** A bar on stderr that keeps out of the way of other output. Off a terminal it shows nothing. */
export class Progress {
  readonly #total: number;
  readonly #live = process.stderr.isTTY === true && process.env.TERM !== "dumb";
  #done = 0;
  #visible = false;
  #drawnAt = Number.NEGATIVE_INFINITY;

  constructor(total: number) {
    this.#total = total;
  }

  /** Counts one more submission as graded. */
  advance(): void {
    this.#done++;
    if (performance.now() - this.#drawnAt >= REDRAW_MS) this.draw();
  }

  draw(): void {
    if (!this.#live || this.#total === 0) return;
    const filled = Math.floor((BAR_WIDTH * this.#done) / this.#total);
    const bar = "█".repeat(filled) + "░".repeat(BAR_WIDTH - filled);
    const line = `Grading ${bar} ${formatNumber(this.#done)}/${formatNumber(this.#total)}`;
    // A line that wrapped could not be erased.
    const width = (process.stderr.columns || 80) - 1;
    process.stderr.write(ERASE_LINE + (this.#total > 1 ? line : "Grading…").slice(0, width));
    this.#visible = true;
    this.#drawnAt = performance.now();
  }

  erase(): void {
    if (this.#visible) process.stderr.write(ERASE_LINE);
    this.#visible = false;
  }

  /** Lets something be printed above the bar. */
  above(write: () => void): void {
    const visible = this.#visible;
    this.erase();
    write();
    if (visible) this.draw();
  }
}
