import type { Board, Cell, Player } from "@pelman/core";
import type { ReviewedPick } from "./labeller.ts";

/** A group whose round ended in a miss, though every card of it had been seen. */
export interface MissedGroup {
  readonly symbol: string;
  /** All its cards. */
  readonly cells: readonly Cell[];
  readonly times: number;
  /** The indexes of the players who missed it. */
  readonly seats: readonly number[];
}

/**
 * The groups that a player could have been sure of and missed, the most missed first, then in the
 * order of their first misses. While a copy is unseen the round needs a guess, and to guess first
 * loses nothing, so such a miss tells nothing of what she knows. Nor do a computer's misses.
 */
export function missedGroups(
  { cards, symbols }: Board,
  picks: Iterable<ReviewedPick>,
  players: readonly Player[],
): MissedGroup[] {
  const hasPerson = players.some(({ bot }) => bot === undefined);
  const unseen = new Uint32Array(symbols.length);
  for (const card of cards) (unseen[card] as number)++;

  const missed = new Map<number, { cells: Cell[]; times: number; seats: number[] }>();
  let sought = 0;
  for (const { cell, outcome, seat, seenAt } of picks) {
    const card = cards[cell] as number;
    if (seenAt === undefined) (unseen[card] as number)--;
    if (outcome === "open") sought = card;
    if (outcome !== "miss" || unseen[sought] !== 0) continue;
    if (hasPerson && players[seat]?.bot !== undefined) continue;
    const group = missed.get(sought) ?? { cells: [], times: 0, seats: [] };
    missed.set(sought, group);
    group.times++;
    if (!group.seats.includes(seat)) group.seats = [...group.seats, seat].sort();
  }

  for (let cell = 0; cell < cards.length; cell++)
    missed.get(cards[cell] as number)?.cells.push(cell);
  const groups = Array.from(missed, ([card, group]) => ({
    symbol: symbols[card] as string,
    ...group,
  }));
  return groups.sort((a, b) => b.times - a.times);
}
