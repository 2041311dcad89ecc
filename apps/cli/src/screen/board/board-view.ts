import type { Cell, Face, Size } from "@pelman/core";
import stringWidth from "string-width";
import { clip } from "../../io/text.ts";
import { COLOURS, centre, colourDepth, paintLine, type Span, type Style } from "../paint.ts";
import type { Panel } from "../panel.ts";
import type { Window } from "../terminal.ts";
import { colouredCard, plainCard } from "./card.ts";
import { type CardShape, roomIn, shapeCards } from "./card-shape.ts";
import { type Glyph, glyphOf } from "./glyph.ts";
import { type Axis, cardAt, fitBoard, type Viewport } from "./viewport.ts";

/** All that is on a screen: a line above the board, and two below it. */
export interface Scene {
  readonly title: string;
  /** At the top right. Where both do not fit, it wins over the title. */
  readonly tally: string;
  /** Without it the board is hidden. */
  readonly faceAt?: (cell: Cell) => Face;
  /** The card that is kept in view. */
  readonly focus: Cell;
  /** The card that is marked. */
  readonly cursor?: Cell;
  readonly panel?: Panel;
  readonly status: Style & { readonly text: string };
  /** The keys, most needed first. Those that do not fit are left out. */
  readonly hints: readonly string[];
}

/** What the cards of a board may bear. */
export interface Cards extends Size {
  readonly symbols: Iterable<string>;
  /** By cell, a deck's printable text, which takes the place of the symbol. */
  readonly texts?: readonly string[];
}

const LINES_ABOVE = 1;

/** Draws a board with its surroundings, and knows afterwards where each card is. */
export class BoardView {
  readonly #cards: Cards;
  readonly #depth = colourDepth();
  readonly #marks: boolean;
  /** All that a card must have room for. */
  readonly #texts: readonly string[];
  #shaped: { readonly window: Window; readonly shape: CardShape } | undefined;
  #viewport: Viewport | undefined;

  /** With `marks`, and wherever there is no colour, pictures bear their colour's initial. */
  constructor(cards: Cards, marks: boolean) {
    this.#cards = cards;
    this.#marks = marks || this.#depth === 0;
    this.#texts =
      cards.texts ?? [...new Set(cards.symbols)].map((one) => glyphOf(one, this.#marks).text);
  }

  /** The rows and columns that were last in view. */
  get visible(): Size {
    return { rows: this.#viewport?.down.count ?? 1, cols: this.#viewport?.across.count ?? 1 };
  }

  /** The card that was last drawn at a place in the window. */
  cardAt(x: number, y: number): Cell | undefined {
    return this.#viewport && cardAt(this.#viewport, this.#cards, x, y);
  }

  draw(scene: Scene, window: Window): string[] {
    const { width, height } = window;
    const area = { top: LINES_ABOVE, ...roomIn(window) };
    const shape = this.#shapeFor(window);
    const viewport = fitBoard(this.#cards, shape, area, scene.focus, this.#viewport);
    this.#viewport = viewport;

    const board = Array.from({ length: Math.max(1, area.height) }, (): Span[] => []);
    this.#layCards(board, scene, viewport, shape);
    scene.panel?.layOver(board, width);
    const scrolled = scene.panel ? [] : this.#scrollHint(viewport);
    const hints = fitHints([...scrolled, ...scene.hints], width);
    const lines: Span[][] = [
      topLine(scene, width),
      ...board,
      [{ ...scene.status, x: centre(scene.status.text, width) }],
      [{ x: centre(hints, width), text: hints, ink: COLOURS.quiet }],
    ];
    return lines.slice(0, height).map((spans) => paintLine(spans, width, this.#depth));
  }

  /** Wrapping every text is slow, so it is done again only when the window changes. */
  #shapeFor(window: Window): CardShape {
    const last = this.#shaped;
    if (last?.window.width === window.width && last.window.height === window.height) {
      return last.shape;
    }
    this.#shaped = { window, shape: shapeCards(this.#cards, this.#texts, roomIn(window)) };
    return this.#shaped.shape;
  }

  #layCards(board: Span[][], scene: Scene, { across, down }: Viewport, shape: CardShape): void {
    if (!scene.faceAt) return;
    const drawCard = this.#depth === 0 ? plainCard : colouredCard;
    for (let row = 0; row < down.count; row++) {
      const top = down.origin - LINES_ABOVE + row * down.pitch;
      for (let col = 0; col < across.count; col++) {
        const cell = (down.first + row) * this.#cards.cols + across.first + col;
        const face = scene.faceAt(cell);
        const lines = drawCard({
          state: face.state,
          glyph: face.state === "covered" ? undefined : this.#glyphAt(cell, face.symbol),
          focused: cell === scene.cursor,
          x: across.origin + col * across.pitch,
          shape,
        });
        for (const [line, spans] of lines.entries()) board[top + line]?.push(...spans);
      }
    }
  }

  #glyphAt(cell: Cell, symbol: string): Glyph {
    const text = this.#cards.texts?.[cell];
    return text === undefined ? glyphOf(symbol, this.#marks) : { text };
  }

  #scrollHint(viewport: Viewport): string[] {
    const range = (name: string, { first, count }: Axis, total: number): string[] =>
      count < total ? [`${name} ${first + 1}–${first + count} of ${total}`] : [];
    return [
      ...range("rows", viewport.down, this.#cards.rows),
      ...range("columns", viewport.across, this.#cards.cols),
    ];
  }
}

function topLine({ title, tally }: Scene, width: number): Span[] {
  const x = Math.max(0, width - stringWidth(tally) - 1);
  return [
    { x: 1, text: x > 4 ? clip(title, x - 3) : "", ink: COLOURS.quiet },
    { x, text: tally, bold: true },
  ];
}

function fitHints(hints: readonly string[], width: number): string {
  const text = hints.join(" · ");
  return hints.length <= 1 || stringWidth(text) <= width
    ? text
    : fitHints(hints.slice(0, -1), width);
}
