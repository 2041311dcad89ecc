// biome-ignore-all lint/a11y/useSemanticElements: a table loses its roles when laid out as a grid
// biome-ignore-all lint/a11y/useFocusableInteractive: in a grid only the cells take focus
import "./board.css";
import { type Cell, mapRows, positionOf, type Size } from "@pelman/core";
import {
  createEffect,
  createSelector,
  createSignal,
  type JSX,
  onCleanup,
  onMount,
  Show,
} from "solid-js";
import { type Faces, symbolFaces } from "./faces.tsx";
import { type Looks, symbolOf } from "./looks.ts";
import { describeBoard, describeCard } from "./names.ts";
import { cellOf, watchTaps } from "./taps.ts";

interface BoardProps {
  /** One board for the component's life. */
  readonly looks: Looks;
  /** What the cards show. By default, their symbols. */
  readonly faces?: Faces;
  /** Without this the board is only to look at. */
  readonly onPick?: (cell: Cell) => void;
  /** A card to point out, and to keep in sight. */
  readonly marked?: Cell;
  /** A covered card that should have been picked. */
  readonly hinted?: Cell;
  /** The card that takes the keyboard's focus when the board appears. */
  readonly focused?: Cell;
  readonly onFocus?: (cell: Cell) => void;
}

const PLAIN = symbolFaces([]);

// `:focus-visible` cannot be told that a card which the page focused has since been used by key.
const [byKeyboard, setByKeyboard] = createSignal(false);
addEventListener("keydown", () => setByKeyboard(true), true);
addEventListener("pointerdown", () => setByKeyboard(false), true);

/** The cards, as large as their space allows. It draws and listens, and knows no rules. */
export function Board(props: BoardProps): JSX.Element {
  const { looks } = props;
  const faces = (): Faces => props.faces ?? PLAIN;
  const [cursor, setCursor] = createSignal<Cell>(props.focused ?? 0);
  const [still, setStill] = createSignal(false);
  const isCursor = createSelector(cursor);
  const isMarked = createSelector(() => props.marked);
  const isHinted = createSelector(() => props.hinted);
  const cards: HTMLDivElement[] = [];
  let pane: HTMLDivElement | undefined;
  const taps = watchTaps((cell) => props.onPick?.(cell));

  function onKeyDown(event: KeyboardEvent): void {
    if (event.altKey) return;
    const picks = event.key === "Enter" || event.key === " ";
    const target = picks ? cursor() : stepFrom(cursor(), looks, event);
    if (target === undefined) return;
    event.preventDefault();
    cards[target]?.focus();
    if (picks && !event.repeat) props.onPick?.(target);
  }

  function onFocusIn(event: FocusEvent): void {
    const cell = setCursor(cellOf(event) ?? cursor());
    props.onFocus?.(cell);
  }

  onMount(() => {
    // In a frame, that would pull the page around it away from what is being read.
    if (window === top || document.hasFocus()) cards[props.focused ?? -1]?.focus();
    const frame = pane as HTMLElement;
    const sizes = new ResizeObserver(() =>
      setStill(frame.scrollWidth <= frame.clientWidth && frame.scrollHeight <= frame.clientHeight),
    );
    for (const element of [frame, ...frame.children]) sizes.observe(element);
    onCleanup(() => sizes.disconnect());
  });
  // Unlike `scrollIntoView`, this leaves the page itself where it is.
  createEffect(() => {
    const marked = cards[props.marked ?? -1];
    if (!marked || !pane) return;
    const inner = marked.getBoundingClientRect();
    const outer = pane.getBoundingClientRect();
    pane.scrollBy(
      Math.min(inner.left - outer.left, 0) + Math.max(inner.right - outer.right, 0),
      Math.min(inner.top - outer.top, 0) + Math.max(inner.bottom - outer.bottom, 0),
    );
  });

  const card = (cell: Cell): JSX.Element => (
    <div
      ref={cards[cell]}
      role="gridcell"
      class="card"
      classList={{ marked: isMarked(cell), hinted: isHinted(cell) }}
      data-cell={cell}
      data-state={looks.at(cell).state}
      tabindex={isCursor(cell) ? 0 : -1}
      aria-label={describeCard(positionOf(looks, cell), looks.at(cell), (symbol) =>
        faces().nameAt(cell, symbol),
      )}
    >
      <Show when={symbolOf(looks.at(cell))} keyed>
        {(symbol) => <span class="face">{faces().draw(cell, symbol)}</span>}
      </Show>
    </div>
  );
  const rows = mapRows(looks, card).map((row) => <div role="row">{row}</div>);

  return (
    <div ref={pane} class="board-window" dir="ltr">
      <div
        role="grid"
        class="board"
        classList={{ worded: faces().longest > 3, still: still(), "by-keyboard": byKeyboard() }}
        aria-label={describeBoard(looks)}
        aria-readonly={!props.onPick}
        style={{
          "--rows": looks.rows,
          "--cols": looks.cols,
          ...roomFor(faces().longest),
        }}
        onKeyDown={onKeyDown}
        onFocusIn={onFocusIn}
        {...taps}
      >
        {rows}
      </div>
    </div>
  );
}

/** What a card needs, with its gap, for so many letters: a width for a word, and a square for all. */
function roomFor(letters: number): JSX.CSSProperties {
  return {
    "--line": `${Math.min(letters * 7 + 9, 58)}px`,
    "--square": `${Math.round(Math.sqrt(letters * 100))}px`,
  };
}

/** Where a key takes the cursor, if it is one that moves it. */
function stepFrom(cell: Cell, size: Size, event: KeyboardEvent): Cell | undefined {
  const { row, col } = positionOf(size, cell);
  const corner = event.ctrlKey || event.metaKey;
  const targets: Record<string, readonly [row: number, col: number]> = {
    ArrowUp: [row - 1, col],
    ArrowDown: [row + 1, col],
    ArrowLeft: [row, col - 1],
    ArrowRight: [row, col + 1],
    PageUp: [row - 10, col],
    PageDown: [row + 10, col],
    Home: [corner ? 1 : row, 1],
    End: [corner ? size.rows : row, size.cols],
  };
  const target = targets[event.key];
  const index = (wanted: number, most: number): number => Math.min(Math.max(wanted, 1), most) - 1;
  return target && index(target[0], size.rows) * size.cols + index(target[1], size.cols);
}
