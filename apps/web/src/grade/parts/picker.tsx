import "./picker.css";
import {
  createEffect,
  createMemo,
  createSelector,
  createUniqueId,
  For,
  type JSX,
  on,
  onMount,
  Show,
  type Signal,
} from "solid-js";
import { Icon } from "../../ui/icon.tsx";
import type { Place } from "../desk.ts";

/** What an item's detail can know and do. */
export interface Picked<Item> {
  readonly item: () => Item;
  /** Whether it has left the list, and is shown only until she moves on. */
  readonly gone: () => boolean;
  /** Moves to the next item that is still in the list, and gives the list the keyboard. */
  readonly next: () => void;
}

interface PickerProps<Item> {
  readonly label: string;
  readonly items: readonly Item[];
  readonly keyOf: (item: Item) => string;
  /** A heading, over each run of items that have the same one. */
  readonly headingOf?: (item: Item) => string;
  readonly place: Signal<Place>;
  /** Whether the first item stays chosen when others come before it, so that no key press meets one unseen. */
  readonly steady?: boolean;
  /** Controls above the list. */
  readonly head?: JSX.Element;
  readonly line: (item: () => Item) => JSX.Element;
  readonly children: (picked: Picked<Item>) => JSX.Element;
  /** In place of a detail, when the list is empty. */
  readonly empty: JSX.Element;
  readonly onUndo: () => void;
}

const STEPS: Readonly<Record<string, number>> = {
  ArrowDown: 1,
  ArrowUp: -1,
  PageDown: 10,
  PageUp: -10,
  End: Number.POSITIVE_INFINITY,
  Home: Number.NEGATIVE_INFINITY,
};

/**
 * A list beside the detail of one item. While the focus is inside and not in a field, J and K move,
 * and any other key works the control that names it in `aria-keyshortcuts`.
 */
export function Picker<Item>(props: PickerProps<Item>): JSX.Element {
  const [place, setPlace] = props.place;
  const id = createUniqueId();
  let root!: HTMLDivElement;
  let list!: HTMLDivElement;

  const listed = createMemo(() => new Map(props.items.map((item) => [props.keyOf(item), item])));
  // What she is looking at stays put, or a comment meant for one student could go to the next.
  const held = createMemo(() => {
    const { key } = place();
    return key !== undefined && !listed().has(key) ? key : undefined;
  });
  const items = createMemo<ReadonlyMap<string, Item>>((before) => {
    const at = held() === undefined ? -1 : [...before.keys()].indexOf(held() as string);
    const entry = at < 0 ? undefined : [...before][at];
    return entry ? new Map([...listed()].toSpliced(at, 0, entry)) : listed();
  }, new Map());
  const keys = createMemo(() => [...items().keys()]);
  const chosen = createMemo(() => (items().has(place().key ?? "") ? place().key : keys()[0]));
  const isChosen = createSelector(chosen);
  const optionId = (key: string): string => `${id}-${encodeURIComponent(key)}`;
  const chosenOption = (): HTMLElement | null => list.querySelector("[aria-selected=true]");
  /** An item as it was last known, since what shows it may be updated before it is taken down. */
  const follow = (key: string): (() => Item) =>
    createMemo((last) => items().get(key) ?? last, items().get(key) as Item);

  /** The list is hidden when it is empty, and on a narrow screen while an item is open. */
  function takeKeys(): void {
    (list.offsetParent ? list : root).focus({ preventScroll: true });
  }

  function go(to: Place): void {
    // A field saves what it holds when it is left, which must be before its item is.
    takeKeys();
    setPlace(to);
    queueMicrotask(() => {
      takeKeys();
      if (root.getBoundingClientRect().top < 0) root.scrollIntoView();
      chosenOption()?.scrollIntoView({ block: "nearest" });
    });
  }

  function move(step: number): void {
    const at = keys().indexOf(chosen() ?? "") + step;
    const key = keys()[Math.max(0, Math.min(keys().length - 1, at))];
    go({ ...place(), key });
  }

  function next(): void {
    const at = keys().indexOf(chosen() ?? "");
    const key = [
      ...keys().slice(at + 1),
      ...keys()
        .slice(0, at + 1)
        .reverse(),
    ].find((one) => listed().has(one));
    go({ key, opened: key !== undefined && place().opened });
  }

  function press(event: KeyboardEvent): void {
    const { key, target, ctrlKey, metaKey, altKey } = event;
    if (ctrlKey || metaKey || altKey) return;
    const inField = (target as Element).matches("input:not([type=checkbox]), textarea, select");
    const letter = key.toUpperCase();
    const control = root.querySelector<HTMLElement>(`[aria-keyshortcuts="${CSS.escape(letter)}"]`);
    if (inField && key !== "Escape") return;
    if (inField) takeKeys();
    else if (target === list && Object.hasOwn(STEPS, key)) move(STEPS[key] as number);
    else if (target === list && key === "Enter") go({ key: chosen(), opened: true });
    else if (letter === "J" || letter === "K") move(letter === "J" ? 1 : -1);
    else if (event.repeat) return;
    else if (letter === "U") {
      props.onUndo();
      queueMicrotask(takeKeys);
    } else if (!control) return;
    else if (control.matches("button, a, [type=checkbox]")) control.click();
    else control.focus();
    event.preventDefault();
  }

  createEffect(
    on(chosen, (key) => {
      if (props.steady && key !== place().key) setPlace({ key });
      const option = chosenOption();
      if (!option) return;
      const [top, bottom] = [option.offsetTop, option.offsetTop + option.offsetHeight];
      list.scrollTop = Math.min(top, Math.max(list.scrollTop, bottom - list.clientHeight));
    }),
  );
  // The page first leads to its title; she wants the keys to work.
  onMount(() =>
    requestAnimationFrame(() => {
      if (!document.activeElement?.matches("input, textarea")) takeKeys();
    }),
  );

  return (
    // biome-ignore lint/a11y/noStaticElementInteractions: it hears the keys of the controls inside it
    <div
      ref={root}
      class="picker"
      tabindex="-1"
      classList={{ opened: place().opened && keys().length > 0, vacant: keys().length === 0 }}
      onKeyDown={press}
    >
      <div class="picker-side">
        {props.head}
        <div
          ref={list}
          role="listbox"
          class="picker-list"
          tabindex="0"
          aria-label={props.label}
          aria-activedescendant={chosen() === undefined ? undefined : optionId(chosen() as string)}
        >
          <For each={keys()}>
            {(key, index) => {
              const item = follow(key);
              const heading = (): string | false => {
                if (!props.headingOf) return false;
                const [own, above] = [
                  props.headingOf(item()),
                  items().get(keys()[index() - 1] ?? ""),
                ];
                return (above === undefined || props.headingOf(above) !== own) && own;
              };
              return (
                // biome-ignore lint/a11y/useFocusableInteractive lint/a11y/useKeyWithClickEvents: the list has the focus
                <div
                  id={optionId(key)}
                  role="option"
                  aria-selected={isChosen(key)}
                  classList={{ gone: held() === key }}
                  onClick={() => go({ key, opened: true })}
                >
                  <Show when={heading()}>
                    <p class="picker-heading">{heading()}</p>
                  </Show>
                  <div class="picker-line">{props.line(item)}</div>
                </div>
              );
            }}
          </For>
        </div>
        <p class="picker-keys muted">
          <kbd>J</kbd> <kbd>K</kbd> move · <kbd>U</kbd> undoes · <kbd>Esc</kbd> leaves a field
        </p>
      </div>
      <div class="picker-detail" onFocusIn={() => setPlace({ ...place(), key: chosen() })}>
        <div class="picker-steps">
          <button type="button" class="button" onClick={() => go({ key: chosen() })}>
            <Icon name="back" /> {props.label}
          </button>
          <button type="button" class="button" onClick={next}>
            Next <Icon name="next" />
          </button>
        </div>
        <Show when={chosen()} keyed fallback={props.empty}>
          {(key) => props.children({ item: follow(key), gone: () => held() === key, next })}
        </Show>
      </div>
    </div>
  );
}
