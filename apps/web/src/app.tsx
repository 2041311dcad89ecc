import {
  type Component,
  createEffect,
  createMemo,
  ErrorBoundary,
  type JSX,
  lazy,
  onMount,
  Show,
} from "solid-js";
import { Dynamic } from "solid-js/web";
import { notify } from "./notices.ts";
import { startGame } from "./play/hand.ts";
import { PlayPage } from "./play/play-page.tsx";
import { settings } from "./preferences.ts";
import { openFile } from "./replay/recording.ts";
import { navigate, redirect, route } from "./route.ts";
import { parseLink } from "./state/link.ts";
import { acceptDrops } from "./ui/drops.ts";
import { Page } from "./ui/page.tsx";

const ReplayPage = lazy(() => import("./replay/replay-page.tsx"));

/** Only the play screen is in the first load. These names are in people's links, so none may go. */
const SCREENS = new Map<string, Component>([
  ["", PlayPage],
  ["board", BoardLink],
  ["game", ReplayPage],
  ["replay", ReplayPage],
  ["review", ReplayPage],
  ["menu", lazy(() => import("./menu/menu-page.tsx"))],
  ["games", lazy(() => import("./games/games-page.tsx"))],
  ["settings", lazy(() => import("./settings/settings-page.tsx"))],
  ["check", lazy(() => import("./check/check-page.tsx"))],
  ["grade", lazy(() => import("./grade/grade-page.tsx"))],
]);

/** The screen that the address names. */
export function App(): JSX.Element {
  const screen = createMemo(() => SCREENS.get(route().screen) ?? Lost);
  acceptDrops(([file]) => file && openFile(file));
  createEffect(() => {
    document.documentElement.dataset.theme = settings().theme;
    document.documentElement.classList.toggle("colour-marks", settings().colourMarks);
  });
  addEventListener("keydown", ({ key, repeat }) => {
    if (key !== "Escape" || repeat || document.querySelector("dialog[open]")) return;
    navigate(route().screen === "menu" ? "#/" : "#/menu");
  });
  return (
    <Show when={screen()} keyed>
      {(component) => (
        <ErrorBoundary fallback={Broken}>
          <Dynamic component={component} />
        </ErrorBoundary>
      )}
    </Show>
  );
}

/** Deals a link's board and leaves the link behind, so that a reload carries on with the game. */
function BoardLink(): JSX.Element {
  onMount(() => {
    const link = parseLink(route().query);
    if (link.ok) startGame(link.value.setup);
    else notify(`That link cannot be opened. ${link.problem.message}`);
    redirect("#/");
  });
  return null;
}

function Lost(): JSX.Element {
  onMount(() => {
    notify("That link leads to nothing in Pelman.");
    redirect("#/");
  });
  return null;
}

function Broken(error: Error): JSX.Element {
  return (
    <Page title="This screen did not load" lead="Your game is safe. Are you offline?">
      <p class="muted">{error.message}</p>
      <div class="row">
        <button type="button" class="button primary" onClick={() => location.reload()}>
          Try again
        </button>
      </div>
    </Page>
  );
}
