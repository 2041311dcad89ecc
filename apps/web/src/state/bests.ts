import type { Table } from "@pelman/core";
import { kindOf, titleOf } from "./boards.ts";

/** The records on one kind of board. They may come from different games. */
export interface Best {
  readonly title: string;
  readonly kind: string;
  readonly rounds: number;
  readonly ms: number;
}

/** Personal bests by `kindOf`, from the games that one person won alone. */
export function bestsOf(tables: Iterable<Table>): Map<string, Best> {
  const bests = new Map<string, Best>();
  for (const table of tables) {
    if (!countsForBests(table)) continue;
    const { setup } = table.transcript;
    const kind = kindOf(setup);
    const { rounds = Infinity, ms = Infinity } = bests.get(kind) ?? {};
    bests.set(kind, {
      title: titleOf({ ...setup, seed: "" }),
      kind,
      rounds: Math.min(rounds, table.view.rounds),
      ms: Math.min(ms, table.elapsed),
    });
  }
  return bests;
}

/** The record that a game has broken, given the best before it. Fewer rounds counts for more. */
export function recordBroken(table: Table, before?: Best): "rounds" | "time" | undefined {
  if (!before || !countsForBests(table)) return undefined;
  if (table.view.rounds < before.rounds) return "rounds";
  return table.elapsed < before.ms ? "time" : undefined;
}

function countsForBests({ view, transcript }: Table): boolean {
  const { players } = transcript.setup;
  const timed = transcript.picks.at(-1)?.t !== undefined;
  return view.won && timed && players.length < 2 && !players[0]?.bot;
}
