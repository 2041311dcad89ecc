import { decodeText, LIMITS } from "@pelman/core";
import { ASSIGNMENTS, type GameName, type VerifyOptions } from "@pelman/verifier";
import type { JSX } from "solid-js";
import { notify } from "../notices.ts";
import { FileButton } from "../ui/file-button.tsx";
import { readFile } from "../ui/files.ts";
import { readSymbolFile } from "../ui/symbol-file.ts";
import { LogGame, logGame, setLogGame } from "./log-game.tsx";
import { type Recording, showRecording } from "./recording.ts";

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
  const add = (more: VerifyOptions): void =>
    showRecording({ ...recording, at: undefined, options: { ...recording.options, ...more } });

  async function addSymbols(file: File): Promise<void> {
    const list = await readSymbolFile(file);
    if (list.ok) add({ symbols: list.value.symbols });
    else notify(list.problem.message);
  }

  async function addInput(file: File): Promise<void> {
    const bytes = await readFile(file, LIMITS.logBytes);
    if (bytes.ok) add({ input: decodeText(bytes.value) });
    else notify(bytes.problem.message);
  }

  function readAs(next: GameName): void {
    setLogGame(next);
    add({ assignment: ASSIGNMENTS[next] });
  }

  const hasSymbols = game === "pymatch";
  return (
    <>
      <LogGame value={game} onChange={readAs} />
      <div class="row">
        <p class="muted log-aids">
          Read the log again {hasSymbols && "with its symbols, or "}with the lines that were typed.
        </p>
        {hasSymbols && <FileButton label="Symbol file" onFile={addSymbols} />}
        <FileButton label="Typed input" onFile={addInput} />
      </div>
    </>
  );
}
