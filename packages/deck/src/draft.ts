/** A picture or a sound. Its bytes are never changed. */
export interface Media {
  /** A MIME type, told from the first bytes. */
  readonly type: string;
  readonly bytes: Uint8Array;
}

/** What one card shows: text, a picture, a sound, or a mix. */
export interface DeckFace {
  readonly text?: string;
  readonly picture?: Media;
  readonly sound?: Media;
  /** A BCP 47 tag. The browser speaks `text`, or else `description`, in that language. */
  readonly speak?: string;
  /** For those who cannot see or hear it. */
  readonly description?: string;
}

/** A deck as someone made it, not yet checked. */
export interface DeckDraft {
  readonly name: string;
  /** The faces that match each other. A group of one face is dealt as twins. */
  readonly groups: readonly (readonly DeckFace[])[];
}
