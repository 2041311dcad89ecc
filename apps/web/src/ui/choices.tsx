import "./choices.css";
import { createUniqueId, Index, type JSX, type ParentProps, Show } from "solid-js";

interface ChoiceProps<Value> {
  readonly label: string;
  /** Whether the label is for screen readers alone. */
  readonly bare?: boolean;
  readonly options: readonly (readonly [value: Value, label: string])[];
  /** Nothing is chosen if this is not among the options. */
  readonly value: Value;
  readonly onChange: (value: Value) => void;
}

/** One of a few, side by side. They are radio buttons, so the arrow keys move among them. */
export function Segments<const Value>(props: ChoiceProps<Value>): JSX.Element {
  const name = createUniqueId();
  return (
    <fieldset class="segments">
      <legend classList={{ "visually-hidden": props.bare }}>{props.label}</legend>
      <div>
        <Index each={props.options}>
          {(option) => (
            <label>
              <input
                type="radio"
                name={name}
                checked={option()[0] === props.value}
                onChange={() => props.onChange(option()[0])}
              />
              {option()[1]}
            </label>
          )}
        </Index>
      </div>
    </fieldset>
  );
}

/** One of many. */
export function Select<Value extends string | number>(props: ChoiceProps<Value>): JSX.Element {
  const valueAt = (index: number): Value => props.options[index]?.[0] as Value;
  return (
    <label class="field">
      <span classList={{ "visually-hidden": props.bare }}>{props.label}</span>
      <select onChange={(event) => props.onChange(valueAt(event.currentTarget.selectedIndex))}>
        <Index each={props.options}>
          {(option) => (
            <option value={option()[0]} selected={option()[0] === props.value}>
              {option()[1]}
            </option>
          )}
        </Index>
      </select>
    </label>
  );
}

interface CheckboxProps {
  readonly checked?: boolean;
  readonly disabled?: boolean;
  /** The key that works it. */
  readonly shortcut?: string;
  readonly onChange: (checked: boolean) => void;
}

/** A box to tick, before its label. */
export function Checkbox(props: ParentProps<CheckboxProps>): JSX.Element {
  return (
    <label class="checkbox">
      <input
        type="checkbox"
        checked={props.checked}
        disabled={props.disabled}
        aria-keyshortcuts={props.shortcut}
        onChange={(event) => props.onChange(event.currentTarget.checked)}
      />
      {props.children}
    </label>
  );
}

interface ToggleProps {
  readonly label: string;
  readonly hint?: string;
  readonly checked: boolean;
  readonly onChange: (checked: boolean) => void;
}

/** Something that is on or off. */
export function Toggle(props: ToggleProps): JSX.Element {
  return (
    <label class="toggle">
      <span>
        <strong>{props.label}</strong>{" "}
        <Show when={props.hint}>
          <span class="muted">{props.hint}</span>
        </Show>
      </span>
      <input
        type="checkbox"
        checked={props.checked}
        onChange={(event) => props.onChange(event.currentTarget.checked)}
      />
    </label>
  );
}
