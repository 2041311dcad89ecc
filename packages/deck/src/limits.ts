import { LIMITS } from "@pelman/core";

const MiB = 2 ** 20;

/** What a deck may hold, and what may be imported. Stored decks must open, so none is lowered. */
export const DECK_LIMITS = {
  nameLength: LIMITS.deckNameLength,
  groups: 10_000,
  groupSize: 8,
  /** Of a face's text, and of its description. */
  textLength: 300,
  pictureBytes: 2 * MiB,
  soundBytes: 8 * MiB,
  /** Of all the different pictures and sounds. */
  mediaBytes: 64 * MiB,
  mediaFiles: 5000,
  /** Of all the text and descriptions. */
  totalTextLength: MiB,
  /** Of what `packDeck` writes. */
  linkLength: 8000,
  /** An imported photo may be larger than a deck's own, since the editor scales it down. */
  importFileBytes: 32 * MiB,
  importListBytes: 8 * MiB,
  /** Of everything imported at once, unpacked. */
  importBytes: 256 * MiB,
  importFiles: 5000,
} as const;
