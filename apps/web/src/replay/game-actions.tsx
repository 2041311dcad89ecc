import { t } from "@lingui/core/macro";
import type { Transcript } from "@pelman/core";
import type { Replay } from "@pelman/verifier";
import { createSignal, type JSX, Show } from "solid-js";
import { downloadTranscript } from "../files/download.ts";
import { ShareDialog } from "../links/share-dialog.tsx";
import { carryOn, startGame } from "../play/hand.ts";
import { navigate } from "../route.ts";
import { Action } from "../ui/action.tsx";

/** What can be done with a legal game of a known seed. Its transcript is built only on a click. */
export function GameActions({ replay }: { replay: Replay }): JSX.Element {
  const [sharing, setSharing] = createSignal(false);
  const transcript = (): Transcript => replay.transcript as Transcript;
  const unfinished = replay.picks > 0 && !replay.frameAt(replay.frames - 1).won;
  const play = (): void => {
    if (unfinished) carryOn(transcript());
    else startGame({ ...transcript().setup, players: [] });
    navigate("#/");
  };
  return (
    <div class="row game-actions">
      <Action icon="share" label={t`Share`} onClick={() => setSharing(true)} />
      <Action
        icon="download"
        label={t`Download`}
        onClick={() => downloadTranscript(transcript())}
      />
      <button type="button" class="button" onClick={play}>
        {unfinished ? t`Play on` : t`Play this board`}
      </button>
      <Show when={sharing()}>
        <ShareDialog transcript={transcript()} onClose={() => setSharing(false)} />
      </Show>
    </div>
  );
}
