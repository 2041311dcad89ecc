import {
  checkSetup,
  count,
  formatNumber,
  type Result,
  refuse,
  type Setup,
  type SetupProblem,
  type SetupRequest,
  type Size,
  SYMBOL_SETS,
} from "@pelman/core";
import type { Deck } from "./deck.ts";
import type { DeckProblem } from "./problem.ts";

/** The game that is wanted of a deck. A side that is not given is chosen. */
export interface DeckGame
  extends Partial<Size>,
    Pick<SetupRequest, "seed" | "players" | "preview"> {
  /** How many groups to deal, as far as the deck has them. By default, a board of a few minutes. */
  readonly groups?: number;
  /** For a deck that is all twins; any other has its own. */
  readonly groupSize?: number;
  /** Lowers the limit on the board's size. */
  readonly maxCards?: number;
  /** Whether the board is for an upright phone. */
  readonly narrow?: boolean;
}

/** The most cards on a board whose size nobody chose. */
const USUAL_CARDS = { wide: 24, narrow: 20 };

/** Seven pairs make a board of 2×7. Eleven would make a strip, so ten of them are dealt. */
const LONGEST_SHAPE = 3.5;

/** The set-up of a game with a deck. `dealFaces` deals every set-up that this accepts. */
export function deckSetup(deck: Deck, game: DeckGame): Result<Setup, SetupProblem | DeckProblem> {
  const { seed, players, preview, maxCards } = game;
  const groupSize = allTwins(deck) ? (game.groupSize ?? 2) : deck.groupSize;
  const size = sizeFor(game, groupSize, deck.capacity);
  const request = { deal: "pairs", ...size, seed, groupSize, players, preview, deck } as const;

  // With a symbol for each group that fits, the sizes that a refusal suggests are the deck's.
  const trial = checkSetup({ ...request, symbols: numbers(deck.capacity) }, maxCards);
  if (!trial.ok) {
    if (trial.problem.code !== "too-few-symbols") return trial;
    const { facts } = trial.problem;
    const need = `needs ${count(facts.needed, groupSize === 2 ? "pair" : "group")}`;
    const alike = deck.capacity < deck.groups.length ? " that share no face" : "";
    const has = `the deck has ${formatNumber(facts.available)}${alike}`;
    const advice = facts.nearest.map(({ rows, cols }) => `${rows}×${cols}`).join(" or ");
    const message = `A ${size.rows}×${size.cols} board ${need}, and ${has}; try ${advice}.`;
    return refuse("deck-too-small", facts, message);
  }
  const groups = (size.rows * size.cols) / groupSize;
  const symbols = groups > SYMBOL_SETS.puzzle.length ? numbers(groups) : undefined;
  return checkSetup({ ...request, symbols }, maxCards);
}

/** Whether every card of a deck matches only its like, so that groups of any size can be dealt. */
export function allTwins(deck: Deck): boolean {
  return deck.groups.every((faces) => faces.length === 1);
}

function numbers(length: number): string[] {
  return Array.from({ length }, (_, index) => String(index + 1));
}

/** The fullest board of a good shape that has the sides which were asked for. */
function sizeFor(game: DeckGame, groupSize: number, capacity: number): Size {
  const { rows, cols, narrow, maxCards = Number.POSITIVE_INFINITY } = game;
  if (rows !== undefined && cols !== undefined) return { rows, cols };
  const usual = USUAL_CARDS[narrow ? "narrow" : "wide"];
  const most = Math.min(capacity, game.groups ?? usual / groupSize, maxCards / groupSize);

  const sizes: Size[] = [];
  for (let groups = Math.floor(most); groups > 0; groups--) {
    const shapes = shapesOf(groups * groupSize, narrow);
    sizes.push(
      ...shapes.filter(
        (size) => size.rows === (rows ?? size.rows) && size.cols === (cols ?? size.cols),
      ),
    );
  }
  const chosen = (game.groups === undefined && sizes.find(isShapely)) || sizes[0];
  return chosen ?? { rows: rows ?? (cols === undefined ? 1 : groupSize), cols: cols ?? groupSize };
}

/** Whether a board is no strip. */
export function isShapely({ rows, cols }: Size): boolean {
  return Math.max(rows / cols, cols / rows) <= LONGEST_SHAPE;
}

/** Each way to lay out so many cards, the squarest first, and lying the way that the screen does. */
export function shapesOf(cards: number, narrow = false): Size[] {
  const shapes: Size[] = [];
  for (let short = Math.floor(Math.sqrt(cards)); short > 0; short--) {
    if (cards % short !== 0) continue;
    const wide = { rows: short, cols: cards / short };
    const tall = { rows: wide.cols, cols: short };
    shapes.push(...(narrow ? [tall, wide] : [wide, tall]));
  }
  return shapes;
}
