import "./lettering.css";
import { createEffect, type JSX, on, onCleanup } from "solid-js";

/**
 * Font sizes in pixels. Words break rather than go under `whole`, or under `roomy` in a large box.
 * Text that does not fit at `least` is cut.
 */
const SIZES = { roomy: 16, whole: 11, least: 9 } as const;
/** More than this is never read on a card, and would be slow to lay out. */
const LONGEST = 400;

const EMOJI = /\p{RI}{2}|\p{ExtPict}(?:[\p{EMod}\p{M}\p{Cf}]|(?<=\u200d)\p{ExtPict})*/gu;
const WIDE = /[\u2e80-\ud7a3\uff00-\uff60]/g;

/** About how many Latin letters wide a text is. */
export function widthOf(text: string): number {
  return text.slice(0, LONGEST).replace(EMOJI, "mm").replace(WIDE, "mm").replace(/\p{M}/gu, "")
    .length;
}

const boxes = new Set<HTMLElement>();
let observer: ResizeObserver | undefined;

/** Text in any script, as large as its box allows. It fills its parent. */
export function Lettering(props: { text: string; lang?: string }): JSX.Element {
  const box = (
    <span class="lettering" aria-hidden="true">
      <span dir="auto" lang={props.lang ?? ""}>
        {props.text.slice(0, LONGEST)}
      </span>
    </span>
  ) as HTMLElement;
  observer ??= watchBoxes();
  const forget = (): void => observer?.unobserve(box);
  // To observe a box anew has it fitted, with all the others, before the next paint.
  createEffect(
    on([() => props.text, () => props.lang], () => {
      forget();
      observer?.observe(box);
    }),
  );
  boxes.add(box);
  onCleanup(() => {
    forget();
    boxes.delete(box);
  });
  return box;
}

function watchBoxes(): ResizeObserver {
  document.fonts.addEventListener("loadingdone", () => fit([...boxes]));
  return new ResizeObserver((entries) => fit(entries.map(({ target }) => target as HTMLElement)));
}

/**
 * Finds the largest size at which the browser's own line breaking fits each box. The searches go in
 * step, so a board costs a few layouts however many cards it has.
 */
function fit(all: readonly HTMLElement[]): void {
  let searches = all.map(searchFor);
  while (searches.length > 0) {
    for (const search of searches) search.write();
    searches = searches.filter((search) => search.read());
  }
}

/** `write` tries a size, and `read` says whether another is to be written. */
function searchFor(box: HTMLElement): { write(): void; read(): boolean } {
  const text = box.firstElementChild as HTMLElement;
  const { clientWidth: width, clientHeight: height } = box;
  const side = Math.min(width, height);
  const breaksAt = Math.max(SIZES.whole, Math.min((side - 30) / 4, SIZES.roomy));
  // Words are held to a modest size, so that short and long ones look like one pack.
  const isSign = widthOf(text.textContent ?? "") <= 2;
  let high = Math.floor(isSign ? side * 0.64 : Math.max(side * 0.28, Math.min(side * 0.6, 18)));
  let low = Math.min(SIZES.least, high);
  let size = high;
  return {
    write() {
      box.style.cssText = `font-size:${size}px;--lines:${Math.floor(height / size / 1.2) || 1}`;
      box.classList.toggle("broken", size <= breaksAt);
      box.classList.toggle("cut", low === high && size <= SIZES.least);
    },
    read() {
      if (low === high) return false;
      if (text.scrollWidth <= width && text.offsetHeight <= height) low = size;
      else high = Math.max(size - 1, low);
      size = Math.ceil((low + high) / 2);
      return true;
    },
  };
}
