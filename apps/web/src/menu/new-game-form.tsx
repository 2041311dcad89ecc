import type { DealName, Setup } from "@pelman/core";
import type { BotName } from "@pelman/strategy";
import { createMemo, createSignal, type JSX, Show } from "solid-js";
import { startGame } from "../play/hand.ts";
import { changeSettings, settings } from "../preferences.ts";
import { navigate } from "../route.ts";
import { checkDraft, type Draft, type DraftEditor, draftOf } from "../state/draft.ts";
import { Alert } from "../ui/alert.tsx";
import { Segments, Toggle } from "../ui/choices.tsx";
import { PlayerFields } from "./player-fields.tsx";
import { SymbolFields } from "./symbol-fields.tsx";

const DEFAULT_BOT: BotName = "forgetful-2";

const GAMES = [
  ["pairs", "Picture puzzle"],
  ["pymatch", "PyMatch"],
] as const;

const RULES: Readonly<Record<DealName, string>> = {
  pairs: "Every picture has its twins. Turn them all up in one round to keep them.",
  pymatch: "A symbol may have any number of copies. You are told how many are left to find.",
};

const STARTS: Readonly<Record<DealName, Partial<Draft>>> = {
  pairs: { rows: "4", cols: "4", groupSize: 2, set: "puzzle" },
  pymatch: { rows: "3", cols: "3", set: "abcd" },
};

const GROUPS = [
  [2, "Pairs"],
  [3, "Triples"],
  [4, "Fours"],
] as const;

/** For each group size, boards that it divides. */
const SIZES: Readonly<Record<number, readonly string[]>> = {
  2: ["2×2", "4×4", "4×6", "6×6", "7×10"],
  3: ["2×3", "3×4", "4×6", "6×6", "6×10"],
  4: ["2×4", "4×4", "4×6", "6×6", "6×10"],
};

/** Sets up a game. It starts filled in `like` the one in hand. */
export function NewGameForm(props: { like: Setup }): JSX.Element {
  const [draft, setDraft] = createSignal(draftOf(props.like, DEFAULT_BOT));
  const [refused, setRefused] = createSignal(false);
  const setup = createMemo(() => checkDraft(draft(), settings().preview));
  const change = (part: Partial<Draft>): void => void setDraft({ ...draft(), ...part });
  // A form that is still being typed in is not scolded; once refused, it shows what is left to mend.
  const problem = (): string | undefined => {
    const checked = setup();
    return refused() && !checked.ok ? checked.problem.message : undefined;
  };

  function start(event: SubmitEvent): void {
    event.preventDefault();
    const checked = setup();
    setRefused(!checked.ok);
    if (!checked.ok) return;
    startGame(checked.value);
    navigate("#/");
  }

  return (
    <form class="panel new-game" aria-labelledby="new-game" novalidate onSubmit={start}>
      <h2 id="new-game">New game</h2>
      <div>
        <Segments
          label="Game"
          options={GAMES}
          value={draft().deal}
          onChange={(deal) => change({ deal, ...STARTS[deal] })}
        />
        <p class="muted hint">{RULES[draft().deal]}</p>
      </div>
      <Show when={draft().deal === "pairs"}>
        <PuzzleFields draft={draft()} onChange={change} />
      </Show>
      <BoardFields draft={draft()} onChange={change} />
      <div class="beside">
        <SymbolFields draft={draft()} onChange={change} />
        <PlayerFields draft={draft()} onChange={change} />
      </div>
      <Show when={draft().deal === "pairs"}>
        <Toggle
          label="Preview"
          hint="A look at the cards, eight at a time, before play."
          checked={settings().preview}
          onChange={(preview) => changeSettings({ preview })}
        />
      </Show>
      <Show when={problem()}>
        <Alert>{problem()}</Alert>
      </Show>
      <button type="submit" class="button primary">
        Start game
      </button>
    </form>
  );
}

function PuzzleFields(props: DraftEditor): JSX.Element {
  const size = (): string => `${props.draft.rows}×${props.draft.cols}`;
  const sizes = createMemo(() => SIZES[props.draft.groupSize] ?? []);
  const options = createMemo(() => sizes().map((name) => [name, name] as const));
  const sides = (name: string): Partial<Draft> => {
    const [rows, cols] = name.split("×");
    return { rows, cols };
  };
  // A size from the list moves to its neighbour in the new list; one that was typed is left alone.
  const regroup = (groupSize: number): void => {
    const neighbour = SIZES[groupSize]?.[sizes().indexOf(size())];
    props.onChange({ groupSize, ...(neighbour && sides(neighbour)) });
  };
  return (
    <div class="beside">
      <Segments label="Match" options={GROUPS} value={props.draft.groupSize} onChange={regroup} />
      <Segments
        label="Size"
        options={options()}
        value={size()}
        onChange={(name) => props.onChange(sides(name))}
      />
    </div>
  );
}

function BoardFields(props: DraftEditor): JSX.Element {
  const side = (key: "rows" | "cols", label: string): JSX.Element => (
    <label class="field">
      <span>{label}</span>
      <input
        type="number"
        min="1"
        inputmode="numeric"
        value={props.draft[key]}
        onInput={(event) => props.onChange({ [key]: event.currentTarget.value })}
      />
    </label>
  );
  return (
    <div class="beside">
      <div class="pair">
        {side("rows", "Rows")}
        {side("cols", "Columns")}
      </div>
      <label class="field">
        <span>Seed</span>
        <input
          placeholder="A number or word (optional)"
          autocapitalize="off"
          autocomplete="off"
          spellcheck={false}
          value={props.draft.seed}
          onInput={(event) => props.onChange({ seed: event.currentTarget.value })}
        />
      </label>
    </div>
  );
}
