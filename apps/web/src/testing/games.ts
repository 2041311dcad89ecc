import {
  type Cell,
  checkSetup,
  deal,
  type Setup,
  type SetupRequest,
  Table,
  unwrap,
} from "@pelman/core";

/** The course's sample: `D A A / A A A / A C B`. */
export const SAMPLE = { deal: "pymatch", rows: 3, cols: 3, seed: "1234" } as const;

export const setupOf = (request: Partial<SetupRequest> = {}) =>
  unwrap(checkSetup({ deal: "pairs", rows: 4, cols: 4, seed: "7", ...request }));

/** The cells of each symbol. Picked in this order, they win without a miss. */
export function groupsOf(setup: Setup): Cell[][] {
  const { symbols, cards } = deal(setup);
  const groups = symbols.map((): Cell[] => []);
  for (const [cell, card] of cards.entries()) groups[card].push(cell);
  return groups.filter((group) => group.length > 0);
}

/** A table after these picks, made `ms` apart. */
export function tableAfter(setup: Setup, cells: readonly Cell[], ms = 500) {
  const table = new Table({ setup, startedAt: "2027-01-31T09:30:00.000Z" });
  for (const [index, cell] of cells.entries()) table.pick(cell, index * ms);
  return table;
}
