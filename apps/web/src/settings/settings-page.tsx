import "./settings.css";
import type { JSX } from "solid-js";
import { SymbolArt } from "../board/picture.tsx";
import { changeSettings, settings } from "../preferences.ts";
import { Segments, Toggle } from "../ui/choices.tsx";
import { Page } from "../ui/page.tsx";

const THEMES = [
  ["system", "As the device"],
  ["light", "Light"],
  ["dark", "Dark"],
] as const;

const KEYS = [
  [["←", "↑", "↓", "→"], "Move among the cards"],
  [["Home", "End"], "Ends of the row; with Ctrl, of the board"],
  [["Enter", "Space"], "Turn the card"],
  [["Esc"], "To the menu, and back"],
] as const;

const SAMPLES = ["red-donut", "green-square", "blue-diamond", "yellow-lines", "orange-oval"];

/** The settings, and the keys. */
export default function SettingsPage(): JSX.Element {
  return (
    <Page title="Settings" lead="Kept in this browser, for every game.">
      <div class="settings">
        <section class="panel choices" aria-label="Choices">
          <Toggle
            label="Preview"
            hint="Open a picture puzzle with a look at its cards."
            checked={settings().preview}
            onChange={(preview) => changeSettings({ preview })}
          />
          <Toggle
            label="Keep a miss up"
            hint="Until the next pick, however long that takes."
            checked={settings().holdMiss}
            onChange={(holdMiss) => changeSettings({ holdMiss })}
          />
          <div class="stack">
            <Toggle
              label="Mark each colour"
              hint="Every picture bears its colour's initial."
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
            label="Theme"
            options={THEMES}
            value={settings().theme}
            onChange={(theme) => changeSettings({ theme })}
          />
        </section>
        <section class="panel stack">
          <h2>Keys</h2>
          <dl class="keys">
            {KEYS.map(([keys, use]) => (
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
