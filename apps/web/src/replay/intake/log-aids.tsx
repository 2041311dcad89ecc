import { t } from "@lingui/core/macro";
import { LIMITS } from "@pelman/core";
import { ASSIGNMENTS, type GameName } from "@pelman/verifier";
import { type JSX, Show } from "solid-js";
import { FileButton } from "../../files/file-button.tsx";
import { readFile } from "../../files/reading.ts";
import { addAids, amendRecording, type Recording, reportTroubles } from "../recording.ts";
import { LogGame, logGame, setLogGame } from "./log-game.tsx";
import type { Aid } from "./sorting.ts";

interface LogAidsProps {
  readonly recording: Recording;
  /** The game that it was judged as. By default, the one that it was opened as. */
  readonly game?: GameName;
}

/** Reads a log again as another game, or with what it lacks: its symbol file, or the lines that were typed. */
export function LogAids({
  recording,
  game = recording.options?.assignment?.game ?? logGame(),
}: LogAidsProps): JSX.Element {
  async function add(kind: Aid["kind"], file: File): Promise<void> {
    const bytes = await readFile(
      file,
      kind === "symbols" ? LIMITS.symbolFileBytes : LIMITS.logBytes,
    );
    if (!bytes.ok) return reportTroubles([bytes.problem.message]);
    reportTroubles(addAids(recording, [{ kind, name: file.name, bytes: bytes.value }]));
  }

  function readAs(next: GameName): void {
    setLogGame(next);
    amendRecording({
      ...recording,
      options: { ...recording.options, assignment: ASSIGNMENTS[next] },
    });
  }

  const hasSymbols = game === "pymatch";
  const { symbols = "", input = "" } = recording.aids ?? {};
  return (
    <>
      <LogGame value={game} onChange={readAs} />
      <div class="row">
        <p class="muted log-aids">
          {hasSymbols
            ? t`Read the log again with its symbols, or with the lines that were typed.`
            : t`Read the log again with the lines that were typed.`}
        </p>
        {hasSymbols && (
          <FileButton label={t`Symbol file`} onFile={(file) => add("symbols", file)} />
        )}
        <FileButton label={t`Typed input`} onFile={(file) => add("input", file)} />
      </div>
      <Show when={symbols}>
        <p class="muted">{t`The symbols are from ${symbols}.`}</p>
      </Show>
      <Show when={input}>
        <p class="muted">{t`The typed lines are from ${input}.`}</p>
      </Show>
    </>
  );
}
