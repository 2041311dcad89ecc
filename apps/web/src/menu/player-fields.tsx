import { BOTS } from "@pelman/strategy";
import { For, type JSX, Show } from "solid-js";
import type { DraftEditor, Seat } from "../state/draft.ts";
import { NAME_LENGTH } from "../state/narration.ts";
import { Segments } from "../ui/choices.tsx";

const COUNTS = [
  [false, "One player"],
  [true, "Two players"],
] as const;

/** Chooses who plays: one person, or two seats, each a person's or a bot's. */
export function PlayerFields(props: DraftEditor): JSX.Element {
  const seatFields = (index: 0 | 1, label: string): JSX.Element => {
    const seat = (): Seat => props.draft.seats[index];
    const change = (part: Partial<Seat>): void => {
      const seats = props.draft.seats.with(index, { ...seat(), ...part });
      props.onChange({ seats: seats as [Seat, Seat] });
    };
    return (
      <div>
        <div class="pair">
          <label class="field">
            <span>{label} player</span>
            <select onChange={(event) => change({ bot: event.currentTarget.value })}>
              <option value="">Person</option>
              <For each={BOTS}>
                {({ name, level }) => (
                  <option value={name} selected={name === seat().bot}>
                    Computer, level {level}
                  </option>
                )}
              </For>
            </select>
          </label>
          <Show when={!seat().bot}>
            <label class="field">
              <span>Name</span>
              <input
                maxlength={NAME_LENGTH}
                placeholder={`Player ${index + 1}`}
                aria-label={`Name of the ${label.toLowerCase()} player`}
                value={seat().name}
                onInput={(event) => change({ name: event.currentTarget.value })}
              />
            </label>
          </Show>
        </div>
        <Show when={BOTS.find(({ name }) => name === seat().bot)}>
          {(bot) => <p class="muted hint">It {bot().description}.</p>}
        </Show>
      </div>
    );
  };
  return (
    <div class="stack">
      <Segments
        label="Players"
        options={COUNTS}
        value={props.draft.twoPlayers}
        onChange={(twoPlayers) => props.onChange({ twoPlayers })}
      />
      <Show when={props.draft.twoPlayers}>
        {seatFields(0, "First")}
        {seatFields(1, "Second")}
      </Show>
    </div>
  );
}
