import "./share-dialog.css";
import type { Transcript } from "@pelman/core";
import { createSignal, type JSX, onMount, type ParentProps, Show } from "solid-js";
import { formatLink, type LinkKind } from "../state/link.ts";
import { Action } from "./action.tsx";
import { Alert } from "./alert.tsx";

/** The links to a game and to its board. */
export function ShareDialog(props: { transcript: Transcript; onClose: () => void }): JSX.Element {
  return (
    <Sharing title="Share" onClose={props.onClose}>
      <LinkField kind="board" label="This board, to play" transcript={props.transcript} />
      <Show when={props.transcript.picks.length > 0}>
        <LinkField kind="game" label="This game, to watch" transcript={props.transcript} />
      </Show>
      <p class="muted">It is all in the link; nothing is uploaded.</p>
    </Sharing>
  );
}

/** The dialog in which links are given. It is open for as long as it is mounted. */
export function Sharing(props: ParentProps<{ title: string; onClose: () => void }>): JSX.Element {
  let dialog: HTMLDialogElement | undefined;
  onMount(() => dialog?.showModal());
  return (
    <dialog ref={dialog} class="share" aria-labelledby="share-title" onClose={props.onClose}>
      <div class="share-head">
        <h2 id="share-title">{props.title}</h2>
        <Action icon="close" label="Close" class="quiet bare" onClick={() => dialog?.close()} />
      </div>
      {props.children}
    </dialog>
  );
}

function LinkField(props: { kind: LinkKind; label: string; transcript: Transcript }): JSX.Element {
  const link = formatLink(props.kind, props.transcript);
  if (!link.ok) return <Alert>{link.problem.message}</Alert>;
  const address = new URL(link.value, location.href).href;
  return <CopyField label={props.label} action={`Copy ${props.kind} link`} address={address} />;
}

/** An address, with a button that copies it. `action` is the button's name in full. */
export function CopyField(props: { label: string; action: string; address: string }): JSX.Element {
  const [outcome, setOutcome] = createSignal<{ address: string; text: string }>();
  let input: HTMLInputElement | undefined;
  async function copy(): Promise<void> {
    const { address } = props;
    input?.select();
    try {
      await navigator.clipboard.writeText(address);
      setOutcome({ address, text: "Copied." });
    } catch {
      // There is no clipboard on plain http, which is how a phone reaches `pelman web --host`.
      setOutcome({ address, text: "Selected; copy it from the field." });
    }
  }
  return (
    <div class="share-link">
      <label class="field">
        <span>{props.label}</span>
        <input ref={input} readonly value={props.address} onFocus={() => input?.select()} />
      </label>
      <button type="button" class="button" aria-label={props.action} onClick={copy}>
        Copy
      </button>
      <span role="status">{outcome()?.address === props.address ? outcome()?.text : ""}</span>
    </div>
  );
}
