import type { Cell } from "@pelman/core";
import type { Breach } from "../fault.ts";
import type { Scene, Turn } from "../scene.ts";

/** What it means that a match leaves these cards covered, unless they are only not drawn. */
export function lostCardFault(
  scene: Scene,
  { outcome, before, previous }: Turn,
  missing: readonly Cell[],
): Breach | undefined {
  const takenAsMiss = missing.includes(outcome.cell);
  const last = previous?.outcome;
  if (takenAsMiss && last?.kind === "found") return { code: "round-goes-on", symbol: last.symbol };
  if (takenAsMiss && last?.kind === "miss") return { code: "missed-round-goes-on" };
  const round = new Set([...before, outcome.cell]);
  const lost = missing.find((cell) => !round.has(cell));
  if (lost !== undefined) return { code: "found-card-covered", card: scene.at(lost) };
  return takenAsMiss ? { code: "match-taken-as-miss", symbol: outcome.symbol } : undefined;
}
