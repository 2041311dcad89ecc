import { count } from "@pelman/core";
import { coveredCells, coveredCopies } from "./model.ts";
import { agrees, type Moment, sameCards } from "./trial.ts";

/** Something that is true at every moment of every game. */
export interface Law {
  readonly name: string;
  /** The part of an adapter without which the law cannot be checked. */
  readonly needs?: "remaining" | "won";
  /** What is wrong at this moment, if anything. `past` holds the moments before it. */
  breach(now: Moment, past: readonly Moment[]): string | false;
}

/**
 * The invariants of the rule. A game ends where the engine leaves the model, so the first law
 * catches every wrong board, and the others say what kind of fault it was.
 */
export const LAWS: readonly Law[] = [
  {
    name: "the engine agrees with the model on any picks",
    breach: (now) =>
      now.thrown
        ? `The engine threw: ${now.thrown.error}`
        : now.misfit
          ? `The engine has ${count(now.misfit.has, "card")}, but was given ${now.misfit.given}.`
          : !agrees(now) && "The board is not what the rule gives.",
  },
  {
    name: "found cards never go back",
    breach: ({ board, model, thrown }, past) =>
      !thrown &&
      (past.at(-1)?.model.found ?? []).some((cell) => board[cell] !== model.cards[cell]) &&
      "A card that was found is no longer up.",
  },
  {
    name: "a refused pick changes nothing",
    breach: (now, past) => {
      if (now.kind !== "refused" || now.thrown) return false;
      const before = past.at(-1) as Moment;
      const same =
        sameCards(now.board, before.board) &&
        Object.is(now.remaining, before.remaining) &&
        now.won === before.won;
      return !same && "That card is up or off the board, but picking it changed the game.";
    },
  },
  {
    name: "a miss restores the board as at the round's start",
    breach: (now, past) => {
      if (now.kind !== "miss" || now.thrown) return false;
      const start = past.findLast(({ model }) => model.open.length === 0) as Moment;
      return !sameCards(now.board, start.board) && "The miss left a different board.";
    },
  },
  {
    name: "remaining is true",
    needs: "remaining",
    breach: (now) => {
      if (!agrees(now) || now.model.open.length === 0) return false;
      const copies = coveredCopies(now.model).length;
      return now.remaining !== copies && `remaining is ${now.remaining}; it should be ${copies}.`;
    },
  },
  {
    name: "the game is won exactly when all cards are found",
    needs: "won",
    breach: (now) => {
      const won = now.model.found.length === now.model.cards.length;
      return agrees(now) && now.won !== won && `won is ${now.won}; it should be ${won}.`;
    },
  },
  {
    name: "what a player can see never holds a covered symbol",
    breach: ({ board, model }) =>
      coveredCells(model).some((cell) => board[cell] === model.cards[cell]) &&
      "A card that should be covered shows its symbol.",
  },
];
