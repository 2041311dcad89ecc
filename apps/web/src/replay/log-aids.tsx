import { decodeText, LIMITS } from "@pelman/core";
import type { VerifyOptions } from "@pelman/verifier";
import type { JSX } from "solid-js";
import { notify } from "../notices.ts";
import { FileButton } from "../ui/file-button.tsx";
import { readFile } from "../ui/files.ts";
import { readSymbolFile } from "../ui/symbol-file.ts";
import { type Recording, showRecording } from "./recording.ts";

/** Reads a log again with what it lacks: its symbol file, or the lines that were typed. */
export function LogAids({ recording }: { recording: Recording }): JSX.Element {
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

  return (
    <div class="row">
      <p class="muted log-aids">
        Read the log again with its symbols, or with the lines that were typed.
      </p>
      <FileButton label="Symbol file" onFile={addSymbols} />
      <FileButton label="Typed input" onFile={addInput} />
    </div>
  );
}
