import { createSignal, type JSX, onMount, Show } from "solid-js";
import { Alert } from "../../ui/alert.tsx";
import { draft, setDraft } from "./desk.ts";
import { withName } from "./draft.ts";

/** Asks for another name for the file `from`, or else for a new file's. */
export function NameForm(props: { from?: string; onClose: () => void }): JSX.Element {
  const [problem, setProblem] = createSignal<string>();
  let input: HTMLInputElement | undefined;
  onMount(() => {
    input?.focus();
    input?.select();
  });

  function submit(event: SubmitEvent): void {
    event.preventDefault();
    const named = withName(draft(), input?.value ?? "", props.from);
    if (!named.ok) return void setProblem(named.problem.message);
    setDraft(named.value);
    props.onClose();
  }
  function cancelOnEscape(event: KeyboardEvent): void {
    if (event.key !== "Escape") return;
    event.preventDefault();
    props.onClose();
  }
  return (
    <form class="note file-note name-form" onSubmit={submit} on:keydown={cancelOnEscape}>
      <label class="field">
        <span>{props.from === undefined ? "Name of the new file" : "New name"}</span>
        <input
          ref={input}
          value={props.from ?? ""}
          placeholder="board.py"
          autocapitalize="off"
          spellcheck={false}
        />
      </label>
      <button type="submit" class="button primary">
        {props.from === undefined ? "Add" : "Rename"}
      </button>
      <button type="button" class="button" onClick={() => props.onClose()}>
        Cancel
      </button>
      <Show when={problem()}>
        <Alert>{problem()}</Alert>
      </Show>
    </form>
  );
}
