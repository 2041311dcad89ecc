import { plural, t } from "@lingui/core/macro";
import {
  type Cell,
  checkSetup,
  freshSeed,
  type Setup,
  type Size,
  symbolOn,
  unwrap,
} from "@pelman/core";
import { shapesOf } from "@pelman/deck";
import type { MissedGroup } from "@pelman/strategy";
import { practiceCards } from "@pelman/strategy";
import { For, type JSX, Show } from "solid-js";
import type { Faces } from "../board/faces.tsx";
import { playDeck } from "../decks/playing.ts";
import { playerName } from "../games/scores.ts";
import { isolate } from "../language/direction.ts";
import { listed } from "../language/format.ts";
import { startGame } from "../play/hand.ts";
import { navigate } from "../route.ts";
import { settings } from "../settings/in-force.ts";
import type { Commentary } from "./commentary.ts";
import { practiceDeck } from "./practice.ts";

const MOST_LISTED = 50;

interface MissedProps {
  readonly commentary: Commentary;
  readonly setup: Setup;
  readonly faces: Faces;
}

/** The groups that were missed though their cards had been seen, and a board to practise them on. */
export function MissedGroups(props: MissedProps): JSX.Element {
  const { review, play } = props.commentary;
  const { missed } = review;
  const { groupSize } = props.setup;
  const isPairs = groupSize === 2;
  const cards = practiceCards(review, play.board);
  const others = cards.length - missed.length;
  const unlisted = missed.length - MOST_LISTED;

  function practise(): void {
    const deck = practiceDeck(cards, props.faces);
    if (deck) {
      void playDeck(deck, { groups: cards.length, groupSize });
      return;
    }
    const symbols = cards.map((cell) => symbolOn(play.board, cell));
    const size = shapesOf(symbols.length * groupSize, innerWidth < innerHeight)[0] as Size;
    const { preview } = settings();
    startGame(
      unwrap(
        checkSetup({ deal: "pairs", ...size, seed: freshSeed(), symbols, groupSize, preview }),
      ),
    );
    navigate("#/");
  }

  function countMisses({ times, seats }: MissedGroup): string {
    const players = seats.flatMap((seat) => review.players[seat] ?? []);
    const names = listed(players.map((one) => isolate(playerName(one))));
    return names
      ? plural(times, { one: `# miss, by ${names}`, other: `# misses, by ${names}` })
      : plural(times, { one: "# miss", other: "# misses" });
  }

  const face = (cell: Cell, symbol: string): JSX.Element => (
    <span
      class="chip"
      role="img"
      aria-label={props.faces.nameAt(cell, symbol)}
      title={props.faces.nameAt(cell, symbol)}
    >
      {props.faces.draw(cell, symbol)}
    </span>
  );

  /** A card for each of a group's faces, in the deck's order. Twins have one. */
  function cellsOf({ cells }: MissedGroup): Cell[] {
    const { deck, dealt } = props.faces;
    const faces = deck?.groups[dealt?.[cells[0] as Cell]?.group ?? -1];
    if (!faces) return cells.slice(0, 1);
    return faces.flatMap((own) => cells.find((cell) => dealt?.[cell]?.face === own) ?? []);
  }

  return (
    <section class="stack">
      <div>
        <h2>{isPairs ? t`Missed pairs` : t`Missed groups`}</h2>
        <p class="muted">{describe(missed.length > 0, isPairs)}</p>
      </div>
      <Show when={missed.length > 0}>
        <ul class="missed" classList={{ "of-deck": Boolean(props.faces.dealt) }}>
          <For each={missed.slice(0, MOST_LISTED)}>
            {(group) => (
              <li>
                <For each={cellsOf(group)}>{(cell) => face(cell, group.symbol)}</For>
                <span class="muted">{countMisses(group)}</span>
              </li>
            )}
          </For>
        </ul>
        <Show when={unlisted > 0}>
          <p class="muted">
            {plural(unlisted, { one: "# more is not listed.", other: "# more are not listed." })}
          </p>
        </Show>
        <Show when={props.faces.status === "ready"}>
          <div class="practise">
            <button type="button" class="button primary" onClick={practise}>
              {t`Practise on a board`}
            </button>
            <Show when={others > 0}>
              <p class="muted">
                {plural(others, {
                  one: "So that it is not too easy, the board has # other from this game.",
                  other: "So that it is not too easy, the board has # others from this game.",
                })}
              </p>
            </Show>
          </div>
        </Show>
      </Show>
    </section>
  );
}

function describe(any: boolean, isPairs: boolean): string {
  if (isPairs) {
    return any
      ? t`Missed though both cards had been seen.`
      : t`None was missed once both its cards had been seen.`;
  }
  return any
    ? t`Missed though all their cards had been seen.`
    : t`None was missed once all its cards had been seen.`;
}
