export { type DeckGame, deckSetup, isShapely, shapesOf } from "./board.ts";
export * from "./deal.ts";
export { checkDeck, type Deck, partOf, twinsOf } from "./deck.ts";
export type * from "./draft.ts";
export { checkFace, labelOf, likenessOf } from "./face.ts";
export * from "./limits.ts";
export { kindOf, mediaOf } from "./media.ts";
export type { DeckProblem } from "./problem.ts";
