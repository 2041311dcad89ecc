import { t } from "@lingui/core/macro";
import type { JSX } from "solid-js";
import { FileDrop } from "../../files/file-drop.tsx";
import { Page } from "../../ui/page.tsx";
import { openFiles } from "../recording.ts";
import { LogGame, logGame, setLogGame } from "./log-game.tsx";

/** The replay screen with nothing to show. */
export function Opener(): JSX.Element {
  return (
    <Page
      title={t({ message: "Replay", context: "name of a screen" })}
      lead={t`Step through a game, and see where it was won, lost or broke a rule.`}
    >
      <RecordingDrop />
      <LogGame value={logGame()} onChange={setLogGame} />
      <p>
        <a href="#/games">{t`See the games that you played here`}</a>
      </p>
    </Page>
  );
}

/** A place to choose recordings, and the files that go with them. Under a refusal it is `compact`, and takes any drop. */
export function RecordingDrop(props: { compact?: boolean }): JSX.Element {
  return (
    <FileDrop
      multiple
      routed={!props.compact}
      compact={props.compact}
      title={t`Choose or drop a recording`}
      hint={t`A Pelman transcript, or a console log with any files that go with it. Nothing leaves this browser.`}
      onFiles={openFiles}
    />
  );
}
