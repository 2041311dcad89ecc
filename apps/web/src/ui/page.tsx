import "./page.css";
import { createEffect, For, type JSX, onMount, type ParentProps, Show } from "solid-js";
import { route } from "../route.ts";
import { Notices } from "./alert.tsx";
import { Icon } from "./icon.tsx";

const TABS = [
  { screen: "menu", label: "Menu" },
  { screen: "games", label: "Games" },
  { screen: "replay", label: "Replay" },
  { screen: "check", label: "Check" },
  { screen: "grade", label: "Grade" },
  { screen: "settings", label: "Settings" },
] as const;

interface PageProps {
  readonly title: string;
  readonly lead?: string;
  /** Buttons that belong beside the title. */
  readonly actions?: JSX.Element;
  /** A wider page with a smaller title, for a board. */
  readonly wide?: boolean;
}

/** The frame of every screen but the game itself. */
export function Page(props: ParentProps<PageProps>): JSX.Element {
  let heading: HTMLHeadingElement | undefined;
  nameTab(() => props.title);
  // A change of screen loads no page, so a screen reader has to be led to the new one.
  onMount(() => {
    scrollTo(0, 0);
    heading?.focus({ preventScroll: true });
  });
  const isCurrent = (screen: string): boolean =>
    screen === (["game", "review"].includes(route().screen) ? "replay" : route().screen);
  return (
    <>
      <header class="masthead">
        <Wordmark />
        <nav aria-label="Screens">
          <For each={TABS}>
            {({ screen, label }) => (
              <a href={`#/${screen}`} aria-current={isCurrent(screen) ? "page" : undefined}>
                {label}
              </a>
            )}
          </For>
        </nav>
        <a class="button" href="#/">
          <Icon name="back" /> Back to game
        </a>
      </header>
      <main class="page" classList={{ wide: props.wide }}>
        <Notices />
        <div class="page-head">
          <div>
            <h1 ref={heading} tabindex="-1">
              {props.title}
            </h1>
            <Show when={props.lead}>
              <p class="muted">{props.lead}</p>
            </Show>
          </div>
          {props.actions}
        </div>
        {props.children}
      </main>
    </>
  );
}

/** The app's mark and name. */
export function Wordmark(): JSX.Element {
  return (
    <span class="wordmark">
      <img src="icon.svg" alt="" width="30" height="30" />
      <span>Pelman</span>
    </span>
  );
}

/** Keeps the browser tab's title in step with the screen's. */
export function nameTab(title: () => string): void {
  createEffect(() => {
    document.title = `${title()} · Pelman`;
  });
}
