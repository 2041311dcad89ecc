import type { ProblemOf, Result, Size } from "@pelman/core";
import type { DeckFace } from "./draft.ts";

/** Each problem's facts. A limit is in characters or in bytes, as its code suggests. */
interface Facts {
  "face-empty": object;
  "face-control": { text: string };
  "face-too-long": { text: string; limit: number };
  "face-language": { language: string };
  "media-type": { kind: "picture" | "sound" };
  "media-too-large": { kind: "picture" | "sound"; limit: number };

  "deck-empty": object;
  "deck-too-many-groups": { limit: number };
  "deck-too-large": { part: "text" | "media"; limit: number };
  "group-too-large": { limit: number };
  "group-uneven": { size: number; expected: number };

  "deck-too-small": Size & { needed: number; available: number; nearest: readonly Size[] };
  "deck-mismatch": { name: string };

  "deck-foreign": object;
  "deck-version": { version: number };
  "deck-damaged": object;
  "link-media": object;
  "link-too-long": { limit: number };
  "link-damaged": object;

  "import-too-large": { limit: number };
  "import-too-many-files": { limit: number };
  "import-format": { format: "anki" | "spreadsheet" | "document" | "other" };
  "import-encoding": object;
  "import-damaged": object;
  "import-several": { names: readonly string[] };
  "h5p-other": { library: string };

  "row-incomplete": { text: string; faces: readonly DeckFace[] };
  "row-extra": { text: string };
  "row-quote": { text: string };
  "row-repeated": { text: string };
  "row-title": { text: string };
  "media-missing": { name: string };
  "file-unused": object;
}

/** Why something is no deck, or what was left out of one. */
export type DeckProblem = ProblemOf<Facts> & {
  /** The imported file that it is in. */
  readonly file?: string;
  /** Where it is in a draft, counted from 0. */
  readonly at?: { readonly group: number; readonly face?: number };
};

/** What this package's checks return. */
export type DeckResult<T> = Result<T, DeckProblem>;
