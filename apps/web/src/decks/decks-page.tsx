import "./decks.css";
import { type JSX, Show } from "solid-js";
import { route } from "../route.ts";
import { EditorPage } from "./editor/editor-page.tsx";
import { ListPage } from "./list-page.tsx";

/** The list of decks, or the editor of the one that the address names. */
export default function DecksPage(): JSX.Element {
  return (
    <Show when={route().id} fallback={<ListPage />}>
      <EditorPage />
    </Show>
  );
}
