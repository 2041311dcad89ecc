import { refuse } from "@pelman/core";
import type { DeckResult } from "./problem.ts";

/** The version of the deck file and of the link that this release writes. */
export const DECK_VERSION = 1;

/** The refusal of a file or link that a later release wrote. */
export function tooNew(version: number): DeckResult<never> {
  const versions = `version ${version}, and this Pelman reads up to ${DECK_VERSION}`;
  return refuse(
    "deck-version",
    { version },
    `This deck is ${versions}; upgrade Pelman to open it.`,
  );
}

/** The value of some JSON in UTF-8, if that is what the bytes are. */
export function parseJson(bytes: Uint8Array | undefined): unknown {
  try {
    return JSON.parse(new TextDecoder().decode(bytes));
  } catch {
    return undefined;
  }
}
