import { t } from "@lingui/core/macro";
import { For, type JSX } from "solid-js";
import { chooseLanguage, chosenLanguage, LANGUAGES } from "../language/choice.ts";
import { dismiss, languageTrouble, notify } from "../notices.ts";

/** Chooses the language of the player's screens. */
export function LanguageField(): JSX.Element {
  function choose(tag: string): void {
    chooseLanguage(tag || undefined).then(
      () => dismiss(languageTrouble),
      () => notify(languageTrouble),
    );
  }
  return (
    <div class="stack tight">
      <label class="field">
        <span>{t`Language`}</span>
        <select
          aria-describedby="about-languages"
          onChange={(event) => choose(event.currentTarget.value)}
        >
          <option value="">{t`As the browser`}</option>
          <For each={LANGUAGES}>
            {(tag) => (
              <option value={tag} lang={tag} selected={tag === chosenLanguage()}>
                {ownNameOf(tag)}
              </option>
            )}
          </For>
        </select>
      </label>
      <p id="about-languages" class="hint">
        {t`Languages other than English are model-translated, and may have mistakes. Check and Grade stay in English.`}
      </p>
    </div>
  );
}

/** A language's name in that language, so that it can be found from any other. */
function ownNameOf(tag: string): string {
  const name = new Intl.DisplayNames(tag, { type: "language" }).of(tag) ?? tag;
  return name.replace(/^./u, (first) => first.toLocaleUpperCase(tag));
}
