import "../styles/tokens.css";
import "../styles/base.css";
import "../styles/controls.css";
import { t } from "@lingui/core/macro";
import { parseDeckFile } from "@pelman/deck/file";
import type { JSX } from "solid-js";
import { render } from "solid-js/web";
import { loadNearest } from "../language/catalogues.ts";
import { Alert } from "../ui/alert.tsx";
import { OfflinePage } from "./offline-page.tsx";

await loadNearest(() => navigator.languages);
document.getElementById("still")?.remove();
render(Game, document.body);

function Game(): JSX.Element {
  const deck = parseDeckFile(bytesOf(document.getElementById("deck")?.textContent ?? ""));
  if (deck.ok) return <OfflinePage deck={deck.value} />;
  return (
    <main class="unplayable stack">
      <h1>Pelman</h1>
      <Alert>{t`This file is damaged. Ask for a fresh copy.`}</Alert>
    </main>
  );
}

function bytesOf(base64: string): Uint8Array {
  try {
    const text = atob(base64);
    return new Uint8Array(text.length).map((_, index) => text.charCodeAt(index));
  } catch {
    return new Uint8Array();
  }
}
