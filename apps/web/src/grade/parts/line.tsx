import type { JSX, ParentProps } from "solid-js";

/** An item of a `<ul class="lines">`: a name, a note under it, and a figure or a control at its end. */
export function Line(props: ParentProps<{ name: string; note?: string }>): JSX.Element {
  return (
    <li>
      <p>
        <bdi>{props.name}</bdi> <small class="muted">{props.note}</small>
      </p>
      <div>{props.children}</div>
    </li>
  );
}
