export { type DeckGame, deckSetup } from "./board.ts";
export * from "./deal.ts";
export { checkDeck, type Deck, type DeckDraft, partOf, twinsOf } from "./deck.ts";
export { checkFace, type DeckFace, labelOf, likenessOf, tidy } from "./face.ts";
export * from "./limits.ts";
export { hashOf, kindOf, type Media, mediaOf } from "./media.ts";
export type { DeckProblem } from "./problem.ts";
