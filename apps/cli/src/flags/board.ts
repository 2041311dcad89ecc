import {
  checkSetup,
  DEALS,
  type DealName,
  freshSeed,
  PUZZLE_SIZE,
  type Setup,
  type SetupRequest,
  type Size,
  unwrap,
} from "@pelman/core";
import { type Command, Option } from "commander";
import { loadSymbols, SET_NAMES } from "./symbols.ts";
import { wholeNumber } from "./values.ts";

/** The flags of every command that sets up a board. */
export interface BoardOptions {
  readonly deal?: DealName;
  readonly rows?: number;
  readonly cols?: number;
  readonly seed?: string;
  readonly symbols?: string;
  readonly groupSize?: number;
}

/** Adds the flags that `setupFrom` reads. */
export function boardOptions(command: Command): Command {
  return command
    .addOption(new Option("--deal <name>", "how cards are dealt (default: pairs)").choices(DEALS))
    .option("--rows <n>", "rows of the board", wholeNumber)
    .option("--cols <n>", "columns of the board", wholeNumber)
    .option("--seed <seed>", "an integer or any text; the same seed deals the same board")
    .option("--symbols <file|name>", `a symbol file, or one of ${SET_NAMES}`)
    .option("--group-size <n>", "copies of each symbol in a pairs deal (default: 2)", wholeNumber);
}

/** The set-up that the flags ask for, with a fresh seed if they give none. */
export function setupFrom(
  options: BoardOptions,
  extras: Pick<SetupRequest, "preview" | "players"> = {},
): Setup {
  const { deal = "pairs", seed = freshSeed(), groupSize } = options;
  const symbols = options.symbols === undefined ? undefined : loadSymbols(options.symbols);
  const size = deal === "pairs" ? pairsSize(symbols, groupSize) : PYMATCH_SIZE;
  const { rows = size.rows, cols = size.cols } = options;
  return unwrap(checkSetup({ deal, rows, cols, seed, symbols, groupSize, ...extras }));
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
