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
  type RecordedPick,
  type Result,
  type Setup,
  type Size,
  symbolOn,
  type Transcript,
} from "@pelman/core";
import { type Facts, factsOf } from "../facts.ts";
import { groupSizes, type Par, parOf } from "../par.ts";
import { evidenceOf, SUSPICIOUS_RATIO } from "./evidence.ts";
import { Labeller, type ReviewedPick } from "./labeller.ts";
import { type MissedGroup, missedGroups } from "./missed.ts";
import { PackedPicks, type PickList } from "./packed-picks.ts";
import { type Tally, tally } from "./tally.ts";

/** A card that a player had seen, and slipped on. */
export interface ForgottenCard {
  readonly cell: Cell;
  readonly symbol: string;
  readonly times: number;
}

/** How well a game was played. Its figures are for both players together, where there are two. */
export interface PackedReview extends Size, Tally {
  readonly picks: PickList;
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
  /** The groups that were missed though all their cards had been seen, the most missed first. */
  readonly missed: readonly MissedGroup[];
  /** For a game of a deck, each card's face in words. Whoever has the deck adds these. */
  readonly names?: readonly string[];
}

/** A review whose picks are an array. */
export interface Review extends PackedReview {
  readonly picks: readonly ReviewedPick[];
}

/** A game as its board and the cards picked. Without a set-up, it is one player's game of pymatch. */
export interface Play {
  readonly board: Board;
  readonly cells: ArrayLike<Cell> & Iterable<Cell>;
  readonly setup?: Setup;
}

/** Reviews a game, finished or not. It fails only if a pick is not what the board gives. */
export function reviewGame({ setup, picks: recorded }: Transcript): Result<Review> {
  const cells = recorded.map((pick) => cellAt(setup, pick));
  const review = reviewPlay({ board: deal(setup), cells, setup });
  const picks = [...review.picks];
  const wrong = recorded.findIndex(({ outcome, symbol }, at) => {
    const pick = picks[at];
    return !pick || pick.cell !== cells[at] || pick.outcome !== outcome || pick.symbol !== symbol;
  });
  if (wrong < 0) return ok({ ...review, picks });
  const which = `Pick ${wrong + 1} (${formatPosition(recorded[wrong] as RecordedPick)})`;
  return fail("illegal", `${which} does not follow from the seed and the picks before it.`);
}

/** Reviews a game of any length in little memory. Refused picks are left out. */
export function reviewPlay(play: Play): PackedReview & { readonly picks: PackedPicks } {
  const { board, cells, setup } = play;
  const { preview = false, players = [] } = setup ?? {};
  const facts = factsOfPlay(play);
  const game = new Game(board);
  const labeller = new Labeller(facts);
  const picks = PackedPicks.withRoom(board, cells.length);
  for (const cell of cells) {
    const outcome = game.pick(cell);
    if (outcome.kind !== "refused") picks.push(labeller.label(outcome));
  }

  const evidence = evidenceOf(picks, facts.seats);
  return {
    rows: board.rows,
    cols: board.cols,
    ...tally(picks),
    picks,
    won: game.won,
    foundCards: game.foundCards,
    par: parOf(facts, groupSizes(board)),
    preview,
    evidence,
    suspicious: !preview && evidence >= Math.log10(SUSPICIOUS_RATIO),
    players: facts.seats > 1 ? players.map((one, seat) => ({ ...one, ...tally(picks, seat) })) : [],
    forgotten: forgottenCards(board, picks),
    missed: missedGroups(board, picks, players),
  };
}

/** What was public in a game. */
export function factsOfPlay({ board, setup }: Play): Facts {
  return setup ? factsOf(setup) : { cards: board.cards.length, seats: 1 };
}

function forgottenCards(board: Board, picks: PickList): ForgottenCard[] {
  const slips = new Uint32Array(board.cards.length);
  for (const { label, cell, passedOver, seenAt } of picks) {
    if (label !== "slip") continue;
    if (seenAt !== undefined) (slips[cell] as number)++;
    if (passedOver !== undefined) (slips[(picks.at(passedOver) as ReviewedPick).cell] as number)++;
  }
  const cards: ForgottenCard[] = [];
  slips.forEach((times, cell) => {
    if (times > 0) cards.push({ cell, symbol: symbolOn(board, cell), times });
  });
  return cards.sort((a, b) => b.times - a.times);
}
