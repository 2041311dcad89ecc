import { padded, widest, wrap } from "../io/text.ts";
import type { Input } from "./input.ts";
import { COLOURS, centre, type Span } from "./paint.ts";

/** A sentence, or some keys and what they do. */
export type PanelLine = string | readonly [keys: string, action: string];

/** The keys that bring up a screen's help. */
export const HELP_KEYS: ReadonlySet<string> = new Set(["?", "f1"]);

const PADDING = 3;
const SCROLL_KEYS: Readonly<Record<string, number>> = { up: -1, k: -1, down: 1, j: 1 };

/** Lines laid over the middle of the board, under a heading. They wrap, and scroll if they must. */
export class Panel {
  readonly lines: readonly PanelLine[];
  #first = 0;
  #overflows = false;

  constructor(lines: readonly PanelLine[]) {
    this.lines = lines;
  }

  /** Scrolls, if that is what the input is for and there is more to see. */
  scroll(input: Input): boolean {
    const step =
      input.kind === "wheel" ? input.rows : input.kind === "key" ? SCROLL_KEYS[input.key] : 0;
    if (!step || !this.#overflows) return false;
    this.#first += step;
    return true;
  }

  /** Adds the panel to the spans of each line of a board. */
  layOver(board: readonly Span[][], width: number): void {
    const all = this.#wrapped(Math.max(1, width - 2));
    const inner = Math.min(width, widest(all) + 2 * PADDING);
    const x = (width - inner) >> 1;
    const lines = this.#inView(all, board.length);
    const top = Math.max(0, (board.length - lines.length) >> 1);
    const paper = COLOURS.open;
    for (const [index, text] of lines.entries()) {
      board[top + index]?.push(
        { x, text: " ".repeat(inner), paper },
        { x: centre(text, width), text, paper, bold: text === all[0] },
      );
    }
  }

  /** The rows of keys are all of one width, so that they line up when centred. */
  #wrapped(width: number): string[] {
    const rows = this.lines.filter((line) => typeof line !== "string");
    const left = widest(rows.map(([keys]) => keys)) + 2;
    const right = Math.max(1, Math.min(width - left, widest(rows.map(([, action]) => action))));
    return this.lines.flatMap((line) =>
      typeof line === "string"
        ? wrap(line, width)
        : wrap(line[1], right).map(
            (text, index) => padded(index === 0 ? line[0] : "", left) + padded(text, right),
          ),
    );
  }

  #inView(lines: string[], height: number): string[] {
    this.#overflows = lines.length > height;
    if (!this.#overflows) return lines.length + 2 <= height ? ["", ...lines, ""] : lines;
    const room = Math.max(1, height - 1);
    this.#first = Math.max(0, Math.min(this.#first, lines.length - room));
    const more = this.#first + room < lines.length ? "↓ more" : "↑ more";
    return [...lines.slice(this.#first, this.#first + room), more];
  }
}
