import {
  type Cell,
  DIALOGUE,
  formatBoard,
  formatOutcome,
  formatPrompt,
  type Outcome,
  type View,
} from "@pelman/core";
import type { DealtDeck } from "../decks/dealt-deck.ts";

/** What a game that is played a line at a time says. */
export interface Dialogue {
  /** The board, with the cards up for which `symbolAt` gives something. */
  board(view: View, symbolAt?: (cell: Cell) => string | undefined): string;
  prompt(view: View): string;
  /** All that comes between a pick and the next prompt. */
  outcome(view: View, outcome: Outcome): string;
}

/** PyMatch's dialogue, with a deck's text in place of the symbols if there is a deck. */
export function dialogueFor(deck: DealtDeck | undefined): Dialogue {
  const board: Dialogue["board"] = (view, symbolAt = (cell) => view.symbolAt(cell)) =>
    deck?.formatBoard((cell) => symbolAt(cell) !== undefined) ?? formatBoard(view, symbolAt);
  if (!deck) return { board, prompt: formatPrompt, outcome: formatOutcome };
  return {
    board,
    prompt: (view) =>
      formatPrompt({ round: view.round && { ...view.round, symbol: deck.nameOpen(view) } }),
    outcome(view, outcome) {
      switch (outcome.kind) {
        case "refused":
          return formatOutcome(view, outcome);
        case "open":
          return board(view);
        case "found": {
          const win = view.won ? `${DIALOGUE.win}\n` : "";
          return `You have found ${deck.nameGroup(outcome.group)}\n${board(view)}${win}`;
        }
        case "miss": {
          const shown = deck.formatBoard(
            (cell) => outcome.covered.includes(cell) || view.stateAt(cell) !== "covered",
          );
          return `${DIALOGUE.miss}\n${shown}${DIALOGUE.tryAgain}\n${board(view)}`;
        }
      }
    },
  };
}
