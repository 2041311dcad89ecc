import "./share-dialog.css";
import type { Transcript } from "@pelman/core";
import { createSignal, type JSX, onMount, Show } from "solid-js";
import { formatLink, type LinkKind } from "../state/link.ts";
import { Action } from "./action.tsx";
import { Alert } from "./alert.tsx";

/** The links to a game and to its board. It is open for as long as it is mounted. */
export function ShareDialog(props: { transcript: Transcript; onClose: () => void }): JSX.Element {
  let dialog: HTMLDialogElement | undefined;
  onMount(() => dialog?.showModal());
  return (
    <dialog ref={dialog} class="share" aria-labelledby="share-title" onClose={props.onClose}>
      <div class="share-head">
        <h2 id="share-title">Share</h2>
        <Action icon="close" label="Close" class="quiet bare" onClick={() => dialog?.close()} />
      </div>
      <LinkField kind="board" label="This board, to play" transcript={props.transcript} />
      <Show when={props.transcript.picks.length > 0}>
        <LinkField kind="game" label="This game, to watch" transcript={props.transcript} />
      </Show>
      <p class="muted">It is all in the link; nothing is uploaded.</p>
    </dialog>
  );
}

function LinkField(props: { kind: LinkKind; label: string; transcript: Transcript }): JSX.Element {
  const link = formatLink(props.kind, props.transcript);
  if (!link.ok) return <Alert>{link.problem.message}</Alert>;

  const address = new URL(link.value, location.href).href;
  const [outcome, setOutcome] = createSignal("");
  let input: HTMLInputElement | undefined;
  async function copy(): Promise<void> {
    input?.select();
    try {
      await navigator.clipboard.writeText(address);
      setOutcome("Copied.");
    } catch {
      // There is no clipboard on plain http, which is how a phone reaches `pelman web --host`.
      setOutcome("Selected; copy it from the field.");
    }
  }
  return (
    <div class="share-link">
      <label class="field">
        <span>{props.label}</span>
        <input ref={input} readonly value={address} onFocus={() => input?.select()} />
      </label>
      <button type="button" class="button" aria-label={`Copy ${props.kind} link`} onClick={copy}>
        Copy
      </button>
      <span role="status">{outcome()}</span>
    </div>
  );
}
