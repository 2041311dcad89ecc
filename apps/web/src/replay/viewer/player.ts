import type { Frame, Replay } from "@pelman/verifier";
import { type Accessor, batch, createEffect, createSignal, onCleanup } from "solid-js";
import { createLooks, type Looks } from "../../board/looks.ts";
import { inMenu } from "../../route.ts";
import { Playback } from "./playback.ts";

/** A replay's playback, as signals that a component draws from. */
export interface Player {
  readonly playback: Accessor<Playback>;
  readonly frame: Accessor<Frame>;
  readonly looks: Looks;
}

/** Plays a replay for as long as the calling component lives. */
export function createPlayer(replay: Replay): Player {
  const player: Playback = new Playback(replay, () =>
    batch(() => {
      setPlayback(player);
      setFrame(player.frame);
      looks.refresh();
    }),
  );
  const [playback, setPlayback] = createSignal(player, { equals: false });
  const [frame, setFrame] = createSignal(player.frame);
  const looks = createLooks(replay, (cell) => frame().faceAt(cell));
  createEffect(() => inMenu() && player.seek(player.index));
  onCleanup(() => player.stop());
  return { playback, frame, looks };
}
