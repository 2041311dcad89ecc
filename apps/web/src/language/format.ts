import { t } from "@lingui/core/macro";
import { quote, type Size } from "@pelman/core";
import { isolate, leftToRight } from "./direction.ts";
import { language } from "./i18n.ts";

/** Users' text within a sentence: cut short, printable, and in the language's quotation marks. */
export function quoted(raw: string): string {
  const text = isolate(quote(raw).slice(1, -1));
  return t({ message: `"${text}"`, comment: "Your language's quotation marks" });
}

/** Some things in a list, as the player's language joins them. */
export function listed(items: Iterable<string>, type?: Intl.ListFormatType): string {
  return new Intl.ListFormat(language(), { type }).format(items);
}

/** `4×6`, whichever way the words around it run. */
export function formatSize({ rows, cols }: Size): string {
  return leftToRight(`${rows}×${cols}`);
}
