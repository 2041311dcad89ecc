import "./felt.css";
import type { Player, View } from "@pelman/core";
import { For, type JSX, type ParentProps } from "solid-js";

/** One figure of a `<dl class="stats">`. */
export function Stat(props: ParentProps<{ label: string; active?: boolean }>): JSX.Element {
  return (
    <div class="stat" classList={{ active: props.active }} aria-current={props.active}>
      <dt dir="auto">{props.label}</dt>
      <dd dir="ltr">{props.children}</dd>
    </div>
  );
}

interface ScoresProps {
  readonly players: readonly Player[];
  readonly view: Pick<View, "scores" | "turn" | "won">;
}

/** The score of each of two players, with the one to pick standing out. Nothing, for one. */
export function Scores(props: ScoresProps): JSX.Element {
  return (
    <For each={props.players.length > 1 ? props.players : []}>
      {({ name }, seat) => (
        <Stat label={name} active={!props.view.won && props.view.turn === seat()}>
          {props.view.scores[seat()]}
        </Stat>
      )}
    </For>
  );
}
