import { t } from "@lingui/core/macro";
import {
  type Component,
  createComputed,
  createEffect,
  createMemo,
  ErrorBoundary,
  type JSX,
  lazy,
  on,
  onMount,
  Show,
} from "solid-js";
import { Dynamic } from "solid-js/web";
import { acceptDrops } from "./files/drops.ts";
import { notify } from "./notices.ts";
import { startGame } from "./play/hand.ts";
import { openLink } from "./play/links.ts";
import { PlayPage } from "./play/play-page.tsx";
import { inMenu, redirect, route, toggleMenu } from "./route.ts";
import { settings } from "./settings/in-force.ts";
import { Doors } from "./ui/doors.tsx";
import { Page } from "./ui/page.tsx";

const MenuPage = lazy(() => import("./menu/menu-page.tsx"));
const ReplayPage = lazy(() => import("./replay/replay-page.tsx"));

/** Only the play screen is in the first load. These names are in people's links, so none may go. */
const SCREENS = new Map<string, Component>([
  ["", PlayPage],
  ["board", BoardLink],
  ["game", ReplayPage],
  ["replay", ReplayPage],
  ["review", ReplayPage],
  ["decks", lazy(() => import("./decks/decks-page.tsx"))],
  ["deck", lazy(() => import("./decks/link-page.tsx"))],
  ["games", lazy(() => import("./games/games-page.tsx"))],
  ["settings", lazy(() => import("./settings/settings-page.tsx"))],
  ["check", lazy(() => import("./check/check-page.tsx"))],
  ["grade", lazy(() => import("./grade/grade-page.tsx"))],
]);

/** Where Esc has a use of its own, or would take someone away from what she is typing. */
const KEEPS_ESCAPE =
  "input:not([type=checkbox], [type=radio], [type=range], [type=file]), textarea, select, [contenteditable]";

/** The doors, the screen that the address names, and the menu over it. */
export function App(): JSX.Element {
  const screen = createMemo(() => {
    const named = SCREENS.get(route().screen) ?? Lost;
    // A game keeps its state in hand, and its clock stops when it leaves the page.
    return named === PlayPage && inMenu() ? undefined : named;
  });
  acceptDrops((files, entries) =>
    import("./files/arrivals.ts")
      .then(({ sendOn }) => sendOn(files, entries))
      .catch(() => notify(t`Those files were not opened. Check the connection, and reload.`)),
  );
  createEffect(() => {
    document.documentElement.dataset.theme = settings().theme;
    document.documentElement.classList.toggle("colour-marks", settings().colourMarks);
  });
  addEventListener("keydown", onKey);
  keepPlaceUnderMenu();
  return (
    <>
      <Doors />
      <Screen of={screen()} hidden={inMenu()} />
      <Screen of={inMenu() ? MenuPage : undefined} />
    </>
  );
}

function Screen(props: { of: Component | undefined; hidden?: boolean }): JSX.Element {
  return (
    <Show when={props.of} keyed>
      {(component) => (
        <div class="screen" hidden={props.hidden}>
          <ErrorBoundary fallback={Broken}>
            <Dynamic component={component} />
          </ErrorBoundary>
        </div>
      )}
    </Show>
  );
}

function onKey(event: KeyboardEvent): void {
  // The screen beneath the menu may listen here too, and came later.
  if (inMenu()) event.stopImmediatePropagation();
  if (event.key !== "Escape" || event.repeat || event.defaultPrevented) return;
  const isKept = (event.target as Element).closest?.(KEEPS_ESCAPE);
  if (!isKept && !document.querySelector("dialog[open]")) toggleMenu();
}

/** A hidden screen loses the focus and its scroll. Both come back when the menu closes on it. */
function keepPlaceUnderMenu(): void {
  let restore: (() => void) | undefined;
  createComputed(() => {
    if (!inMenu()) return;
    const [top, focused] = [scrollY, document.activeElement as HTMLElement];
    const page = document.querySelector(".page");
    restore = () => {
      if (!page?.isConnected) return;
      scrollTo(0, top);
      focused.focus({ preventScroll: true });
    };
  });
  createEffect(on(inMenu, (open) => open || restore?.()));
}

/** Deals a link's board and leaves the link behind, so that a reload carries on with the game. */
function BoardLink(): JSX.Element {
  onMount(() => {
    const link = openLink(route().query);
    if (link.ok) startGame(link.value.setup);
    else {
      const reason = link.problem.message;
      notify(t`That link cannot be opened. ${reason}`);
    }
    redirect("#/");
  });
  return null;
}

function Lost(): JSX.Element {
  onMount(() => {
    notify(t`That link leads to nothing in Pelman.`);
    redirect("#/");
  });
  return null;
}

function Broken(error: Error): JSX.Element {
  return (
    <Page title={t`This screen did not load`} lead={t`Your game is safe. Are you offline?`}>
      <p class="muted" lang="en" dir="ltr">
        {error.message}
      </p>
      <div class="row">
        <button type="button" class="button primary" onClick={() => location.reload()}>
          {t`Try again`}
        </button>
      </div>
    </Page>
  );
}
