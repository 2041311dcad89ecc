import { type I18n, type MessageDescriptor, type Messages, setupI18n } from "@lingui/core";
import { createContext, createSignal, useContext } from "solid-js";

/** The language of the messages in the source. */
export const ENGLISH = "en";

const inEnglish = (): I18n => setupI18n({ locale: ENGLISH, messages: { [ENGLISH]: {} } });
const [source, catalogue] = [inEnglish(), inEnglish()];
const [current, setCurrent] = createSignal(ENGLISH);

/** Whatever is drawn where this is true stays in English. */
export const EnglishOnly = createContext(false);

/** The tag of the language that is spoken here, for `Intl`. */
export function language(): string {
  return useContext(EnglishOnly) ? ENGLISH : current();
}

/**
 * What the `t` and `plural` macros call. Whatever draws a message follows a change of language.
 * @public Only the expanded macros import it.
 */
export const i18n = {
  _(message: MessageDescriptor): string {
    return (language() === ENGLISH ? source : catalogue)._(message);
  },
};

/** Speaks this language from now on. */
export function speak(tag: string, messages: Messages): void {
  // Sizes, times and places are in Western digits, and a sentence must not mix two kinds.
  const locale = tag === ENGLISH ? tag : `${tag}-u-nu-latn`;
  catalogue.loadAndActivate({ locale, messages });
  setCurrent(locale);
}
