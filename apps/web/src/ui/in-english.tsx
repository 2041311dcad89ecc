import type { JSX, ParentProps } from "solid-js";

/** A screen that is in English and runs from the left, whatever language the player chose. */
export function InEnglish(props: ParentProps): JSX.Element {
  return (
    <div lang="en" dir="ltr">
      {props.children}
    </div>
  );
}
