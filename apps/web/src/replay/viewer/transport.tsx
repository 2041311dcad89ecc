import "./transport.css";
import { t } from "@lingui/core/macro";
import type { JSX } from "solid-js";
import { language } from "../../language/i18n.ts";
import { Action } from "../../ui/action.tsx";
import type { Playback } from "./playback.ts";

const FASTEST = 4;

/** Play, pause, step and scrub. */
export function Transport(props: { playback: Playback }): JSX.Element {
  const step = (by: number) => (): void => props.playback.seek(props.playback.index + by);
  const { lastIndex } = props.playback;
  const describePlace = (): string => {
    const { replay, frame } = props.playback;
    const [pick, picks] = [frame.picks, replay.picks];
    return frame.refused ? t`A refused pick, after ${pick} of ${picks}` : t`${pick} of ${picks}`;
  };
  return (
    <div class="transport" lang={language()} dir="ltr">
      <input
        type="range"
        min="0"
        max={lastIndex}
        value={props.playback.index}
        aria-label={t({ message: "Pick", context: "one turning of a card" })}
        aria-valuetext={describePlace()}
        style={{ "--done": props.playback.index / Math.max(lastIndex, 1) }}
        onInput={(event) => props.playback.seek(event.currentTarget.valueAsNumber)}
      />
      <div class="transport-buttons">
        <Action
          icon="first"
          label={t({ message: "Start", context: "go to the beginning of a replay" })}
          class="quiet bare"
          onClick={step(-lastIndex)}
        />
        <Action icon="previous" label={t`Previous pick`} class="quiet bare" onClick={step(-1)} />
        <Action
          icon={props.playback.playing ? "pause" : "play"}
          label={
            props.playback.playing
              ? t({ message: "Pause", context: "a replay" })
              : t({ message: "Play", context: "a replay" })
          }
          class="primary bare"
          onClick={() => props.playback.toggle()}
        />
        <Action icon="next" label={t`Next pick`} class="quiet bare" onClick={step(1)} />
        <Action
          icon="last"
          label={t({ message: "End", context: "go to the end of a replay" })}
          class="quiet bare"
          onClick={step(lastIndex)}
        />
      </div>
      <button
        type="button"
        class="button quiet speed"
        title={t`Speed`}
        onClick={() =>
          props.playback.setSpeed(props.playback.speed < FASTEST ? props.playback.speed * 2 : 1)
        }
      >
        <span class="visually-hidden">{t`Speed`} </span>
        {props.playback.speed}×
      </button>
    </div>
  );
}
