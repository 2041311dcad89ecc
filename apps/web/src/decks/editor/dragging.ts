import { createSignal, onCleanup } from "solid-js";

/** A row on its way to another index. */
export interface Drag {
  readonly from: number;
  readonly to: number;
}

/** Within this many pixels of the screen's top or bottom, a drag scrolls the page. */
const EDGE = 120;
const MOST_PIXELS_A_FRAME = 18;
/** A press that has not gone this far is a tap. */
const SLOP = 6;

/** Drags the `data-row` children of a list, by mouse or by finger. Nothing moves until it is let go. */
export function createDragging(
  list: () => HTMLElement | undefined,
  onDrop: (drag: Drag) => void,
): [drag: () => Drag | undefined, begin: (event: PointerEvent, from: number) => void] {
  const [drag, setDrag] = createSignal<Drag>();
  let stop = (): void => {};
  onCleanup(() => stop());

  function rowAt(y: number): number {
    const rows = [...(list()?.querySelectorAll<HTMLElement>("[data-row]") ?? [])];
    const row = rows.find((each) => y < each.getBoundingClientRect().bottom) ?? rows.at(-1);
    return Number(row?.dataset.row);
  }

  function begin(event: PointerEvent, from: number): void {
    if (event.button !== 0) return;
    stop();
    const ended = new AbortController();
    const { signal } = ended;
    let y = event.clientY;
    stop = () => {
      ended.abort();
      setDrag(undefined);
    };
    const scroll = (): void => {
      if (signal.aborted) return;
      if (drag()) {
        const depth = Math.max(y - (innerHeight - EDGE), 0) - Math.max(EDGE - y, 0);
        scrollBy(0, (Math.min(Math.max(depth, -EDGE), EDGE) / EDGE) * MOST_PIXELS_A_FRAME);
        setDrag({ from, to: rowAt(y) });
      }
      requestAnimationFrame(scroll);
    };
    const move = ({ clientY }: PointerEvent): void => {
      y = clientY;
      if (drag() || Math.abs(y - event.clientY) > SLOP) setDrag({ from, to: rowAt(y) });
    };
    const drop = (): void => {
      const done = drag();
      stop();
      if (done && done.to !== from) onDrop(done);
    };
    addEventListener("pointermove", move, { signal });
    addEventListener("pointerup", drop, { signal });
    addEventListener("pointercancel", stop, { signal });
    scroll();
  }
  return [drag, begin];
}
