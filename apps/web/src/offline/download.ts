import game from "virtual:offline-game";
import type { Deck } from "@pelman/deck";
import { formatDeckFile } from "@pelman/deck/file";

/** The file may run its own script and show its own deck. It can load and send nothing. */
const POLICY = `default-src 'none'; script-src 'sha256-${game.hash}'; style-src 'unsafe-inline'; img-src data: blob:; media-src blob:; base-uri 'none'; form-action 'none'`;

/** One HTML file that plays a deck, in any of the app's languages, with no network. */
export async function formatOfflineGame(deck: Deck): Promise<Blob> {
  // A teacher's words are only ever in the file as base 64, so none can be taken for markup.
  const page = `<!doctype html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta name="color-scheme" content="light dark">
<meta http-equiv="Content-Security-Policy" content="${POLICY}">
<title>Pelman</title>
<style>${game.style}</style>
</head>
<body>
<p id="still" class="unplayable">This game needs JavaScript. If a site shows it as a preview, download the file and open that. If it still does not start, it is damaged: ask for a fresh copy.</p>
<script id="deck" type="application/octet-stream">${await base64Of(formatDeckFile(deck))}</script>
<script type="module">${game.script}</script>
</body>
</html>
`;
  return new Blob([page], { type: "text/html" });
}

function base64Of(bytes: Uint8Array): Promise<string> {
  return new Promise((resolve, reject) => {
    const reader = new FileReader();
    reader.onload = () => resolve((reader.result as string).replace(/^[^,]*,/, ""));
    reader.onerror = () => reject(reader.error);
    reader.readAsDataURL(new Blob([bytes as BlobPart]));
  });
}
