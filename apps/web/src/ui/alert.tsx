import { t } from "@lingui/core/macro";
import { For, type JSX, type ParentProps, Show } from "solid-js";
import { dismiss, notices, wordsOf } from "../notices.ts";
import { Icon } from "./icon.tsx";

/** Something that went wrong, said where it happened. */
export function Alert(props: ParentProps<{ onDismiss?: () => void }>): JSX.Element {
  return (
    <div class="alert" role="alert">
      <Icon name="alert" />
      <p>{props.children}</p>
      <Show when={props.onDismiss}>
        <button
          type="button"
          class="button quiet"
          aria-label={t`Dismiss`}
          onClick={props.onDismiss}
        >
          <Icon name="close" />
        </button>
      </Show>
    </div>
  );
}

/** The troubles that belong to no one screen. */
export function Notices(): JSX.Element {
  return (
    <For each={notices()}>
      {(notice) => <Alert onDismiss={() => dismiss(notice)}>{wordsOf(notice)}</Alert>}
    </For>
  );
}
