import type { JSX } from "solid-js";
import { Icon, type IconName } from "./icon.tsx";

interface ActionProps {
  readonly icon: IconName;
  readonly label: string;
  /** More classes for the button; by default it is `quiet`. */
  readonly class?: string;
  readonly onClick: () => void;
}

/** A button with a drawing, whose label a tight layout may hide from the eye. */
export function Action(props: ActionProps): JSX.Element {
  return (
    <button
      type="button"
      class={`button ${props.class ?? "quiet"}`}
      aria-label={props.label}
      title={props.label}
      onClick={() => props.onClick()}
    >
      <Icon name={props.icon} />
      <span class="label">{props.label}</span>
    </button>
  );
}
