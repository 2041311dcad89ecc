import { t } from "@lingui/core/macro";
import { createSignal, untrack } from "solid-js";

/** A message, or a function that words it, and so follows the language. */
type Notice = string | (() => string);

const [shown, setShown] = createSignal<readonly Notice[]>([]);

/** Troubles that the player should hear of, none of which stops the game. */
export const notices = shown;

/** Shows a message above the screen until it is dismissed. */
export function notify(notice: Notice): void {
  setShown((all) => (all.some(isLike(notice)) ? all : [...all.slice(-1), notice]));
}

/** Takes a message down. */
export function dismiss(notice: Notice): void {
  setShown((all) => all.filter((other) => !isLike(notice)(other)));
}

/** The notice for a language that could not be fetched. */
export function languageTrouble(): string {
  return t`Your language did not load. Check the connection, and reload.`;
}

/** What a notice says. */
export function wordsOf(notice: Notice): string {
  return typeof notice === "string" ? notice : notice();
}

function isLike(notice: Notice): (other: Notice) => boolean {
  return (other) => untrack(() => wordsOf(other) === wordsOf(notice));
}
