import { ProblemError, quote, type Setup } from "@pelman/core";
import type { Deck } from "@pelman/deck";
import { type Command, Option } from "commander";
import type { DealtDeck } from "../decks/dealt-deck.ts";
import { refusal } from "../io/failure.ts";
import { wholeNumber } from "./values.ts";

/** The flags that give a deck, and say how its list is read. */
export interface DeckOptions {
  readonly deck?: string;
  readonly separator?: string;
  readonly heading?: boolean;
  /** From 0. */
  readonly columns?: readonly number[];
}

/** A recorded game's deck, or else a sentence on why its cards are shown as symbols. */
export interface FoundDeck {
  readonly deck?: DealtDeck;
  readonly note?: string;
}

/** Adds the flags of `DeckOptions`. */
export function deckOptions(command: Command, purpose: string): Command {
  const options = [
    new Option("--deck <file|name>", purpose),
    new Option(
      "--separator <text>",
      "what stands between a row's cards (default: a guess)",
    ).argParser((text) => (/^(tab|\\t)$/.test(text) ? "\t" : text)),
    new Option("--columns <a,b>", "the list's columns that become cards, from 1").argParser(
      (text) => text.split(",").map((column) => wholeNumber(column) - 1),
    ),
    new Option("--heading", "the list's first row names its columns"),
    new Option("--no-heading", "its first row is cards too"),
  ];
  for (const option of options) command.addOption(option.helpGroup("Deck:"));
  return command;
}

/** The deck that `--deck` names. No code for decks is loaded without it. */
export async function givenDeck(options: DeckOptions): Promise<Deck | undefined> {
  const { deck, separator, columns, heading } = options;
  if (deck !== undefined)
    return (await import("../decks/deck-file.ts")).loadDeck(deck, { separator, columns, heading });
  if ((separator ?? columns ?? heading) === undefined) return undefined;
  throw refusal(
    "--separator, --columns and --heading say how a list is read, and need --deck FILE.",
  );
}

/** The deck that a recorded game was dealt from: the one that was given, or else a kept one. */
export async function findDeck(setup: Setup | undefined, given?: Deck): Promise<FoundDeck> {
  if (!setup?.deck)
    return { note: given && "--deck is not used, since no deck is known for this game." };
  const { id, name } = setup.deck;
  const { DealtDeck } = await import("../decks/dealt-deck.ts");
  const { keptDeck } = await import("../decks/kept-decks.ts");
  const found = given?.id === id ? given : keptDeck(id);
  const other =
    given && given !== found
      ? "--deck gives another deck, or one that has been edited."
      : undefined;
  if (!found) {
    const missing = `The deck ${quote(name)} is missing, so symbols stand for its cards.`;
    return { note: `${missing} ${other ?? "Give it with --deck FILE."}` };
  }
  try {
    const note = other && `${other} The game's own, ${quote(name)}, is used.`;
    return { deck: new DealtDeck(found, setup), note };
  } catch (error) {
    if (!(error instanceof ProblemError)) throw error;
    return { note: `${error.message} Symbols stand for its cards.` };
  }
}
