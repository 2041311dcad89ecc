const MiB = 2 ** 20;

/** The most that a kept class holds. */
export const CLASS_LIMITS = {
  /** The class's own file. */
  bytes: 384 * MiB,
  /** Students' files, one by one and together. Past these, a file is graded and only its hash is kept. */
  fileBytes: 4 * MiB,
  keptBytes: 128 * MiB,
  commentLength: 10_000,
} as const;
