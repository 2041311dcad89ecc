import { Index, type JSX } from "solid-js";

interface SelectProps<Value extends string> {
  readonly label: string;
  /** Whether the label is for screen readers alone. */
  readonly bare?: boolean;
  readonly options: readonly (readonly [value: Value, label: string])[];
  readonly value: Value;
  readonly onChange: (value: Value) => void;
}

/** One of many. */
export function Select<Value extends string>(props: SelectProps<Value>): JSX.Element {
  return (
    <label class="field">
      <span classList={{ "visually-hidden": props.bare }}>{props.label}</span>
      <select onChange={(event) => props.onChange(event.currentTarget.value as Value)}>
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
