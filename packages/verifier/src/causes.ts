/** Mistakes that explain a fault in play. Those that explain a deal are in `misdeal.ts`. */
export const CAUSES = {
  swapped: "rows and columns are swapped.",
  oneSide: "one of the board's sizes is used for both rows and columns.",
  fromZero: "positions are counted from 0; subtract 1 from what is typed.",
  negativeIndex: "an index below 0 counts from the end of a Python list.",
  sharedRow: "every row is the same list, as after [[…] * cols] * rows.",
  countsPicked: "the card just picked is counted as still covered.",
  pairs: "a symbol is taken to have two copies; count them on the board.",
} as const;
