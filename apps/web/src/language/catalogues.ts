import type { Messages } from "@lingui/core";
import { ENGLISH, speak } from "./i18n.ts";
import { directionOf, nearestLanguage } from "./tags.ts";

const CATALOGUES = new Map(
  Object.entries(import.meta.glob<Messages>("./*.po", { import: "messages" })).map(
    ([file, load]) => [file.slice("./".length, -".po".length), load],
  ),
);

/** The tags of the languages that the page can speak. */
export const LANGUAGES: readonly string[] = [ENGLISH, ...CATALOGUES.keys()];

/**
 * Fetches the nearest language to those wanted, and speaks it if it is still wanted by then.
 * Rejects, and changes nothing, if it does not load.
 */
export async function loadNearest(wanted: () => readonly string[]): Promise<void> {
  const nearest = (): string => nearestLanguage(wanted(), LANGUAGES) ?? ENGLISH;
  const tag = nearest();
  const messages = (await CATALOGUES.get(tag)?.()) ?? {};
  if (tag !== nearest()) return;
  document.documentElement.lang = tag;
  document.documentElement.dir = directionOf(tag);
  speak(tag, messages);
}
