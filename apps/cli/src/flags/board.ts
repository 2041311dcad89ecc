import {
  checkSetup,
  DEALS,
  type DealName,
  freshSeed,
  PUZZLE_SIZE,
  type SetupRequest,
  type Size,
  unwrap,
} from "@pelman/core";
import { type Command, Option } from "commander";
import { refusal } from "../io/failure.ts";
import type { Dealt } from "../play/session.ts";
import type { Window } from "../screen/terminal.ts";
import { type DeckOptions, deckOptions, givenDeck } from "./deck.ts";
import { loadSymbols, SET_NAMES } from "./symbols.ts";
import { wholeNumber } from "./values.ts";

/** The flags of every command that sets up a board. */
export interface BoardOptions extends DeckOptions {
  readonly deal?: DealName;
  readonly rows?: number;
  readonly cols?: number;
  readonly seed?: string;
  readonly symbols?: string;
  readonly groupSize?: number;
}

/** Adds the flags that `dealFrom` reads. */
export function boardOptions(command: Command): Command {
  const options = [
    new Option("--deal <name>", "how cards are dealt (default: pairs)").choices(DEALS),
    new Option("--rows <n>", "rows of the board").argParser(wholeNumber),
    new Option("--cols <n>", "columns of the board").argParser(wholeNumber),
    new Option("--seed <seed>", "an integer or any text; the same seed deals the same board"),
    new Option("--symbols <file|name>", `a symbol file, or one of ${SET_NAMES}`).conflicts("deck"),
    new Option("--group-size <n>", "copies of each symbol in a pairs deal (default: 2)").argParser(
      wholeNumber,
    ),
  ];
  for (const option of options) command.addOption(option.helpGroup("Board:"));
  return deckOptions(
    command,
    "cards that match by meaning: a word list, a deck file, a folder, a zip, an .h5p, or a built-in deck such as capitals",
  );
}

/**
 * The board that the flags ask for, with a fresh seed if they give none. Only then may a deck's size
 * follow the window, since a seed deals the same board anywhere.
 */
export async function dealFrom(
  options: BoardOptions,
  extras: Pick<SetupRequest, "preview" | "players"> = {},
  window?: Window,
): Promise<Dealt> {
  const { deal = "pairs", seed = freshSeed(), rows, cols, groupSize } = options;
  if (options.deck !== undefined && deal !== "pairs") {
    throw refusal("A deck is dealt in pairs, so --deck cannot go with --deal pymatch.");
  }
  const given = await givenDeck(options);
  if (!given) return { setup: unwrap(checkSetup({ ...withSymbols(options), seed, ...extras })) };

  const { DealtDeck } = await import("../decks/dealt-deck.ts");
  const game = { seed, rows, cols, groupSize, ...extras };
  const deck = DealtDeck.deal(given, game, options.seed === undefined ? window : undefined);
  const { setup } = deck;
  if ((groupSize ?? setup.groupSize) === setup.groupSize) return { setup, deck };
  throw refusal(
    `This deck's groups have ${setup.groupSize} cards, so --group-size cannot be ${groupSize}.`,
  );
}

function withSymbols(options: BoardOptions): Omit<SetupRequest, "seed"> {
  const { deal = "pairs", groupSize } = options;
  const symbols = options.symbols === undefined ? undefined : loadSymbols(options.symbols);
  const size = deal === "pairs" ? pairsSize(symbols, groupSize) : PYMATCH_SIZE;
  const { rows = size.rows, cols = size.cols } = options;
  return { deal, rows, cols, symbols, groupSize };
}

const PYMATCH_SIZE: Size = { rows: 3, cols: 3 };

/** The largest well-proportioned board, up to the full puzzle, that the symbols can fill. */
function pairsSize(symbols: readonly string[] | undefined, groupSize = 2): Size {
  const most = symbols ? new Set(symbols).size * groupSize : Number.POSITIVE_INFINITY;
  let best: Size = { rows: 1, cols: groupSize };
  for (let rows = 2; rows <= PUZZLE_SIZE.rows; rows++) {
    for (let cols = rows; cols <= Math.min(2 * rows, PUZZLE_SIZE.cols); cols++) {
      const cards = rows * cols;
      const fits = cards % groupSize === 0 && cards <= most;
      if (fits && cards >= best.rows * best.cols) best = { rows, cols };
    }
  }
  return best;
}
