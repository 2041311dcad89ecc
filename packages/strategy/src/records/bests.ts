import type { Setup, Table, Transcript } from "@pelman/core";
import { boardKeyOf, kindKeyOf } from "./keys.ts";

/** A game that the player has kept. Every list of these is oldest first. */
export interface Attempt {
  readonly table: Table;
  /** The player had seen its board elsewhere: in someone's game, or in one since deleted. */
  readonly seen?: boolean;
}

/** The records on one kind of board. They may come from different games. */
export interface Best {
  /** A board of that kind, to name it by. */
  readonly setup: Setup;
  readonly rounds: number;
  readonly ms: number;
}

/** The games on a board that was new to the player. All others are practice, and set no record. */
export function firstTries<Kept extends Attempt>(attempts: readonly Kept[]): Kept[] {
  const played = new Set<string>();
  return attempts.filter(({ table, seen }) => {
    const board = boardKeyOf(table.transcript.setup);
    return table.view.picks > 0 && !played.has(board) && played.add(board) && !seen;
  });
}

/** The game that is the player's result on a board, such as the day's: the first try, made alone. */
export function resultOn<Kept extends Attempt>(
  board: Setup,
  attempts: readonly Kept[],
): Kept | undefined {
  const key = boardKeyOf(board);
  return firstTries(attempts).find(
    ({ table: { transcript } }) =>
      boardKeyOf(transcript.setup) === key && isAlone(transcript.setup),
  );
}

/** Personal bests by `kindKeyOf`, from the first tries that one person won against the clock. */
export function bestsOf(attempts: readonly Attempt[]): Map<string, Best> {
  const bests = new Map<string, Best>();
  for (const { table } of firstTries(attempts)) {
    if (!isRanked(table)) continue;
    const { setup } = table.transcript;
    const kind = kindKeyOf(setup);
    const { rounds = Infinity, ms = Infinity } = bests.get(kind) ?? {};
    bests.set(kind, {
      setup,
      rounds: Math.min(rounds, table.view.rounds),
      ms: Math.min(ms, table.elapsed),
    });
  }
  return bests;
}

/** The record that a first try has broken, given the best before it. Rounds count for more. */
export function recordBroken(table: Table, before?: Best): "rounds" | "time" | undefined {
  if (!before || !isRanked(table)) return undefined;
  if (table.view.rounds < before.rounds) return "rounds";
  return table.elapsed < before.ms ? "time" : undefined;
}

/** Whether a clock has run for the whole game. If not, its time is unknown. */
export function isTimed({ picks }: Transcript): boolean {
  return picks.every(({ t }) => t !== undefined);
}

/** Whether one person plays, with no opponent and no bot. */
export function isAlone({ players }: Setup): boolean {
  return players.length < 2 && !players[0]?.bot;
}

function isRanked({ view, transcript }: Table): boolean {
  return view.won && isTimed(transcript) && isAlone(transcript.setup);
}
