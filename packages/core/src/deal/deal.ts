import { type Board, indexSymbols, symbolOn } from "../board.ts";
import { type Cell, mapRows, type Size } from "../cell.ts";
import type { Setup } from "../setup.ts";
import { type Random, seededRandom, shuffle } from "./random.ts";

const DEALERS = { pymatch: dealPyMatch, pairs: dealPairs } as const;

/** Lays out the cards. A set-up gives the same board in every release. */
export function deal(setup: Setup): Board {
  return DEALERS[setup.deal](setup, seededRandom(setup.seed));
}

/** The answer key: the symbols that a set-up deals, in rows. */
export function dealRows(setup: Setup): string[][] {
  const board = deal(setup);
  return mapRows(board, (cell) => symbolOn(board, cell));
}

/** The order in which a preview shows the cards. It is drawn after the deal, from the same stream. */
export function previewOrder(setup: Setup): Cell[] {
  const random = seededRandom(setup.seed);
  const { cards } = DEALERS[setup.deal](setup, random);
  const cells = Array.from(cards, (_, index) => byColumns(setup, index));
  return shuffle(cells, random);
}

function dealPyMatch(setup: Setup, random: Random): Board {
  const { rows, cols } = setup;
  const { symbols, cards: pool } = indexSymbols(setup.symbols);
  const cards = new Uint32Array(rows * cols);
  for (let cell = 0; cell < cards.length; cell++) {
    cards[cell] = pool[random.below(pool.length)] as number;
  }
  return { rows, cols, symbols, cards };
}

function dealPairs(setup: Setup, random: Random): Board {
  const { rows, cols, groupSize } = setup;
  const symbols = shuffle([...new Set(setup.symbols)], random).slice(0, (rows * cols) / groupSize);
  const deck = new Uint32Array(rows * cols).map((_, index) => index % symbols.length);
  const cards = new Uint32Array(deck.length);
  shuffle(deck, random).forEach((card, index) => {
    cards[byColumns(setup, index)] = card;
  });
  return { rows, cols, symbols, cards };
}

/** The cell that comes `index`th when the board is walked a column at a time. */
function byColumns({ rows, cols }: Size, index: number): Cell {
  return (index % rows) * cols + Math.floor(index / rows);
}
