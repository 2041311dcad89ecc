import type { JSX } from "solid-js";
import { Drawing } from "../ui/icon.tsx";

const PATHS = {
  grip: "M9 6v.01M15 6v.01M9 12v.01M15 12v.01M9 18v.01M15 18v.01",
  picture: "M4 5h16v14H4zm0 11 5-5 5 5 2-2 4 4M15.5 9v.01",
  qr: "M4 4h6v6H4zm10 0h6v6h-6zM4 14h6v6H4zm10 0h3v3m3-3v.01M14 20v.01M17.5 20H20v-2.5",
  redo: "m15 5 5 5-5 5m5-5H9a4.5 4.5 0 0 0 0 9h3",
  sound: "M4 9.5h3.5L12 6v12l-4.5-3.5H4zm11.5 0a3.5 3.5 0 0 1 0 5M18 7a7 7 0 0 1 0 10",
  undo: "m9 5-5 5 5 5m-5-5h11a4.5 4.5 0 0 1 0 9h-3",
} as const;

/** A drawing that only decks need. Among the `Icon`s, it would weigh on the first page. */
export function Glyph(props: { name: keyof typeof PATHS }): JSX.Element {
  return <Drawing path={PATHS[props.name]} mirrored={["undo", "redo"].includes(props.name)} />;
}

interface ToolProps {
  readonly glyph: keyof typeof PATHS;
  readonly label: string;
  /** It has nothing to do just now, but can keep the focus. */
  readonly idle?: boolean;
  readonly onClick: () => void;
}

/** A button that shows only such a drawing. */
export function Tool(props: ToolProps): JSX.Element {
  return (
    <button
      type="button"
      class="button quiet bare"
      aria-label={props.label}
      aria-disabled={props.idle}
      title={props.label}
      onClick={() => props.idle || props.onClick()}
    >
      <Glyph name={props.glyph} />
    </button>
  );
}
