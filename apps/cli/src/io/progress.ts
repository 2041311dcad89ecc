import { formatNumber } from "@pelman/core";

const BAR_WIDTH = 24;
const REDRAW_MS = 80;
const ERASE_LINE = "\r\x1b[K";

/** A bar on stderr that keeps out of the way of other output. Off a terminal it shows nothing. */
export class Progress {
  readonly #doing: string;
  readonly #total: number;
  readonly #live = process.stderr.isTTY === true && process.env.TERM !== "dumb";
  #done = 0;
  #detail = "";
  #visible = false;
  #drawnAt = Number.NEGATIVE_INFINITY;

  /** `doing` is a word such as `Grading`. */
  constructor(doing: string, total: number) {
    this.#doing = doing;
    this.#total = total;
  }

  /** Says how many are done, by default one more, and anything else that there is to say. */
  advance(done: number = this.#done + 1, detail = ""): void {
    this.#done = done;
    this.#detail = detail;
    if (performance.now() - this.#drawnAt >= REDRAW_MS) this.draw();
  }

  draw(): void {
    if (!this.#live || this.#total === 0) return;
    const filled = Math.floor((BAR_WIDTH * this.#done) / this.#total);
    const bar = "█".repeat(filled) + "░".repeat(BAR_WIDTH - filled);
    const share = ` ${bar} ${formatNumber(this.#done)}/${formatNumber(this.#total)}`;
    const line = `${this.#doing}${this.#total > 1 ? share : "…"} ${this.#detail}`.trimEnd();
    // A line that wrapped could not be erased.
    process.stderr.write(ERASE_LINE + line.slice(0, (process.stderr.columns || 80) - 1));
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
