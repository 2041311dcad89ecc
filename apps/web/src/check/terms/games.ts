/** The games that a program can be checked or graded as, by the names that people know them by. */
export const GAMES = [
  ["pymatch", "PyMatch"],
  ["pairs", "Any pairs game"],
] as const;
