import { t } from "@lingui/core/macro";
import { type Size, unwrap } from "@pelman/core";
import { type Deck, isShapely } from "@pelman/deck";
import { createSignal, type JSX } from "solid-js";
import { isolate } from "../language/direction.ts";
import { formatSize } from "../language/format.ts";
import { draftOf, playersOf, type Seating } from "../menu/draft.ts";
import { PlayerFields } from "../menu/player-fields.tsx";
import { Select } from "../ui/choices.tsx";
import { Dialog } from "../ui/dialog.tsx";
import { Icon } from "../ui/icon.tsx";
import { playDeck, setupOf } from "./playing.ts";
import { countOf, titleOf } from "./wording.ts";

/** Beyond this many groups, only the whole deck is offered. */
const MOST_GROUPS = 60;

interface Board extends Size {
  readonly groups: number;
}

/** Asks how much of a deck to deal, and who plays. */
export function GameDialog(props: { deck: Deck; onClose: () => void }): JSX.Element {
  const { deck } = props;
  const usual = unwrap(setupOf(deck, {}));
  const [groups, setGroups] = createSignal((usual.rows * usual.cols) / usual.groupSize);
  const [seating, setSeating] = createSignal<Seating>(draftOf(usual));
  const boards = boardsOf(deck);
  const nameOf = (board: Board): string =>
    `${countOf(board.groups, deck.groupSize)} · ${formatSize(board)}`;
  function play(event: Event): void {
    event.preventDefault();
    playDeck(deck, { groups: groups(), players: playersOf(seating()) });
  }
  return (
    <Dialog title={isolate(titleOf(deck))} onClose={props.onClose}>
      <form class="stack" onSubmit={play}>
        <Select
          label={t`Cards on the board`}
          options={boards.map((board) => [board.groups, nameOf(board)])}
          value={groups()}
          onChange={setGroups}
        />
        <PlayerFields
          ofDeck
          draft={seating()}
          onChange={(change) => setSeating({ ...seating(), ...change })}
        />
        <button type="submit" class="button primary">
          <Icon name="play" /> {t({ message: "Play", context: "start a game" })}
        </button>
      </form>
    </Dialog>
  );
}

function boardsOf(deck: Deck): Board[] {
  const some = Array.from({ length: Math.min(deck.capacity - 1, MOST_GROUPS) }, (_, n) => n + 1);
  const shapely = some
    .flatMap((groups) => boardOf(deck, groups) ?? [])
    .filter((board) => board.groups > 1 && isShapely(board));
  return shapely.concat(boardOf(deck, deck.capacity) ?? []);
}

function boardOf(deck: Deck, groups: number): Board | undefined {
  const setup = setupOf(deck, { groups });
  if (!setup.ok) return undefined;
  const { rows, cols, groupSize } = setup.value;
  return { rows, cols, groups: (rows * cols) / groupSize };
}
