import { t } from "@lingui/core/macro";
import { DECK_LIMITS } from "@pelman/deck";
import { type Choices, type Reading, SEPARATORS } from "@pelman/deck/import";
import { createSignal, Index, type JSX, type ParentProps, Show } from "solid-js";
import { quoted } from "../../language/format.ts";
import { Checkbox, Segments, Select } from "../../ui/choices.tsx";

/** The guesses that few lists need changed. */
const FINE: readonly (keyof Choices)[] = ["between", "quotes", "split"];
const BETWEEN_ROWS = ["\n", ";"];

interface GuessesProps {
  readonly reading: Reading;
  /** The guesses that have been changed. The others are made afresh at each reading. */
  readonly overruled: Choices;
  readonly onChange: (overruled: Choices) => void;
}

/** Each guess that was made in reading, as a control that changes it. */
export function Guesses(props: GuessesProps): JSX.Element {
  const isAsked = (key: keyof Choices): boolean => key in props.reading.choices;
  // The reading comes a moment after a change, and until then a control must not spring back.
  const applied = (): Choices => ({ ...props.reading.choices, ...props.overruled });
  const change = (choices: Choices): void => props.onChange({ ...props.overruled, ...choices });
  /** Cut in another way, the rows have other columns. */
  function recut(choices: Choices): void {
    const { columns, ...others } = props.overruled;
    props.onChange({ ...others, ...choices });
  }
  const isUnsure = (key: keyof Choices): boolean =>
    props.reading.unsure.includes(key) && !(key in props.overruled);
  const Guess = (guess: ParentProps<{ of: keyof Choices }>): JSX.Element => (
    <Show when={isAsked(guess.of)}>
      <div class="guess">
        {guess.children}
        <Show when={isUnsure(guess.of)}>
          <span class="badge warn">{t`Check this`}</span>
        </Show>
      </div>
    </Show>
  );
  let opened = false;
  const isOpen = (): boolean => {
    opened ||= FINE.some(isUnsure);
    return opened;
  };
  return (
    <>
      <Guess of="separator">
        <Separator
          label={t`Between the cards of a row`}
          usual={[...SEPARATORS, ""]}
          value={applied().separator ?? ""}
          onChange={(separator) => recut({ separator })}
        />
      </Guess>
      <Guess of="heading">
        <Checkbox checked={applied().heading} onChange={(heading) => change({ heading })}>
          {t`The first row is a heading`}
        </Checkbox>
      </Guess>
      <Show when={props.reading.columns.length > 1}>
        <Guess of="columns">
          <Columns
            found={props.reading.columns}
            used={applied().columns ?? []}
            onChange={(columns) => change({ columns })}
          />
        </Guess>
      </Show>
      <Guess of="lone">
        <Segments
          label={t`A picture or sound on its own matches`}
          options={[
            ["name", t`Its file's name`],
            ["twin", t`Its twin`],
          ]}
          value={applied().lone}
          onChange={(lone) => change({ lone })}
        />
      </Guess>
      <Show when={FINE.some(isAsked)}>
        <details open={isOpen()}>
          <summary>{t`More ways to read it`}</summary>
          <div class="stack tight">
            <Guess of="between">
              <Separator
                label={t`Between rows`}
                usual={BETWEEN_ROWS}
                value={applied().between ?? ""}
                onChange={(between) => recut({ between })}
              />
            </Guess>
            <Guess of="split">
              <Checkbox
                checked={applied().split === "first"}
                onChange={(first) => recut({ split: first ? "first" : "every" })}
              >
                {t`Cut each row only once, into two cards`}
              </Checkbox>
            </Guess>
            <Guess of="quotes">
              <Checkbox checked={applied().quotes} onChange={(quotes) => recut({ quotes })}>
                {t`Quotation marks hold a card together, as in CSV`}
              </Checkbox>
            </Guess>
          </div>
        </details>
      </Show>
    </>
  );
}

interface ColumnsProps {
  readonly found: Reading["columns"];
  readonly used: readonly number[];
  readonly onChange: (used: number[]) => void;
}

function Columns(props: ColumnsProps): JSX.Element {
  const toggle = (column: number, on: boolean): void =>
    props.onChange(
      on ? [...props.used, column].sort((a, b) => a - b) : props.used.filter((at) => at !== column),
    );
  const numbered = (number: number): string => t`Column ${number}`;
  return (
    <fieldset class="columns">
      <legend>{t`Columns that become cards`}</legend>
      <Index each={props.found}>
        {(column, at) => (
          <Checkbox
            checked={props.used.includes(at)}
            disabled={props.used.length === (props.used.includes(at) ? 1 : DECK_LIMITS.groupSize)}
            onChange={(on) => toggle(at, on)}
          >
            <bdi>{column().heading || numbered(at + 1)}</bdi>{" "}
            <bdi class="hint">{column().sample}</bdi>
          </Checkbox>
        )}
      </Index>
    </fieldset>
  );
}

interface SeparatorProps {
  readonly label: string;
  readonly usual: readonly string[];
  readonly value: string;
  readonly onChange: (value: string) => void;
}

function Separator(props: SeparatorProps): JSX.Element {
  // What is typed may be empty, or a usual separator on its way to a longer one.
  const [typed, setTyped] = createSignal<string>();
  const chosen = (): number => (typed() === undefined ? props.usual.indexOf(props.value) : -1);
  function choose(index: number): void {
    const usual = props.usual[index];
    setTyped(usual === undefined ? "" : undefined);
    if (usual !== undefined) props.onChange(usual);
  }
  function type(value: string): void {
    setTyped(value);
    if (value) props.onChange(value);
  }
  return (
    <>
      <Select
        label={props.label}
        options={[
          ...props.usual.map((usual, index) => [index, nameOf(usual)] as const),
          [-1, t`Something else…`],
        ]}
        value={chosen()}
        onChange={choose}
      />
      <Show when={chosen() < 0}>
        <label class="field">
          <span>{t`The separator`}</span>
          <input
            dir="auto"
            autocapitalize="off"
            value={typed() ?? props.value}
            onInput={(event) => type(event.currentTarget.value)}
          />
        </label>
      </Show>
    </>
  );
}

function nameOf(separator: string): string {
  const names: Record<string, (() => string) | undefined> = {
    "": () => t`Nothing: each card matches its twin`,
    "\t": () => t`A tab, as from a spreadsheet`,
    "\n": () => t`A line break`,
    " ": () => t`A space`,
    ",": () => t`A comma`,
    ";": () => t`A semicolon`,
    ":": () => t`A colon`,
  };
  return names[separator]?.() ?? quoted(separator);
}
