import type { Cell, Face, Size } from "@pelman/core";
import stringWidth from "string-width";
import { COLOURS, centre, colourDepth, paintLine, type Span, type Style } from "../paint.ts";
import type { Window } from "../terminal.ts";
import { colouredCard, plainCard } from "./card.ts";
import { widestGlyph } from "./glyph.ts";
import { type Axis, cardAt, fitBoard, showsAll, type Viewport } from "./viewport.ts";

/** All that is on a screen: a line above the board, and two below it. */
export interface Scene {
  readonly title: string;
  /** At the top right. Where both do not fit, it wins over the title. */
  readonly tally: string;
  faceAt(cell: Cell): Face;
  /** The card that is kept in view. */
  readonly focus: Cell;
  /** The card that is marked. */
  readonly cursor?: Cell;
  /** Lines laid over the middle of the board. */
  readonly panel?: readonly string[];
  readonly status: Style & { readonly text: string };
  /** The keys, most needed first. Those that do not fit are left out. */
  readonly hints: readonly string[];
}

const LINES_ABOVE = 1;
const LINES_BELOW = 2;

/** Draws a board with its surroundings, and knows afterwards where each card is. */
export class BoardView {
  readonly #size: Size;
  readonly #depth = colourDepth();
  readonly #marks: boolean;
  readonly #glyphWidth: number;
  #viewport: Viewport | undefined;

  /** With `marks`, and wherever there is no colour, pictures bear their colour's initial. */
  constructor(size: Size, symbols: Iterable<string>, marks: boolean) {
    this.#size = size;
    this.#marks = marks || this.#depth === 0;
    this.#glyphWidth = widestGlyph(symbols, this.#marks);
  }

  /** The rows and columns that were last in view. */
  get visible(): Size {
    return { rows: this.#viewport?.down.count ?? 1, cols: this.#viewport?.across.count ?? 1 };
  }

  /** The card that was last drawn at a place in the window. */
  cardAt(x: number, y: number): Cell | undefined {
    return this.#viewport && cardAt(this.#viewport, this.#size, x, y);
  }

  draw(scene: Scene, { width, height }: Window): string[] {
    const area = { top: LINES_ABOVE, width, height: height - LINES_ABOVE - LINES_BELOW };
    const viewport = fitBoard(this.#size, this.#glyphWidth, area, scene.focus, this.#viewport);
    this.#viewport = viewport;

    const board = Array.from({ length: Math.max(1, area.height) }, (_, line) =>
      this.#boardLine(scene, viewport, LINES_ABOVE + line),
    );
    if (scene.panel) overlay(board, scene.panel, width);
    const hints = fitHints([...this.#scrollHint(viewport), ...scene.hints], width);
    const lines: Span[][] = [
      topLine(scene, width),
      ...board,
      [{ ...scene.status, x: centre(scene.status.text, width) }],
      [{ x: centre(hints, width), text: hints, ink: COLOURS.quiet }],
    ];
    return lines.slice(0, height).map((spans) => paintLine(spans, width, this.#depth));
  }

  #boardLine(scene: Scene, { across, down }: Viewport, y: number): Span[] {
    const row = Math.floor((y - down.origin) / down.pitch);
    if (row < 0 || row >= down.count) return [];
    const line = (y - down.origin) % down.pitch;
    return Array.from({ length: across.count }, (_, col) => {
      const cell = (down.first + row) * this.#size.cols + across.first + col;
      const card = {
        face: scene.faceAt(cell),
        focused: cell === scene.cursor,
        x: across.origin + col * across.pitch,
        width: across.card,
        height: down.card,
      };
      return this.#depth === 0 ? plainCard(card, line) : colouredCard(card, line, this.#marks);
    }).flat();
  }

  #scrollHint(viewport: Viewport): string[] {
    if (showsAll(viewport, this.#size)) return [];
    const range = (name: string, { first, count }: Axis, total: number): string[] =>
      count < total ? [`${name} ${first + 1}–${first + count} of ${total}`] : [];
    return [
      ...range("rows", viewport.down, this.#size.rows),
      ...range("columns", viewport.across, this.#size.cols),
    ];
  }
}

function topLine({ title, tally }: Scene, width: number): Span[] {
  const x = Math.max(0, width - stringWidth(tally) - 1);
  return [
    { x: 1, text: title, ink: COLOURS.quiet },
    { x: Math.max(0, x - 2), text: "  " },
    { x, text: `${tally} `, bold: true },
  ];
}

function fitHints(hints: readonly string[], width: number): string {
  const text = hints.join(" · ");
  return hints.length <= 1 || stringWidth(text) <= width
    ? text
    : fitHints(hints.slice(0, -1), width);
}

function overlay(board: Span[][], panel: readonly string[], width: number): void {
  const inner = Math.min(width, Math.max(...panel.map((text) => stringWidth(text))) + 6);
  const x = Math.floor((width - inner) / 2);
  const lines = panel.length + 2 <= board.length ? ["", ...panel, ""] : panel;
  const top = Math.max(0, Math.floor((board.length - lines.length) / 2));
  for (const [index, text] of lines.entries()) {
    board[top + index]?.push(
      { x, text: " ".repeat(inner), paper: COLOURS.open },
      { x: centre(text, width), text, paper: COLOURS.open, bold: text === panel[0] },
    );
  }
}
