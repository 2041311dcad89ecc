import "./doors.css";
import { t } from "@lingui/core/macro";
import type { JSX } from "solid-js";
import { inMenu, route } from "../route.ts";
import { Icon } from "./icon.tsx";
import { Wordmark } from "./page.tsx";

/** The ways into the app, each with its drawing, and the screens behind it from the first on. */
export const DOORS = [
  ["cards", [""], () => t({ message: "Play", context: "name of a screen" })],
  ["decks", ["decks", "deck"], () => t`Decks`],
  ["trophy", ["games"], () => t`Games`],
  [
    "screen",
    ["replay", "review", "game"],
    () => t({ message: "Replay", context: "name of a screen" }),
  ],
  ["code", ["check"], () => t({ message: "Check", comment: "A student checks a program. Short." })],
  ["cap", ["grade"], () => t({ message: "Grade", comment: "A teacher grades a class. Short." })],
  ["sliders", ["settings"], () => t`Settings`],
] as const;

/** The navigation beside every screen: a rail, or on an upright phone a dock. */
export function Doors(): JSX.Element {
  const isHere = (screens: readonly string[]): boolean =>
    !inMenu() && screens.includes(route().screen);
  return (
    <nav class="doors" aria-label={t`Screens`}>
      <Wordmark />
      {DOORS.map(([icon, screens, label]) => (
        <>
          {screens[0] === "check" && <small>{t`Python course`}</small>}
          <a href={`#/${screens[0]}`} aria-current={isHere(screens) ? "page" : undefined}>
            <Icon name={icon} />
            {label()}
          </a>
        </>
      ))}
    </nav>
  );
}
