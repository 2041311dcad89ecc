import {
  type Board,
  type Cell,
  cellAt,
  deal,
  fail,
  formatPosition,
  Game,
  ok,
  type Player,
  type Result,
  type Setup,
  type Size,
  type Transcript,
  type View,
} from "@pelman/core";
import { evidenceOf, SUSPICIOUS_RATIO } from "./evidence.ts";
import { type Facts, factsOf } from "./facts.ts";
import { Labeller, type ReviewedPick } from "./labeller.ts";
import { groupSizes, type Par, parOf } from "./par.ts";
import { type Tally, tally } from "./tally.ts";

/** A card that a player had seen, and slipped on. */
export interface ForgottenCard {
  readonly cell: Cell;
  readonly symbol: string;
  readonly times: number;
}

/** How well a game was played. Its figures are for both players together, where there are two. */
export interface Review extends Size, Tally {
  readonly picks: readonly ReviewedPick[];
  readonly won: boolean;
  readonly foundCards: number;
  readonly par: Par;
  readonly preview: boolean;
  /** The base-10 logarithm of the likelihood ratio against honest play, at its highest. */
  readonly evidence: number;
  /** Whether that ratio reached 10,000 with no preview. It is a matter of odds, and no proof. */
  readonly suspicious: boolean;
  /** Each player's own figures, if there are two. */
  readonly players: readonly (Player & Tally)[];
  /** The most forgotten first. */
  readonly forgotten: readonly ForgottenCard[];
}

/** Reviews a game, finished or not. It fails only if a pick is not what the board gives. */
export function reviewGame({ setup, picks: recorded }: Transcript): Result<Review> {
  const facts = factsOf(setup);
  const board = deal(setup);
  const game = new Game(board);
  const labeller = new Labeller(facts);
  const picks: ReviewedPick[] = [];
  for (const pick of recorded) {
    const outcome = game.pick(cellAt(setup, pick));
    if (outcome.kind !== pick.outcome || outcome.symbol !== pick.symbol) {
      const which = `Pick ${picks.length + 1} (${formatPosition(pick)})`;
      return fail("illegal", `${which} does not follow from the seed and the picks before it.`);
    }
    picks.push(labeller.label(outcome));
  }
  return ok(sumUp(picks, game, { ...setup, facts, par: parOf(facts, groupSizes(board)) }));
}

/** Reviews one player's game of pymatch that has no transcript. Refused picks are left out. */
export function reviewBoard(board: Board, cells: readonly Cell[]): Review {
  const facts = { cards: board.cards.length, seats: 1 };
  const game = new Game(board);
  const labeller = new Labeller(facts);
  const picks = cells.flatMap((cell) => {
    const outcome = game.pick(cell);
    return outcome.kind === "refused" ? [] : [labeller.label(outcome)];
  });
  const par = parOf(facts, groupSizes(board));
  return sumUp(picks, game, { facts, par, preview: false, players: [] });
}

function sumUp(
  picks: readonly ReviewedPick[],
  { rows, cols, won, foundCards }: View,
  { facts, par, preview, players }: Pick<Setup, "preview" | "players"> & { facts: Facts; par: Par },
): Review {
  const evidence = evidenceOf(picks, facts.seats);
  const picksOf = (seat: number): ReviewedPick[] => picks.filter((pick) => pick.seat === seat);
  return {
    rows,
    cols,
    ...tally(picks),
    picks,
    won,
    foundCards,
    par,
    preview,
    evidence,
    suspicious: !preview && evidence >= Math.log10(SUSPICIOUS_RATIO),
    players:
      facts.seats > 1 ? players.map((one, seat) => ({ ...one, ...tally(picksOf(seat)) })) : [],
    forgotten: forgottenCards(picks),
  };
}

function forgottenCards(picks: readonly ReviewedPick[]): ForgottenCard[] {
  const cards = new Map<Cell, ForgottenCard>();
  for (const { label, passedOver, seenAt } of picks) {
    if (label !== "slip") continue;
    for (const index of [passedOver, seenAt]) {
      if (index === undefined) continue;
      const { cell, symbol } = picks[index] as ReviewedPick;
      cards.set(cell, { cell, symbol, times: (cards.get(cell)?.times ?? 0) + 1 });
    }
  }
  return [...cards.values()].sort((a, b) => b.times - a.times || a.cell - b.cell);
}
