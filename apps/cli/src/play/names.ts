import { count, printable, type Setup } from "@pelman/core";
import { dayOf } from "@pelman/strategy";
import { isolated } from "../io/text.ts";

/** What a game is called: by its deck, if it has one. */
export function titleOf(setup: Setup): string {
  if (setup.deck) return isolated(printable(setup.deck.name));
  if (setup.deal === "pymatch") return "PyMatch";
  return dayOf(setup) ? "Daily board" : "Pelman";
}

/** `7×10 pairs`, `3×3 PyMatch`. */
export function shapeOf({ deal, rows, cols, groupSize }: Setup): string {
  const groups = ["pairs", "triples", "fours"][groupSize - 2] ?? `groups of ${groupSize}`;
  return `${rows}×${cols} ${deal === "pymatch" ? "PyMatch" : groups}`;
}

/** The kind of board that a best is kept for. */
export function kindOf(setup: Setup): string {
  const symbols =
    setup.deal === "pymatch" ? count(new Set(setup.symbols).size, "symbol") : undefined;
  const cards = setup.deck ? titleOf(setup) : symbols;
  return `${shapeOf(setup)}${cards ? ` of ${cards}` : ""}${setup.preview ? " with preview" : ""}`;
}
