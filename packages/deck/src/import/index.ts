export type { DeckSource } from "./files/sort.ts";
export { SEPARATORS } from "./list/separator.ts";
export { readDeck } from "./read.ts";
export type { Choices, Column, Reading } from "./reading.ts";
