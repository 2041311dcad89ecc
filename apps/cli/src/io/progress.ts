import { formatNumber } from "@pelman/core";

const BAR_WIDTH = 24;
/** In a narrow window the bar gives way, to leave this much for the words and the figures. */
const WORDS_WIDTH = 45;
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
    // A line that wrapped could not be erased.
    const width = (process.stderr.columns || 80) - 1;
    const tally = `${formatNumber(this.#done)}/${formatNumber(this.#total)}`;
    const bar = Math.max(0, Math.min(BAR_WIDTH, width - WORDS_WIDTH));
    const filled = Math.floor((bar * this.#done) / this.#total);
    const share = ` ${"█".repeat(filled)}${"░".repeat(bar - filled)} ${tally}`;
    const line = `${this.#doing}${this.#total > 1 ? share : "…"} ${this.#detail}`.trimEnd();
    process.stderr.write(ERASE_LINE + line.slice(0, width));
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
