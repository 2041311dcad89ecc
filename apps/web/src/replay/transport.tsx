import "./transport.css";
import type { JSX } from "solid-js";
import type { Playback } from "../state/playback.ts";
import { Action } from "../ui/action.tsx";

const FASTEST = 4;

/** Play, pause, step and scrub. */
export function Transport(props: { playback: Playback }): JSX.Element {
  const step = (by: number) => (): void => props.playback.seek(props.playback.index + by);
  const { lastIndex } = props.playback;
  return (
    <div class="transport">
      <input
        type="range"
        min="0"
        max={lastIndex}
        value={props.playback.index}
        aria-label="Pick"
        aria-valuetext={`${props.playback.index} of ${lastIndex}`}
        style={{ "--done": props.playback.index / Math.max(lastIndex, 1) }}
        onInput={(event) => props.playback.seek(event.currentTarget.valueAsNumber)}
      />
      <div class="transport-buttons">
        <Action icon="first" label="Start" class="quiet bare" onClick={step(-lastIndex)} />
        <Action icon="previous" label="Previous pick" class="quiet bare" onClick={step(-1)} />
        <Action
          icon={props.playback.playing ? "pause" : "play"}
          label={props.playback.playing ? "Pause" : "Play"}
          class="primary bare"
          onClick={() => props.playback.toggle()}
        />
        <Action icon="next" label="Next pick" class="quiet bare" onClick={step(1)} />
        <Action icon="last" label="End" class="quiet bare" onClick={step(lastIndex)} />
      </div>
      <button
        type="button"
        class="button quiet speed"
        title="Speed"
        onClick={() =>
          props.playback.setSpeed(props.playback.speed < FASTEST ? props.playback.speed * 2 : 1)
        }
      >
        <span class="visually-hidden">Speed </span>
        {props.playback.speed}×
      </button>
    </div>
  );
}
