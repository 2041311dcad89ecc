import "./giving.css";
import { t } from "@lingui/core/macro";
import type { Deck } from "@pelman/deck";
import { DECK_EXTENSION, formatDeckFile } from "@pelman/deck/file";
import { packDeck } from "@pelman/deck/link";
import { createSignal, type JSX, Show } from "solid-js";
import { download } from "../../files/download.ts";
import { quoted } from "../../language/format.ts";
import { CopyField } from "../../links/copy-field.tsx";
import { reachOf } from "../../links/reach.ts";
import { Alert } from "../../ui/alert.tsx";
import { Dialog } from "../../ui/dialog.tsx";
import { Icon } from "../../ui/icon.tsx";
import { describeProblem } from "../wording.ts";
import { QrCode, squaresOf } from "./qr-code.tsx";

/** The ways to give a deck to a class: a link and its QR code, a page that plays, and a file. */
export function GiveDialog(props: { deck: Deck; onClose: () => void }): JSX.Element {
  const { deck } = props;
  const token = packDeck(deck);
  const address = token.ok ? new URL(`#/deck?d=${token.value}`, location.href).href : undefined;
  const squares = address === undefined ? undefined : squaresOf(address);
  const name = quoted(deck.name);
  const [large, setLarge] = createSignal(false);
  const withoutCode = (): string =>
    token.ok
      ? t`This deck is too long for a QR code. Send the link, or give it as a file.`
      : describeProblem(token.problem);
  return (
    <Dialog title={t`Give ${name} to a class`} onClose={props.onClose}>
      <div class="giving" classList={{ large: large() }}>
        <Show when={address && warningFor(address)}>
          {(warning) => <p class="note warn">{warning()}</p>}
        </Show>
        <Show when={squares} fallback={<p class="note">{withoutCode()}</p>}>
          {(code) => (
            <div class="giving-code">
              <QrCode squares={code()} />
              <button type="button" class="link" onClick={() => setLarge(!large())}>
                {large() ? t`Make it smaller` : t`Make it large, for a projector`}
              </button>
            </div>
          )}
        </Show>
        <div class="stack giving-ways">
          <Show when={address}>
            {(link) => (
              <div>
                <CopyField label={t`The link`} action={t`Copy the link`} address={link()} />
                <p class="hint">
                  {t`It opens straight into a game. The whole deck is in the link; nothing is uploaded.`}
                </p>
              </div>
            )}
          </Show>
          <Files deck={deck} />
        </div>
      </div>
    </Dialog>
  );
}

function Files(props: { deck: Deck }): JSX.Element {
  const [page, setPage] = createSignal<"making" | "failed">();
  const stem =
    props.deck.name
      .replace(/[^\p{L}\p{M}\p{N}]+/gu, " ")
      .trim()
      .slice(0, 60) || "deck";
  async function downloadPage(): Promise<void> {
    if (page() === "making") return;
    setPage("making");
    try {
      const { formatOfflineGame } = await import("../../offline/download.ts");
      const made = await formatOfflineGame(props.deck);
      download(`${stem}.html`, new Uint8Array(await made.arrayBuffer()), made.type);
      setPage(undefined);
    } catch {
      setPage("failed");
    }
  }
  const downloadDeck = (): void =>
    download(stem + DECK_EXTENSION, formatDeckFile(props.deck), "application/octet-stream");
  return (
    <>
      <div class="stack tight">
        <button
          type="button"
          class="button"
          aria-disabled={page() === "making"}
          onClick={downloadPage}
        >
          <Icon name="download" /> {t`Download a web page`}
        </button>
        <p class="hint">{t`One HTML file that plays offline. Send it, or put it on a course site.`}</p>
        <Show when={page() === "failed"}>
          <Alert>{t`The web page could not be made. Check the connection, and try again.`}</Alert>
        </Show>
      </div>
      <div class="stack tight">
        <button type="button" class="button" onClick={downloadDeck}>
          <Icon name="download" /> {t`Download the deck file`}
        </button>
        <p class="hint">{t`It opens in Pelman, to play or to edit. Keep one as a backup.`}</p>
      </div>
    </>
  );
}

function warningFor(address: string): string | undefined {
  switch (reachOf(address)) {
    case "this-computer":
      return t`This address works only on this computer, so phones cannot open it. Make the link on a Pelman site that your class can reach, or give them the web page.`;
    case "this-network":
      return t`This address works only on this network, and only while Pelman is served. For use at home, give your class the web page.`;
    case "anyone":
      return undefined;
  }
}
