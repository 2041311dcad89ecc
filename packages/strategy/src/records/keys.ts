import { rngFor, type Setup } from "@pelman/core";

/**
 * Equal for set-ups that deal their groups in the same order, so that one gives the other away:
 * whatever their symbols, deck, preview and players, and however their seed is spelt.
 */
export function boardKeyOf({ deal, rows, cols, groupSize, symbols, seed }: Setup): string {
  const spelt = rngFor(seed) === "cpython" ? seed.replace(/^[+-]?0*/, "") : seed.normalize("NFC");
  const choices = deal === "pairs" ? new Set(symbols).size : symbols.length;
  return [deal, rows * cols, groupSize, choices, spelt].join(" ");
}

/** Equal for boards that are as hard as each other. Personal bests are kept for each kind. */
export function kindKeyOf({ deal, rows, cols, groupSize, symbols, preview, deck }: Setup): string {
  const faces = deal === "pymatch" ? new Set(symbols).size : deck?.id;
  return [deal, rows, cols, groupSize, preview, faces].join(" ");
}
