import { type MessageDescriptor, type Messages, setupI18n } from "@lingui/core";
import { createSignal } from "solid-js";

/** The language of the messages in the source. */
export const ENGLISH = "en";

const catalogue = setupI18n({ locale: ENGLISH, messages: { [ENGLISH]: {} } });
const [current, setCurrent] = createSignal(ENGLISH);

/** The tag of the language that the page speaks, for `Intl`. */
export const language = current;

/**
 * What the `t` and `plural` macros call. Whatever draws a message follows a change of language.
 * @public Only the expanded macros import it.
 */
export const i18n = {
  _(message: MessageDescriptor): string {
    current();
    return catalogue._(message);
  },
};

/** Speaks this language from now on. */
export function speak(locale: string, messages: Messages): void {
  catalogue.loadAndActivate({ locale, messages });
  setCurrent(locale);
}
