import { binaryKind, Table, type Transcript } from "@pelman/core";
import { ASSIGNMENTS, type Replay } from "@pelman/verifier";
import { createMemo, createSignal, For, type JSX, Show } from "solid-js";
import { carryOn, startGame } from "../play/hand.ts";
import { navigate } from "../route.ts";
import { shapeOf } from "../state/boards.ts";
import { openForPage, type Replays } from "../state/replays.ts";
import { Action } from "../ui/action.tsx";
import { Alert } from "../ui/alert.tsx";
import { downloadTranscript } from "../ui/download.ts";
import { Icon } from "../ui/icon.tsx";
import { Page } from "../ui/page.tsx";
import { ShareDialog } from "../ui/share-dialog.tsx";
import { Findings, type Place } from "./findings.tsx";
import { LogAids } from "./log-aids.tsx";
import { logGame } from "./log-game.tsx";
import { Opener } from "./opener.tsx";
import type { Recording } from "./recording.ts";
import { Viewer } from "./viewer.tsx";

/** A recording, judged and ready to step through; or why it cannot be shown. */
export function RecordingPage({ recording }: { recording: Recording }): JSX.Element {
  const { name, bytes, options } = recording;
  const opened = openForPage(bytes, { assignment: ASSIGNMENTS[logGame()], ...options });
  if (opened.ok) return <Opened recording={recording} {...opened.value} />;
  const couldBeLog =
    opened.problem.code === "unreadable" && !binaryKind(bytes) && !name.endsWith(".jsonl");
  return (
    <Opener chooses={couldBeLog}>
      <Alert>
        {name}: {opened.problem.message}
      </Alert>
      {couldBeLog && <LogAids recording={recording} />}
      {recording.from && (
        <div>
          <BackLink {...recording.from} />
        </div>
      )}
    </Opener>
  );
}

function Opened({
  recording,
  replays,
  verification,
}: Replays & { recording: Recording }): JSX.Element {
  const { name, at, from } = recording;
  const isLog = verification.format === "log";
  const [cue, setCue] = createSignal<Place>(at && replays[at.game] ? at : { game: 0, frame: 0 });
  const replay = createMemo(() => replays[cue().game] as Replay);
  const show = (place: Place): void => {
    if (replays[place.game]) setCue({ ...place });
    scrollTo(0, 0);
  };
  const hasWordsToSay = isLog || verification.findings.length + verification.notes.length > 0;
  const actions = (
    <div class="row replay-actions">
      {from && <BackLink {...from} />}
      <Show when={replays.length > 1}>
        <label class="field">
          <select
            aria-label="Game"
            onChange={(event) => show({ game: event.currentTarget.selectedIndex, frame: 0 })}
          >
            <For each={replays}>
              {(_, game) => <option selected={game() === cue().game}>Game {game() + 1}</option>}
            </For>
          </select>
        </label>
      </Show>
      <Show when={replay().transcript} keyed>
        {(transcript) => <TranscriptActions transcript={transcript} />}
      </Show>
    </div>
  );
  return (
    <Page wide title={name} lead={describe(replay())} actions={actions}>
      <Show when={replay()} keyed>
        {(game) => (
          <Viewer
            replay={game}
            cue={cue()}
            aside={(frame) => (
              <Show when={hasWordsToSay || !game.transcript?.picks.length}>
                <Findings
                  verification={verification}
                  place={{ game: cue().game, frame: frame() }}
                  onShow={show}
                >
                  {isLog && <LogAids recording={recording} game={verification.game ?? "pymatch"} />}
                </Findings>
              </Show>
            )}
          />
        )}
      </Show>
    </Page>
  );
}

function TranscriptActions({ transcript }: { transcript: Transcript }): JSX.Element {
  const [sharing, setSharing] = createSignal(false);
  const { setup, picks } = transcript;
  const resumed = Table.resume(transcript);
  const unfinished = picks.length > 0 && resumed.ok && !resumed.value.view.won;
  const play = (): void => {
    if (unfinished) carryOn(transcript);
    else startGame({ ...setup, players: [] });
    navigate("#/");
  };
  return (
    <>
      <Action icon="share" label="Share" onClick={() => setSharing(true)} />
      <Action icon="download" label="Download" onClick={() => downloadTranscript(transcript)} />
      <Action icon="redeal" label={unfinished ? "Play on" : "Play this board"} onClick={play} />
      <Show when={sharing()}>
        <ShareDialog transcript={transcript} onClose={() => setSharing(false)} />
      </Show>
    </>
  );
}

function BackLink({ href, label }: NonNullable<Recording["from"]>): JSX.Element {
  return (
    <a class="button" href={href}>
      <Icon name="back" /> {label}
    </a>
  );
}

function describe({ rows, cols, transcript }: Replay): string {
  if (!transcript) return `${rows}×${cols}, as the recording shows it`;
  return `${shapeOf(transcript.setup)} · seed ${transcript.setup.seed.slice(0, 60)}`;
}
