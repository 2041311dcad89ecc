const MiB = 2 ** 20;

/** The largest inputs that Pelman takes. Anything larger is refused before it is held in memory. */
export const LIMITS = {
  cards: 1_000_000,
  symbolFileBytes: MiB,
  /** CPython's own limit on the digits of an integer. */
  seedLength: 4300,
  deckNameLength: 100,
  transcriptBytes: 256 * MiB,
  /** Room for a transcript's header that lists the largest symbol file. */
  lineLength: 8 * MiB,
  logBytes: 64 * MiB,
} as const;
