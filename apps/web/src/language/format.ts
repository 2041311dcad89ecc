import { quote, type Size } from "@pelman/core";
import { isolate, leftToRight } from "./direction.ts";
import { language } from "./i18n.ts";

/** Users' text within a sentence. */
export function quoted(text: string): string {
  return isolate(quote(text));
}

/** Some things in a list, as the player's language joins them. */
export function listed(items: Iterable<string>, type?: Intl.ListFormatType): string {
  return new Intl.ListFormat(language(), { type }).format(items);
}

/** `4×6`, whichever way the words around it run. */
export function formatSize({ rows, cols }: Size): string {
  return leftToRight(`${rows}×${cols}`);
}
