/** Mistakes that explain a fault. Those that give a known board are in `misdeal.ts`. */
export const CAUSES = {
  swapped: "rows and columns are swapped.",
  oneSide: "one of the board's sizes is used for both rows and columns.",
  fromZero: "positions are counted from 0; subtract 1 from what is typed.",
  negativeIndex: "an index below 0 counts from the end of a Python list.",
  sharedRow: "every row is the same list, as after [[…] * cols] * rows.",
  countsPicked: "the card just picked is counted as still covered.",
  copies: "a symbol's copies are miscounted, or taken to be two; count them on the whole board.",
  unseeded: "random.seed is never called, or the cards are not drawn with one random.choice each.",
  otherFile: "the symbols are not the ones in the file that was named.",
} as const;
