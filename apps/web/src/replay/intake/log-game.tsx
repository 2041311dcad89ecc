import "./log-game.css";
import { t } from "@lingui/core/macro";
import type { GameName } from "@pelman/verifier";
import { createSignal, type JSX } from "solid-js";
import { Segments } from "../../ui/choices.tsx";

/** The game that the Replay page reads a log as. A reload forgets it. */
export const [logGame, setLogGame] = createSignal<GameName>("pymatch");

/** Chooses the game that logs are read as. */
export function LogGame(props: {
  value: GameName;
  onChange: (game: GameName) => void;
}): JSX.Element {
  return (
    <div class="log-game">
      <Segments<GameName>
        label={t`Logs are of`}
        options={[
          ["pymatch", "PyMatch"],
          ["pairs", t`Any pairs game`],
        ]}
        value={props.value}
        onChange={props.onChange}
      />
    </div>
  );
}
