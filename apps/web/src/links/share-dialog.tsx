import "./share-dialog.css";
import { t } from "@lingui/core/macro";
import type { Transcript } from "@pelman/core";
import { createResource, createSignal, type JSX, onMount, type ParentProps, Show } from "solid-js";
import { isolate } from "../language/direction.ts";
import { Action } from "../ui/action.tsx";
import { Alert } from "../ui/alert.tsx";
import { formatLink, type LinkKind } from "./link.ts";
import { reachOf } from "./reach.ts";

/** The links to a game and to its board. */
export function ShareDialog(props: { transcript: Transcript; onClose: () => void }): JSX.Element {
  const { setup, picks } = props.transcript;
  const [cards] = createResource(
    () => setup.deck,
    (deck) =>
      import("../play/linked-deck.ts").then(({ send }) => send(deck)).catch(() => undefined),
  );
  const name = isolate(setup.deck?.name ?? "");
  return (
    <Sharing title={t`Share`} onClose={props.onClose}>
      <Show when={!cards.loading}>
        <LinkField kind="board" transcript={props.transcript} cards={cards()} />
        <Show when={picks.length > 0}>
          <LinkField kind="game" transcript={props.transcript} cards={cards()} />
        </Show>
        <p class="muted">
          {setup.deck && cards() === undefined
            ? t`The deck “${name}” cannot go in a link. Send its file too, from Decks; without it, symbols stand in for its cards.`
            : t`It is all in the link; nothing is uploaded.`}
        </p>
        <Show when={reachOf(location.href) === "this-computer"}>
          <p class="note warn">{t`This address opens only on this computer.`}</p>
        </Show>
      </Show>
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
        <Action icon="close" label={t`Close`} class="quiet bare" onClick={() => dialog?.close()} />
      </div>
      {props.children}
    </dialog>
  );
}

function LinkField(props: { kind: LinkKind; transcript: Transcript; cards?: string }): JSX.Element {
  const link = formatLink(props.kind, props.transcript, props.cards);
  if (!link.ok) return <Alert>{t`This is too large for a link; download its transcript.`}</Alert>;
  const address = new URL(link.value, location.href).href;
  return props.kind === "board" ? (
    <CopyField label={t`This board, to play`} action={t`Copy board link`} address={address} />
  ) : (
    <CopyField label={t`This game, to watch`} action={t`Copy game link`} address={address} />
  );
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
      setOutcome({ address, text: t`Copied.` });
    } catch {
      // There is no clipboard on plain http, which is how a phone reaches `pelman web --host`.
      setOutcome({ address, text: t`Selected; copy it from the field.` });
    }
  }
  return (
    <div class="share-link">
      <label class="field">
        <span>{props.label}</span>
        <input
          ref={input}
          dir="ltr"
          readonly
          value={props.address}
          onFocus={() => input?.select()}
        />
      </label>
      <button type="button" class="button" aria-label={props.action} onClick={copy}>
        {t`Copy`}
      </button>
      <span role="status">{outcome()?.address === props.address ? outcome()?.text : ""}</span>
    </div>
  );
}
