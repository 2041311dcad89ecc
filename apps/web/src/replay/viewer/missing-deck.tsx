import { t } from "@lingui/core/macro";
import { type DeckRef, LIMITS } from "@pelman/core";
import type { JSX } from "solid-js";
import { acceptDrops } from "../../files/drops.ts";
import { FileButton } from "../../files/file-button.tsx";
import { readFile } from "../../files/reading.ts";
import { isolate } from "../../language/direction.ts";
import { keepDeck } from "../intake/deck-file.ts";
import { openFiles, reportTroubles } from "../recording.ts";

/** Names the deck that a game lacks, and takes its file. */
export function MissingDeck({ deck }: { deck: DeckRef }): JSX.Element {
  const name = (): string => isolate(deck.name);
  const describe = (wanted: string): string =>
    t`The deck “${wanted}” is not in this browser, so its cards show symbols.`;

  // Anywhere else, a dropped deck leads to the Decks page.
  acceptDrops(openFiles);

  async function take(file: File): Promise<void> {
    const bytes = await readFile(file, LIMITS.transcriptBytes);
    const given = bytes.ok ? await keepDeck({ name: file.name, bytes: bytes.value }) : bytes;
    const fileName = isolate(file.name);
    if (!given.ok) reportTroubles([given.problem.message]);
    else if (given.value.id === deck.id) reportTroubles([]);
    else reportTroubles([t`${fileName} has other cards than this game was dealt from.`]);
  }

  return (
    <div class="note missing-deck">
      <p>{describe(name())}</p>
      <FileButton label={t`Deck file`} onFile={take} />
    </div>
  );
}
