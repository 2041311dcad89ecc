import { t } from "@lingui/core/macro";
import { unpackDeck } from "@pelman/deck/link";
import { createEffect, createMemo, type JSX, Show } from "solid-js";
import { route } from "../route.ts";
import { Alert } from "../ui/alert.tsx";
import { Page } from "../ui/page.tsx";
import { playDeck } from "./playing.ts";
import { keepReceived } from "./store.ts";
import { describeProblem } from "./wording.ts";

/** Keeps a link's deck and deals it. The link is left behind, so a reload carries on with the game. */
export default function LinkPage(): JSX.Element {
  const deck = createMemo(() => unpackDeck(new URLSearchParams(route().query).get("d") ?? ""));
  createEffect(() => {
    const sent = deck();
    if (sent.ok) keepReceived(sent.value).then(() => playDeck(sent.value, { replace: true }));
  });
  const trouble = (): string | undefined => {
    const sent = deck();
    return sent.ok ? undefined : describeProblem(sent.problem);
  };
  return (
    <Show when={trouble()}>
      <Page title={t`This deck cannot be opened`}>
        <Alert>{trouble()}</Alert>
        <div class="row">
          <a class="button" href="#/decks">
            {t`See your decks`}
          </a>
        </div>
      </Page>
    </Show>
  );
}
