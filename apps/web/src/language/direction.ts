import { language } from "./i18n.ts";
import { directionOf } from "./tags.ts";

const RIGHT_TO_LEFT = /[\u0590-\u08ff\ufb1d-\ufefc]/;

/** Users' text for a message, fenced off wherever two directions could shuffle the sentence. */
export function isolate(text: string): string {
  const mixed = RIGHT_TO_LEFT.test(text) || directionOf(language()) === "rtl";
  return mixed ? `\u2068${text}\u2069` : text;
}

/** A size or a date for a message, which reads from left to right in any language. */
export function leftToRight(text: string): string {
  return directionOf(language()) === "rtl" ? `\u2066${text}\u2069` : text;
}
