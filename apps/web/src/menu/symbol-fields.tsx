import { count } from "@pelman/core";
import { createSignal, For, type JSX, Show } from "solid-js";
import type { Draft, DraftEditor } from "../state/draft.ts";
import { Alert } from "../ui/alert.tsx";
import { FileButton } from "../ui/file-button.tsx";
import { readSymbolFile } from "../ui/symbol-file.ts";

const SETS: Readonly<Record<Draft["set"], string>> = {
  puzzle: "Coloured shapes",
  fruit: "Fruit",
  animals: "Animals",
  abcd: "A to D (abcd.sym)",
  alphabet: "A to Z (alphabet.sym)",
  own: "My own: typed, or from a file",
};

/** Chooses a built-in set of symbols, or takes the player's own. */
export function SymbolFields(props: DraftEditor): JSX.Element {
  const [note, setNote] = createSignal("");
  const [problem, setProblem] = createSignal("");

  async function upload(file: File): Promise<void> {
    const list = await readSymbolFile(file);
    setProblem(list.ok ? "" : list.problem.message);
    if (!list.ok) return;
    const { symbols, note = "" } = list.value;
    setNote(`${count(symbols.length, "symbol")} from ${file.name}. ${note}`);
    props.onChange({ typed: symbols.join(" "), listed: symbols });
  }

  return (
    <div class="stack">
      <label class="field">
        <span>Symbols</span>
        <select
          onChange={(event) => props.onChange({ set: event.currentTarget.value as Draft["set"] })}
        >
          <For each={Object.entries(SETS)}>
            {([set, label]) => (
              <option value={set} selected={set === props.draft.set}>
                {label}
              </option>
            )}
          </For>
        </select>
      </label>
      <Show when={props.draft.set === "own"}>
        <label class="field">
          <span>Your symbols, with spaces between</span>
          <textarea
            rows="2"
            placeholder="sun moon star comet"
            autocapitalize="off"
            spellcheck={false}
            value={props.draft.typed}
            onInput={(event) =>
              props.onChange({ typed: event.currentTarget.value, listed: undefined })
            }
          />
        </label>
        <div>
          <FileButton label="Upload a symbol file" onFile={upload} />
          <p class="muted hint" role="status">
            {note()}
          </p>
        </div>
        <Show when={problem()}>
          <Alert>{problem()}</Alert>
        </Show>
      </Show>
    </div>
  );
}
