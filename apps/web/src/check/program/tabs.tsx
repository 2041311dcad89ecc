import { createEffect, For, type JSX } from "solid-js";

interface TabsProps {
  readonly paths: readonly string[];
  readonly open: string;
  /** The files that have marked lines. */
  readonly marked: ReadonlySet<string>;
  readonly onOpen: (path: string) => void;
}

/** A tab for each file. They are one stop for Tab, and the arrow keys move among them. */
export function Tabs(props: TabsProps): JSX.Element {
  let list: HTMLDivElement | undefined;
  const tabAt = (index: number): HTMLElement | undefined => list?.children[index] as HTMLElement;
  const current = (): number => props.paths.indexOf(props.open);

  function onKeyDown(event: KeyboardEvent): void {
    const { length } = props.paths;
    const steps: Record<string, number> = {
      ArrowLeft: (current() + length - 1) % length,
      ArrowRight: (current() + 1) % length,
      Home: 0,
      End: length - 1,
    };
    const index = steps[event.key];
    if (index === undefined || event.altKey) return;
    event.preventDefault();
    props.onOpen(props.paths[index] as string);
    tabAt(index)?.focus();
  }
  // Unlike `scrollIntoView`, this leaves the page itself where it is.
  createEffect(() => list?.scrollTo({ left: (tabAt(current())?.offsetLeft ?? 0) - 48 }));

  return (
    <div ref={list} class="tabs file-tabs" role="tablist" aria-label="Files" onKeyDown={onKeyDown}>
      <For each={props.paths}>
        {(path) => (
          <button
            type="button"
            role="tab"
            aria-selected={path === props.open}
            aria-controls="open-file"
            tabindex={path === props.open ? 0 : -1}
            classList={{ "has-marks": props.marked.has(path) }}
            onClick={() => props.onOpen(path)}
          >
            <span>{path}</span>
          </button>
        )}
      </For>
    </div>
  );
}
