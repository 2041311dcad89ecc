import "./listing.css";
import { createEffect, createMemo, Index, type JSX } from "solid-js";

/** How a line stands out. */
export interface Emphasis {
  /** Said beside the line, so that colour is not the only sign. */
  readonly note?: string;
  /** A colour, from 0 and below `TONES`. */
  readonly tone: number;
}

interface ListingProps {
  readonly name: string;
  readonly text: string;
  readonly emphasis?: (line: number) => Emphasis | undefined;
  /** The line to bring into view, counted from 1. */
  readonly at?: number;
}

/** The colours that the style sheet has. */
export const TONES = 6;

/** A longer file is shown around the line of interest only. */
const MOST_LINES = 2000;
const MOST_COLUMNS = 1000;

/** A student's file with its lines numbered. It scrolls by itself, and leaves the page where it is. */
export function Listing(props: ListingProps): JSX.Element {
  let box: HTMLElement | undefined;
  const all = createMemo(() => props.text.replace(/\r?\n$/, "").split(/\r\n?|\n/));
  const first = createMemo(() =>
    Math.max(0, Math.min((props.at ?? 0) - MOST_LINES / 2, all().length - MOST_LINES)),
  );
  const lines = createMemo(() => all().slice(first(), first() + MOST_LINES));
  createEffect(() => {
    const at = props.at;
    lines();
    const line =
      at === undefined ? undefined : box?.querySelector<HTMLElement>(`[data-line="${at}"]`);
    box?.scrollTo(0, line ? line.offsetTop - box.clientHeight / 3 : 0);
  });
  return (
    <>
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: the keyboard has to be able to scroll it */}
      <section ref={box} class="listing" aria-label={props.name} tabindex="0">
        <pre>
          <Index each={lines()}>
            {(text, index) => {
              const line = (): number => first() + index + 1;
              const emphasis = createMemo(() => props.emphasis?.(line()));
              return (
                <span
                  data-line={line()}
                  data-tone={emphasis()?.tone}
                  style={{ "--indent": indentOf(text()) }}
                >
                  {text().slice(0, MOST_COLUMNS)}
                  {emphasis()?.note && <mark>{emphasis()?.note}</mark>}
                </span>
              );
            }}
          </Index>
        </pre>
      </section>
      {all().length > MOST_LINES && (
        <p class="muted">
          These are lines {first() + 1} to {first() + MOST_LINES} of {all().length}.
        </p>
      )}
    </>
  );
}

/** A line that wraps goes on further in than it began, or it would read as Python of another block. */
function indentOf(line: string): string {
  const columns = line.slice(0, line.search(/\S|$/)).replaceAll("\t", "    ").length;
  return `${Math.min(columns, 20)}ch`;
}
