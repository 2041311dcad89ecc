import "./replay.css";
import { formatTranscript, ok, type Result, type Transcript } from "@pelman/core";
import { createEffect, createMemo, type JSX, Show } from "solid-js";
import { notify } from "../notices.ts";
import { type Route, redirect, route } from "../route.ts";
import { titleOf } from "../state/boards.ts";
import { parseLink } from "../state/link.ts";
import { shelf } from "../storage.ts";
import { Opener } from "./opener.tsx";
import { openedRecording, type Recording } from "./recording.ts";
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
    notify(`That link cannot be opened. ${result.problem.message}`);
    redirect("#/");
  });
  return (
    <Show when={recording()} keyed fallback={<Opener />}>
      {(opened) => <RecordingPage recording={opened} />}
    </Show>
  );
}

function recordingAt({ screen, id, query }: Route): Result<Recording | undefined> {
  if (screen === "game") {
    const link = parseLink(query);
    return link.ok ? ok(recordingOf(link.value, screen)) : link;
  }
  if (id === "") return ok(undefined);
  if (id === "file") return ok(openedRecording());
  const { table } = shelf.open(id);
  return table.ok ? ok(recordingOf(table.value.transcript, screen)) : table;
}

/** A review opens on the last pick, and a replay before the first. */
function recordingOf(transcript: Transcript, screen: string): Recording {
  const bytes = new TextEncoder().encode(formatTranscript(transcript));
  const [use, frame] = screen === "review" ? ["Review", transcript.picks.length] : ["Replay", 0];
  return { name: `${use}: ${titleOf(transcript.setup)}`, bytes, at: { game: 0, frame } };
}
