import type { Cause } from "../judge/fault.ts";

/** What to tell a student of each mistake. */
export const CAUSES: Readonly<Record<Cause, string>> = {
  swapped: "rows and columns are swapped.",
  "one-size": "one of the board's sizes is used for both rows and columns.",
  "from-zero": "positions are counted from 0; subtract 1 from what is typed.",
  "from-one": "positions are counted from 1; the assignment counts them from 0.",
  "negative-index": "an index below 0 counts from the end of a Python list.",
  "counts-picked": "the card just picked is counted as still covered.",

  "by-columns": "the board is filled by columns; fill it a row at a time.",
  "seed-as-text": "the seed is still a string when random.seed gets it; cast it to int.",
  "seeded-each-card": "random.seed is called again for each card; call it once.",
  "same-rows": "every row is the same: random.seed is called for each, or they are all one list.",
  "shared-row": "every row is the same list, as after [[…] * cols] * rows.",
  "last-symbol": "the last symbol is never drawn; use random.choice on the whole list.",

  "commas-kept": "commas are read as part of the symbols.",
  "first-line": "only the file's first line is read; use read().split().",
  "last-line": "only the file's last line is kept; use read().split().",
  "empty-symbol": 'split(" ") makes an empty symbol of a trailing space; use split().',
  "whole-lines": "each line is taken as one symbol; use read().split().",
  characters: "the file is split into characters; use split().",
  "first-letters": "only the first letter of each symbol is kept.",
  "repeats-dropped": "repeated symbols are dropped; keep the list as it is.",
};
