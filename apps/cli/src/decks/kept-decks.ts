import { readFileSync } from "node:fs";
import { join } from "node:path";
import { printable } from "@pelman/core";
import type { Deck } from "@pelman/deck";
import { builtInById } from "@pelman/deck/built-in";
import { DECK_EXTENSION, formatDeckFile, parseDeckFile } from "@pelman/deck/file";
import { causeOf } from "../io/failure.ts";
import { printNote } from "../io/output.ts";
import { save } from "../io/writing.ts";
import { dataFolder } from "../saved/data-folder.ts";

const folder = (): string => join(dataFolder(), "decks");
const pathOf = (id: string): string => join(folder(), id + DECK_EXTENSION);

/** Keeps a deck by its id, so that editing or losing its file loses no game. */
export function keepDeck(deck: Deck): void {
  if (keptDeck(deck.id)) return;
  try {
    save(pathOf(deck.id), formatDeckFile(deck));
  } catch (error) {
    printNote(`${printable(causeOf(error))} To see this game's cards again, give --deck.`);
  }
}

/** The built-in or kept deck of this id. A file that is damaged counts as none. */
export function keptDeck(id: string): Deck | undefined {
  const builtIn = builtInById(id);
  if (builtIn) return builtIn;
  try {
    const parsed = parseDeckFile(readFileSync(pathOf(id)));
    return parsed.ok && parsed.value.id === id ? parsed.value : undefined;
  } catch {
    return undefined;
  }
}
