import { t } from "@lingui/core/macro";
import { createSignal, For, type JSX, Show } from "solid-js";
import { playerName } from "../games/scores.ts";
import { isolate } from "../language/direction.ts";
import { type CardName, type Commentary, explain } from "./commentary.ts";

const FIRST = 5;
const MORE = 50;

interface SlipListProps {
  readonly commentary: Commentary;
  readonly nameOf: CardName;
  /** The index of the pick on the board. */
  readonly reached: number;
  readonly onSeek: (pick: number) => void;
}

/** A game's slips in order, a few at a time. Each leads to its pick. */
export function SlipList(props: SlipListProps): JSX.Element {
  const { review, slips } = props.commentary;
  const [listed, setListed] = createSignal(FIRST);
  let list!: HTMLOListElement;

  function titleOf(index: number): string {
    const pick = index + 1;
    const player = review.players[review.picks.at(index)?.seat ?? 0];
    const name = player && isolate(playerName(player));
    return name ? t`Pick ${pick}, by ${name}` : t`Pick ${pick}`;
  }

  /** The button may go, so the focus moves on to the first slip that it adds. */
  function listMore(): void {
    const next = listed();
    setListed(next + MORE);
    list.querySelectorAll("button")[next]?.focus();
  }

  return (
    <>
      <ol ref={list} class="slips">
        <For each={slips.slice(0, listed())}>
          {(index) => (
            <li>
              <button
                type="button"
                aria-current={index === props.reached}
                onClick={() => props.onSeek(index)}
              >
                <strong>{titleOf(index)}</strong>{" "}
                <span class="muted">{explain(review, index, props.nameOf)}</span>
              </button>
            </li>
          )}
        </For>
      </ol>
      <Show when={listed() < slips.length}>
        <button type="button" class="button" onClick={listMore}>
          {t`List more slips`}
        </button>
      </Show>
    </>
  );
}
