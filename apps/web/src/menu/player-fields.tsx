import "./player-fields.css";
import { t } from "@lingui/core/macro";
import { BOTS, type BotName } from "@pelman/strategy";
import { type JSX, Show } from "solid-js";
import { NAME_LENGTH } from "../games/scores.ts";
import { Segments, Select } from "../ui/choices.tsx";
import { type Seat, type Seating, standInName } from "./draft.ts";

const HABITS: Readonly<Record<BotName, () => string>> = {
  random: () => t`It remembers nothing.`,
  "forgetful-1": () => t`It forgets a card in a round or two.`,
  "forgetful-2": () => t`It remembers the last few rounds.`,
  "forgetful-3": () => t`It seldom forgets a card.`,
  perfect: () => t`It never forgets, and plays the best strategy for pairs.`,
};

interface PlayerFieldsProps {
  readonly draft: Seating;
  /** Whether the cards are a deck's, which a bot need not learn. */
  readonly ofDeck?: boolean;
  readonly onChange: (change: Partial<Seating>) => void;
}

/** Chooses who plays: one person, or two seats, each a person's or a bot's. */
export function PlayerFields(props: PlayerFieldsProps): JSX.Element {
  const hasBot = (): boolean => props.draft.seats.some(({ bot }) => bot);
  return (
    <div class="stack">
      <Segments
        label={t`Players`}
        options={[
          [false, t`One player`],
          [true, t`Two players`],
        ]}
        value={props.draft.twoPlayers}
        onChange={(twoPlayers) => props.onChange({ twoPlayers })}
      />
      <Show when={props.draft.twoPlayers}>
        <div class="seats">
          <SeatFields {...props} index={0} />
          <SeatFields {...props} index={1} />
        </div>
        <Show when={props.ofDeck && hasBot()}>
          <p class="hint">{t`The computer knows which cards go together. It has only to find them.`}</p>
        </Show>
      </Show>
    </div>
  );
}

function SeatFields(props: PlayerFieldsProps & { index: 0 | 1 }): JSX.Element {
  const seat = (): Seat => props.draft.seats[props.index];
  const change = (part: Partial<Seat>): void => {
    const seats = props.draft.seats.with(props.index, { ...seat(), ...part });
    props.onChange({ twoPlayers: true, seats: seats as [Seat, Seat] });
  };
  return (
    <div class="stack tight">
      <Select
        label={props.index === 0 ? t`First player` : t`Second player`}
        options={[
          ["", t`Person`],
          ...BOTS.map(({ name, level }) => [name, t`Computer, level ${level}`] as const),
        ]}
        value={seat().bot}
        onChange={(bot) => change({ bot })}
      />
      <Show when={!seat().bot} fallback={<p class="hint">{HABITS[seat().bot as BotName]?.()}</p>}>
        <input
          class="input"
          maxlength={NAME_LENGTH}
          placeholder={standInName(props.index)}
          aria-label={
            props.index === 0 ? t`Name of the first player` : t`Name of the second player`
          }
          value={seat().name}
          onInput={(event) => change({ name: event.currentTarget.value })}
        />
      </Show>
    </div>
  );
}
