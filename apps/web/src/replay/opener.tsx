import { type JSX, type ParentProps, Show } from "solid-js";
import { FileDrop } from "../ui/file-drop.tsx";
import { Page } from "../ui/page.tsx";
import { LogGame, logGame, setLogGame } from "./log-game.tsx";
import { openFile } from "./recording.ts";

/** The replay screen with nothing to show. Children say what was wrong with the last file; with `chooses`, they choose its game too. */
export function Opener(props: ParentProps<{ chooses?: boolean }>): JSX.Element {
  return (
    <Page
      title="Replay"
      lead="Step through a game, and see where it was won, lost or broke a rule."
    >
      {props.children}
      <FileDrop
        title="Choose or drop a recording"
        hint="A Pelman transcript or a console log. It never leaves this browser."
        onFiles={([file]) => file && openFile(file)}
      />
      <Show when={!props.chooses}>
        <LogGame value={logGame()} onChange={setLogGame} />
      </Show>
      <p class="muted">
        The games that you played here are under <a href="#/games">Games</a>.
      </p>
    </Page>
  );
}
