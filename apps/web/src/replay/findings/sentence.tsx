import type { JSX } from "solid-js";

const CODE_OR_POSITION = /(`[^`]+`|\b\d+ \d+\b)/;

/** Typesets a message: a quoted line of source as code, and a position such as `1 2` unbroken. */
export function Sentence(props: { text: string }): JSX.Element {
  const parts = (): JSX.Element =>
    props.text.split(CODE_OR_POSITION).map((part, index) => {
      if (index % 2 === 0) return part;
      if (part.startsWith("`")) return <code>{part.slice(1, -1)}</code>;
      return <span class="unbroken">{part}</span>;
    });
  return <>{parts()}</>;
}
