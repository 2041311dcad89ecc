import { createSignal } from "solid-js";
import { chosenUnder, type Dropped } from "../files/chosen.ts";
import { navigate } from "../route.ts";

const [waiting, setWaiting] = createSignal<readonly Dropped[]>();

/** Goes to the Decks page, which shows how it reads these files. */
export async function receiveDeck(files: File[], entries: FileSystemEntry[] = []): Promise<void> {
  setWaiting(await chosenUnder(files, entries));
  navigate("#/decks");
}

/** The files that have come since this was last asked. Asking subscribes to the next. */
export function takeReceived(): readonly Dropped[] | undefined {
  const files = waiting();
  setWaiting(undefined);
  return files;
}
