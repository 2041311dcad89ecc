import { count } from "@pelman/core";
import { type JSX, Show } from "solid-js";
import type { Phase } from "../run/checker.ts";

/** What a check is doing, and how far it has come where that is known. */
export function Progress(props: { phase: Phase }): JSX.Element {
  const step = (): Step => stepOf(props.phase);
  return (
    <div class="check-progress">
      <h2>{step().title}</h2>
      <p class="muted">{step().detail}</p>
      <Show when={step().done !== undefined} fallback={<progress aria-label={step().title} />}>
        <progress aria-label={step().title} value={step().done ?? 0} />
      </Show>
    </div>
  );
}

interface Step {
  readonly title: string;
  readonly detail: string;
  /** From 0 to 1. */
  readonly done?: number;
}

function stepOf(phase: Phase): Step {
  switch (phase.kind) {
    case "downloading": {
      const [loaded, total] = [phase.loaded, phase.total].map((bytes) => (bytes / 1e6).toFixed(1));
      const detail = `${loaded} of ${total} MB. Only the first check needs this.`;
      return { title: "Fetching Python", detail, done: phase.loaded / phase.total };
    }
    case "starting":
      return { title: "Starting your program", detail: "The first check takes the longest." };
    case "playing": {
      const { games, planned, broken } = phase.tally;
      const detail = `${count(games, "game")} so far. Nothing is final until the last.`;
      if (games < planned) return { title: "Playing games", detail, done: games / planned };
      return { title: broken.size > 0 ? "Tracing what went wrong" : "Trying odd input", detail };
    }
  }
}
