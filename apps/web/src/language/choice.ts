import type { Messages } from "@lingui/core";
import { createSignal } from "solid-js";
import { local } from "../storage.ts";
import { ENGLISH, speak } from "./i18n.ts";
import { directionOf, nearestLanguage } from "./tags.ts";

const KEY = "language";

const CATALOGUES = new Map(
  Object.entries(import.meta.glob<Messages>("./*.po", { import: "messages" })).map(
    ([file, load]) => [file.slice("./".length, -".po".length), load],
  ),
);

/** The tags of the languages that the page can speak. */
export const LANGUAGES: readonly string[] = [ENGLISH, ...CATALOGUES.keys()];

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

/** Fetches the wanted language and speaks it. Rejects, and changes nothing, if it does not load. */
export async function loadLanguage(): Promise<void> {
  const tag = wantedLanguage();
  const messages = (await CATALOGUES.get(tag)?.()) ?? {};
  if (tag !== wantedLanguage()) return;
  document.documentElement.lang = tag;
  document.documentElement.dir = directionOf(tag);
  speak(tag, messages);
}

function wantedLanguage(): string {
  return nearestLanguage([chosen() ?? [], navigator.languages].flat(), LANGUAGES) ?? ENGLISH;
}
