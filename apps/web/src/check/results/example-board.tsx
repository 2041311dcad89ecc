import type { Example } from "@pelman/grader";
import type { Assignment, Replay } from "@pelman/verifier";
import { type JSX, Show } from "solid-js";
import { Board } from "../../board/board.tsx";
import { MAX_CARDS } from "../../play/boards.ts";
import { Sentence } from "../../replay/findings/sentence.tsx";
import { openForPage } from "../../replay/intake/replays.ts";
import { createPlayer } from "../../replay/viewer/player.ts";
import { Transport } from "../../replay/viewer/transport.tsx";

interface ExampleProps {
  readonly example: Example;
  readonly assignment: Assignment;
}

/** A finding's smallest game as the program drew it, stopped at the pick that goes wrong. */
export function ExampleBoard({ example, assignment }: ExampleProps): JSX.Element {
  const { rule, log, symbolFile } = example;
  const encoder = new TextEncoder();
  const opened = openForPage(encoder.encode(log), MAX_CARDS, {
    assignment,
    findSymbolFile: () => symbolFile && encoder.encode(symbolFile.text),
  });
  // A program that stops before its first board leaves nothing to show.
  if (!opened.ok) return null;
  const replay = opened.value.replays[0] as Replay;
  const fault = opened.value.verification.findings.find((one) => one.rule === rule);
  const { playback, frame, looks } = createPlayer(replay);
  playback().seek(fault?.at?.frame ?? replay.frames - 1);

  return (
    // biome-ignore lint/a11y/useSemanticElements: it is no form, and so no fieldset
    <div
      class="felt example"
      role="group"
      aria-label={`The smallest game that breaks ${rule}`}
      style={{ "--rows": replay.rows }}
    >
      <Board looks={looks} marked={frame().picked} />
      <p class="caption" aria-live={playback().playing ? "off" : "polite"}>
        <Show when={frame().findings.some((one) => one.rule === rule)}>
          <span class="badge">it shows here</span>{" "}
        </Show>
        <Sentence text={frame().caption} />
      </p>
      <Show when={replay.frames > 1}>
        <Transport playback={playback()} />
      </Show>
    </div>
  );
}
