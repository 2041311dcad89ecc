import { createSignal } from "solid-js";
import { local } from "../storage/browser.ts";
import { loadNearest } from "./catalogues.ts";

export { LANGUAGES } from "./catalogues.ts";

const KEY = "language";

const [chosen, setChosen] = createSignal(local.get(KEY));

/** The language chosen in Settings. With none, the page follows the browser. */
export const chosenLanguage = chosen;

/** Speaks a language, or with none the browser's, and keeps the choice. */
export function chooseLanguage(tag: string | undefined): Promise<void> {
  if (tag === undefined) local.remove(KEY);
  else local.set(KEY, tag);
  setChosen(tag);
  return loadLanguage();
}

/** Speaks the chosen language, or the browser's. Rejects if it does not load. */
export function loadLanguage(): Promise<void> {
  return loadNearest(() => [chosen() ?? [], navigator.languages].flat());
}
