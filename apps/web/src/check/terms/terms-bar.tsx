import "./terms.css";
import type { GameName } from "@pelman/verifier";
import { createSignal, type JSX, Show } from "solid-js";
import { Action } from "../../ui/action.tsx";
import { Segments } from "../../ui/choices.tsx";
import { GAMES } from "./games.ts";
import { areUsual, type Terms, usualTerms } from "./link.ts";
import { LinkDialog } from "./link-dialog.tsx";

interface TermsBarProps {
  /** Absent while the link in the address cannot be read. */
  readonly terms?: Terms;
  readonly onChange: (terms: Terms) => void;
}

/** The game or the teacher's assignment that programs are marked by, and the way to make a link. */
export function TermsBar(props: TermsBarProps): JSX.Element {
  const [linking, setLinking] = createSignal(false);
  const game = (): GameName | undefined => props.terms?.assignment.game;
  const choose = (next: GameName = "pymatch"): void => props.onChange(usualTerms(next));
  const nameOfGame = (): string => (game() === "pairs" ? "Pairs" : "PyMatch");
  return (
    <div class="row terms-bar">
      <Show
        when={props.terms && !areUsual(props.terms) && props.terms}
        fallback={<Segments label="Game" bare options={GAMES} value={game()} onChange={choose} />}
      >
        {(terms) => (
          <p class="note set-terms">
            <span>
              <span class="muted">Assignment</span>{" "}
              <strong>{terms().title || `${nameOfGame()}, as your course sets it`}</strong>
            </span>
            <Action
              icon="close"
              label="Leave this assignment"
              class="quiet bare"
              onClick={() => choose(game())}
            />
          </p>
        )}
      </Show>
      <Action icon="share" label="Link for a class" onClick={() => setLinking(true)} />
      <Show when={linking()}>
        <LinkDialog
          terms={props.terms ?? usualTerms("pymatch")}
          onChange={props.onChange}
          onClose={() => setLinking(false)}
        />
      </Show>
    </div>
  );
}
