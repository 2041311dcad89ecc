import "./dialog.css";
import { t } from "@lingui/core/macro";
import { type JSX, onMount, type ParentProps } from "solid-js";
import { Action } from "./action.tsx";

/** A modal dialog, which is open for as long as it is mounted. */
export function Dialog(props: ParentProps<{ title: string; onClose: () => void }>): JSX.Element {
  let dialog: HTMLDialogElement | undefined;
  onMount(() => dialog?.showModal());
  return (
    <dialog ref={dialog} class="dialog" aria-labelledby="dialog-title" onClose={props.onClose}>
      <div class="dialog-head">
        <h2 id="dialog-title">{props.title}</h2>
        <Action icon="close" label={t`Close`} class="quiet bare" onClick={() => dialog?.close()} />
      </div>
      {props.children}
    </dialog>
  );
}
