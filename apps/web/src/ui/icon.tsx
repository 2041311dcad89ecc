import type { JSX } from "solid-js";

const PATHS = {
  alert: "M12 8v5m0 3.5v.01M12 3a9 9 0 1 0 0 18 9 9 0 0 0 0-18",
  back: "M19 12H5m6-6-6 6 6 6",
  cap: "m2 9 10-5 10 5-10 5zm4 3v5q6 5 12 0v-5",
  cards: "M4 4h6v6H4zm10 0h6v6h-6zM4 14h6v6H4zm10 0h6v6h-6z",
  chart: "M4 4v16h16M8 15l4-5 3 2 4-6",
  close: "m6 6 12 12M18 6 6 18",
  code: "m7 7-5 5 5 5M17 7l5 5-5 5M14 5l-4 14",
  decks: "M4 8h11v13H4zm5-4h11v13",
  download: "M12 4v11m-5-4 5 5 5-5M5 20h14",
  first: "M6 6v12M18 6l-7 6 7 6",
  folder: "M4 6h5l2 2.5h9V19H4z",
  last: "M18 6v12M6 6l7 6-7 6",
  menu: "M4 7h16M4 12h16M4 17h16",
  minus: "M7 12h10",
  next: "m9 6 7 6-7 6",
  pause: "M9 6v12m6-12v12",
  pencil: "m5 19 1-4L16.5 4.5l3 3L9 18zM14 7l3 3",
  play: "M8 5.5v13L19 12z",
  plus: "M12 5v14M5 12h14",
  previous: "m15 6-7 6 7 6",
  question: "M8.5 8.5a3.5 3.5 0 1 1 5 3.2c-1 .5-1.5 1.1-1.5 2.3m0 4.5v.01",
  redeal: "M19.5 13.5a7.6 7.6 0 1 1-1.8-6.6L20 9.5M20 4.5v5h-5",
  screen: "M3 5h18v14H3zm7 4v6l5-3z",
  share: "M10 14l4-4m-3-3 1.5-1.5a4.2 4.2 0 0 1 6 6L17 13m-4 4-1.5 1.5a4.2 4.2 0 0 1-6-6L7 11",
  sliders: "M4 7h16M4 17h16M9 4v6m6 4v6",
  stop: "M7 7h10v10H7z",
  tick: "m5 13 4.5 4.5L19 7",
  trash: "M5 7h14M10 4h4M7 7l1 13h8l1-13",
  trophy: "M7 4h10v6a5 5 0 0 1-10 0zm0 2H3q0 5 4 5m10-5h4q0 5-4 5m-5 4v5m-4 0h8",
  upload: "M12 16V5M7 9l5-5 5 5M5 20h14",
} as const;

/** The name of one of the app's line drawings. */
export type IconName = keyof typeof PATHS;

/** A drawing beside a control's text. Screen readers pass over it. */
export function Icon(props: { name: IconName }): JSX.Element {
  return <Drawing path={PATHS[props.name]} mirrored={props.name === "back"} />;
}

/** Any path as an icon. One that is `mirrored` points the other way where text runs from the right. */
export function Drawing(props: { path: string; mirrored: boolean }): JSX.Element {
  return (
    <svg
      class="icon"
      classList={{ mirrored: props.mirrored }}
      viewBox="0 0 24 24"
      aria-hidden="true"
    >
      <path d={props.path} />
    </svg>
  );
}
