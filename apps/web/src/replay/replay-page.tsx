import "./replay.css";
import { t } from "@lingui/core/macro";
import { fail, formatTranscript, ok, type Result, type Transcript } from "@pelman/core";
import { createEffect, createMemo, type JSX, Show, untrack } from "solid-js";
import { titleOf } from "../games/titles.ts";
import { isolate } from "../language/direction.ts";
import { openLink, whyUnopened } from "../play/links.ts";
import { type Route, redirect, route } from "../route.ts";
import { shelf } from "../storage/browser.ts";
import { Opener } from "./intake/opener.tsx";
import { chosenRecording, type Recording, reportTroubles } from "./recording.ts";
import { RecordingPage } from "./recording-page.tsx";

/** The replay of whatever the address names: a link's game, a kept one, or a file. */
export default function ReplayPage(): JSX.Element {
  const found = createMemo(() => recordingAt(route()));
  const recording = (): Recording | undefined => {
    const result = found();
    return result.ok ? result.value : undefined;
  };
  createEffect(() => {
    const result = found();
    if (result.ok) return;
    const reason = result.problem.message;
    untrack(() => reportTroubles([t`That link cannot be opened. ${reason}`]));
    redirect("#/");
  });
  return (
    <Show when={recording()} fallback={<Opener />}>
      {(opened) => <RecordingPage recording={opened()} />}
    </Show>
  );
}

function recordingAt({ screen, id, query }: Route): Result<Recording | undefined> {
  if (screen === "game") {
    const link = untrack(() => openLink(query));
    return link.ok ? ok(recordingOf(link.value, screen)) : link;
  }
  if (id === "") return ok(undefined);
  if (id === "file") return ok(chosenRecording());
  const { table } = untrack(() => shelf.open(id));
  if (table.ok) return ok(recordingOf(table.value.transcript, screen));
  return fail(table.problem.code, whyUnopened(table.problem));
}

/** A review opens on the last pick, and a replay before the first. */
function recordingOf(transcript: Transcript, screen: string): Recording {
  const isReview = screen === "review";
  return {
    get name() {
      const game = isolate(titleOf(transcript.setup));
      return isReview ? t`Review: ${game}` : t`Replay: ${game}`;
    },
    bytes: new TextEncoder().encode(formatTranscript(transcript)),
    at: { game: 0, frame: isReview ? transcript.picks.length : 0 },
    unfiled: true,
  };
}
