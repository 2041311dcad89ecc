import "./log-view.css";
import { t } from "@lingui/core/macro";
import { type Lines, type Listing, rowOf } from "@pelman/verifier";
import {
  createComputed,
  createEffect,
  createMemo,
  createSignal,
  For,
  type JSX,
  on,
  onCleanup,
  onMount,
} from "solid-js";
import { firstIndex } from "./bisect.ts";

/** So many rows are in the page at a time, however long the file is. */
const STRETCH = 400;
const STEP = STRETCH / 2;

interface LogViewProps {
  readonly listing: Listing;
  /** The lines of the pick on the board. */
  readonly current?: Lines;
  /** The lines to bring into view, each time that this changes. */
  readonly sought?: Lines;
  /** The lines that findings cite. */
  readonly cited: ReadonlySet<number | undefined>;
  readonly onLine: (line: number) => void;
}

/** A recording's file with its lines numbered. It scrolls by itself, and leaves the page where it is. */
export function LogView(props: LogViewProps): JSX.Element {
  const { listing } = props;
  const { lines } = listing;
  const lineOf = (row: number): number => lines[row] as number;
  const rowAt = (line: number): number => firstIndex(lines.length, (row) => lineOf(row) >= line);
  const lastStart = Math.max(0, lines.length - STRETCH);
  const [start, setStart] = createSignal(0);
  const startAt = (row: number): number => setStart(Math.min(Math.max(row, 0), lastStart));
  const rows = createMemo(() =>
    Array.from({ length: Math.min(STRETCH, lines.length) }, (_, index) => start() + index),
  );
  let box!: HTMLElement;
  let list!: HTMLDivElement;
  const elementOf = (row: number): HTMLElement | undefined =>
    list.children[Math.min(row - start(), rows().length - 1)] as HTMLElement | undefined;

  createComputed(
    on(
      () => props.sought,
      (sought) => {
        const row = sought ? rowAt(sought.from) : start() + STEP;
        if (Math.abs(row - start() - STEP) > STEP * 0.75) startAt(row - STEP);
      },
    ),
  );
  createEffect(on(() => props.sought, scrollToSought));
  const resizes = new ResizeObserver(scrollToSought);
  onMount(() => resizes.observe(box));
  onCleanup(() => resizes.disconnect());

  function scrollToSought(): void {
    const { sought } = props;
    const first = sought && elementOf(rowAt(sought.from));
    if (!first) return;
    const last = elementOf(rowAt(sought.to + 1) - 1) ?? first;
    const [top, bottom] = [first.offsetTop, last.offsetTop + last.offsetHeight];
    if (top >= box.scrollTop && bottom <= box.scrollTop + box.clientHeight) return;
    box.scrollTop = top - Math.max(0, (box.clientHeight - (bottom - top)) / 3);
  }

  /** Near either end of the stretch it moves on, and the rows in sight stay where they are. */
  function onScroll(): void {
    const below = box.scrollHeight - box.scrollTop - box.clientHeight;
    const by =
      (Number(below < box.clientHeight / 2) - Number(box.scrollTop < box.clientHeight / 2)) *
      (STEP / 2);
    const anchor = by === 0 ? undefined : elementOf(start() + STEP);
    if (!anchor) return;
    const offset = anchor.offsetTop - box.scrollTop;
    const before = start();
    if (startAt(before + by) !== before) box.scrollTop = anchor.offsetTop - offset;
  }

  function onClick({ target }: MouseEvent): void {
    const line = (target as HTMLElement).closest<HTMLElement>("[data-line]")?.dataset.line;
    if (line && getSelection()?.isCollapsed !== false) props.onLine(Number(line));
  }

  const isCurrent = (line: number): boolean =>
    props.current !== undefined && line >= props.current.from && line <= props.current.to;

  return (
    // biome-ignore lint/a11y/useKeyWithClickEvents: the transport reaches every pick by keyboard
    <section
      ref={box}
      class="panel log-view"
      dir="ltr"
      aria-label={t`The lines of the file`}
      // biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls, so keys must reach it
      tabindex="0"
      onScroll={onScroll}
      onClick={onClick}
    >
      <div ref={list} lang="" style={{ "--digits": String(lines.at(-1)).length }}>
        <For each={rows()}>
          {(row) => (
            <div
              data-line={lineOf(row)}
              classList={{ cited: props.cited.has(lineOf(row)) }}
              aria-current={isCurrent(lineOf(row)) || undefined}
            >
              {rowOf(listing, row)}
            </div>
          )}
        </For>
      </div>
    </section>
  );
}
