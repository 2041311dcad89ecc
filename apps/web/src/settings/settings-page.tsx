import "./settings.css";
import { t } from "@lingui/core/macro";
import type { JSX } from "solid-js";
import { SymbolArt } from "../board/picture.tsx";
import { Segments, Toggle } from "../ui/choices.tsx";
import { Page } from "../ui/page.tsx";
import { changeSettings, settings } from "./in-force.ts";
import { LanguageField } from "./language-field.tsx";

const SAMPLES = ["red-donut", "green-square", "blue-diamond", "yellow-lines", "orange-oval"];

/** The settings, and the keys. */
export default function SettingsPage(): JSX.Element {
  return (
    <Page title={t`Settings`} lead={t`Kept in this browser, for every game.`}>
      <div class="settings">
        <section class="panel choices" aria-label={t`Choices`}>
          <LanguageField />
          <Toggle
            label={t`Preview`}
            hint={t`Open a picture puzzle or a deck with a look at its cards.`}
            checked={settings().preview}
            onChange={(preview) => changeSettings({ preview })}
          />
          <Toggle
            label={t`Keep a miss up`}
            hint={t`Until the next pick, however long that takes.`}
            checked={settings().holdMiss}
            onChange={(holdMiss) => changeSettings({ holdMiss })}
          />
          <Toggle
            label={t`Sound`}
            hint={t`Play a deck's sounds, and speak its words, as cards are turned.`}
            checked={settings().sound}
            onChange={(sound) => changeSettings({ sound })}
          />
          <div class="stack">
            <Toggle
              label={t`Mark each colour`}
              hint={t`Every picture bears its colour's initial.`}
              checked={settings().colourMarks}
              onChange={(colourMarks) => changeSettings({ colourMarks })}
            />
            <div class="samples">
              {SAMPLES.map((symbol) => (
                <SymbolArt symbol={symbol} />
              ))}
            </div>
          </div>
          <Segments
            label={t`Theme`}
            options={[
              ["system", t`As the device`],
              ["light", t({ message: "Light", context: "theme" })],
              ["dark", t({ message: "Dark", context: "theme" })],
            ]}
            value={settings().theme}
            onChange={(theme) => changeSettings({ theme })}
          />
        </section>
        <section class="panel stack">
          <h2>{t({ message: "Keys", context: "of a keyboard" })}</h2>
          <dl class="keys">
            {keysAndUses().map(([keys, use]) => (
              <div>
                <dt>
                  {keys.map((key) => (
                    <kbd>{key}</kbd>
                  ))}
                </dt>
                <dd class="muted">{use}</dd>
              </div>
            ))}
          </dl>
        </section>
      </div>
    </Page>
  );
}

function keysAndUses(): [keys: string[], use: string][] {
  const enter = t({ message: "Enter", context: "name of a key" });
  const space = t({ message: "Space", context: "name of a key" });
  const home = t({ message: "Home", context: "name of a key" });
  const end = t({ message: "End", context: "name of a key" });
  const esc = t({ message: "Esc", context: "name of a key" });
  return [
    [["←", "↑", "↓", "→"], t`Move among the cards`],
    [[home, end], t`Ends of the row; with Ctrl, of the board`],
    [[enter, space], t`Turn the card`],
    [[esc], t`To the menu, and back`],
  ];
}
