import { t } from "@lingui/core/macro";
import type { Transcript } from "@pelman/core";
import { createResource, type JSX, Show } from "solid-js";
import { isolate } from "../language/direction.ts";
import { Alert } from "../ui/alert.tsx";
import { Dialog } from "../ui/dialog.tsx";
import { CopyField } from "./copy-field.tsx";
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
    <Dialog title={t`Share`} onClose={props.onClose}>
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
    </Dialog>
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
