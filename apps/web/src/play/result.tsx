import { createEffect, createMemo, type JSX, Match, Show, Switch } from "solid-js";
import { type Best, recordBroken } from "../state/bests.ts";
import { scoreOf, verdictOf } from "../state/narration.ts";
import { Icon } from "../ui/icon.tsx";
import { type Hand, lastHand, resumeGame, startNextGame } from "./hand.ts";

const RECORDS = { rounds: "New best: fewest rounds", time: "New best: quickest" } as const;

/** How the game in hand was won, and the way on to its review. `best` is from before it. */
export function Result(props: { hand: Hand; best: Best | undefined }): JSX.Element {
  const { table, slot, play } = props.hand;
  const record = recordBroken(table, props.best);
  const over = createMemo(() => play().phase === "over");
  let review: HTMLAnchorElement | undefined;
  createEffect(() => over() && review?.focus());
  return (
    <section class="result" classList={{ over: over() }} aria-labelledby="result-title">
      <div>
        <h2 id="result-title">{verdictOf(table)}</h2>
        <p>
          {scoreOf(table)} {record && <span class="badge">{RECORDS[record]}</span>}
        </p>
      </div>
      <div class="row">
        <a ref={review} class="button primary" href={`#/review/${slot.id}`}>
          <Icon name="chart" /> Review
        </a>
        <button type="button" class="button" onClick={startNextGame}>
          Next game
        </button>
      </div>
    </section>
  );
}

/** The way back to the game before this one: to its review, or to where it was left. */
export function LastGame(props: { begun: boolean }): JSX.Element {
  return (
    <Show when={!props.begun && lastHand()} keyed>
      {({ table, slot }) => (
        <Switch>
          <Match when={table.view.won}>
            <a class="button" href={`#/review/${slot.id}`} title={scoreOf(table)}>
              <Icon name="chart" /> Review last game
            </a>
          </Match>
          <Match when={!table.view.won}>
            <button type="button" class="button" onClick={() => resumeGame(slot.id)}>
              <Icon name="back" /> Resume last game
            </button>
          </Match>
        </Switch>
      )}
    </Show>
  );
}
