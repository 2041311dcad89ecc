import { deal, freshSeed, type Transcript, unwrap } from "@pelman/core";
import type { DeckGame } from "@pelman/deck";
import { practiceCards, reviewGame } from "@pelman/strategy";
import type { DealtDeck } from "../decks/dealt-deck.ts";
import { ownCommand, shellWord } from "../io/shell-word.ts";
import type { Dealt } from "./session.ts";

/** A board of the groups that a deck's game missed though their cards had been seen, if there are any. */
export function missedBoard(
  transcript: Transcript,
  deck: DealtDeck | undefined,
  game: Partial<DeckGame> = {},
): Dealt | undefined {
  const review = deck && unwrap(reviewGame(transcript));
  if (!deck || !review?.missed.length) return undefined;
  const cells = practiceCards(review, deal(transcript.setup));
  const part = deck.dealPart(cells, { ...game, seed: game.seed ?? freshSeed() });
  return { setup: part.setup, deck: part };
}

/** The command that deals that board. */
export function offerMissed(file: string): string {
  return `To practise the missed pairs: ${ownCommand()} play --missed ${shellWord(file)}`;
}
