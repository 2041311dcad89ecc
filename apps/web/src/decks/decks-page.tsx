import { t } from "@lingui/core/macro";
import type { JSX } from "solid-js";
import { Page } from "../ui/page.tsx";

/** The player's decks and the built-in ones. */
export default function DecksPage(): JSX.Element {
  return <Page title={t`Decks`} />;
}
