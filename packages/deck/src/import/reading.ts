import type { DeckDraft } from "../draft.ts";
import type { DeckProblem } from "../problem.ts";

/** How to read what was given. Each choice that is left out is guessed. */
export interface Choices {
  /** Between a row's cards. With `""`, each row is one card and its twin. */
  readonly separator?: string;
  /** Between rows. */
  readonly between?: string;
  /** Whether quotation marks wrap a cell, as in CSV, or are only text. */
  readonly quotes?: boolean;
  /** Whether a row is cut at every separator, or only at the first, as Quizlet needs. */
  readonly split?: "every" | "first";
  /** Whether the first row names the columns. */
  readonly heading?: boolean;
  /** The columns that become cards, counted from 0. */
  readonly columns?: readonly number[];
  /** What a picture or sound with no partner is matched with. */
  readonly lone?: "name" | "twin";
}

/** A column that was found, whether or not it was used. */
export interface Column {
  readonly heading?: string;
  readonly sample: string;
}

/** What was made of an import, and how. */
export interface Reading {
  /** The good rows. Its pictures may need to be scaled down or redrawn before `checkDeck`. */
  readonly draft: DeckDraft;
  readonly kind: "list" | "anki" | "sheet" | "media" | "h5p" | "deck";
  /** The choices that this kind of input has, as they were made. */
  readonly choices: Choices;
  /** The guesses that were close, or that left something out. */
  readonly unsure: readonly (keyof Choices)[];
  readonly columns: readonly Column[];
  /** The rows and files that were left out. */
  readonly problems: readonly DeckProblem[];
}

/** A choice as the input suggests it. */
export interface Guess<T> {
  readonly value: T;
  readonly unsure?: boolean;
}

/** The choices for one import: the user's where she made them, and otherwise guesses. */
export class Chooser {
  readonly choices: Choices = {};
  readonly unsure: (keyof Choices)[] = [];
  readonly given: Choices;

  constructor(given: Choices) {
    this.given = given;
  }

  /** Makes a choice, and notes it. */
  choose<Key extends keyof Choices>(
    key: Key,
    guess: () => Guess<NonNullable<Choices[Key]>>,
  ): NonNullable<Choices[Key]> {
    const given = this.given[key];
    const { value, unsure }: ReturnType<typeof guess> =
      given === undefined ? guess() : { value: given };
    if (unsure) this.unsure.push(key);
    Object.assign(this.choices, { [key]: value });
    return value;
  }
}
