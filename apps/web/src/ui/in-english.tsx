import type { JSX, ParentProps } from "solid-js";
import { EnglishOnly } from "../language/i18n.ts";

/** A screen that is in English, its shared controls too, whatever language the player chose. */
export function InEnglish(props: ParentProps): JSX.Element {
  return (
    <div lang="en" dir="ltr">
      <EnglishOnly.Provider value>{props.children}</EnglishOnly.Provider>
    </div>
  );
}
