import "./page.css";
import { createEffect, type JSX, onMount, type ParentProps, Show } from "solid-js";
import { inMenu } from "../route.ts";
import { Notices } from "./alert.tsx";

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
  return (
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
    // The screen beneath the menu takes its title back when the menu closes.
    inMenu();
    document.title = `${title()} · Pelman`;
  });
}
