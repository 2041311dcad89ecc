import type { Result } from "@pelman/core";
import { pointsIn } from "@pelman/gradebook";
import { createEffect, createMemo, createSignal, type JSX, Show } from "solid-js";

interface PointsInputProps {
  readonly label: string;
  readonly value: number | undefined;
  readonly placeholder?: string;
  /** The key that leads to it. */
  readonly shortcut?: string;
  /** Given nothing when the field is emptied, and the text if it is no number. */
  readonly onChange: (points: number | string | undefined) => Result<unknown>;
  /** After Enter, if the points were taken. */
  readonly onEnter?: () => void;
}

/** A number of points, with a point or a comma. What is refused stays in the field, with the reason. */
export function PointsInput(props: PointsInputProps): JSX.Element {
  const [problem, setProblem] = createSignal<string>();
  const value = createMemo(() => props.value);
  let input!: HTMLInputElement;
  createEffect(() => {
    input.value = String(value() ?? "");
    setProblem(undefined);
  });
  function commit(): boolean {
    const text = input.value.trim();
    const points = text === "" ? undefined : pointsIn(text);
    const result = points === value() ? undefined : props.onChange(points);
    return setProblem(result?.ok === false ? result.problem.message : undefined) === undefined;
  }
  return (
    <>
      <input
        ref={input}
        class="input points-input"
        inputmode="decimal"
        autocomplete="off"
        aria-label={props.label}
        aria-invalid={problem() !== undefined}
        aria-keyshortcuts={props.shortcut}
        placeholder={props.placeholder}
        onChange={commit}
        onKeyDown={({ key }) => key === "Enter" && commit() && props.onEnter?.()}
      />
      <Show when={problem()}>
        <small class="points-problem" role="alert">
          {problem()}
        </small>
      </Show>
    </>
  );
}
