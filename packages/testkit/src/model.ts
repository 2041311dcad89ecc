import type { Cell, Outcome } from "@pelman/core";

/**
 * The rule written as plainly as possible, with no care for speed, to hold an engine against.
 * Every state is a new value.
 */
export interface Model {
  /** Each card's symbol, a row at a time. */
  readonly cards: readonly string[];
  readonly found: readonly Cell[];
  /** The cards that are up in the round being played. */
  readonly open: readonly Cell[];
}

/** The game before any pick. */
export function startModel(cards: readonly string[]): Model {
  return { cards, found: [], open: [] };
}

/** What a pick does, and the game after it. */
export function pickModel(model: Model, cell: Cell): { kind: Outcome["kind"]; model: Model } {
  if (!coveredCells(model).includes(cell)) return { kind: "refused", model };
  const open = [...model.open, cell];
  if (open.some((other) => model.cards[other] !== model.cards[cell])) {
    return { kind: "miss", model: { ...model, open: [] } };
  }
  if (coveredCopies({ ...model, open }).length > 0) {
    return { kind: "open", model: { ...model, open } };
  }
  return { kind: "found", model: { ...model, found: [...model.found, ...open], open: [] } };
}

/** The cards that may be picked. */
export function coveredCells({ cards, found, open }: Model): Cell[] {
  const up = new Set([...found, ...open]);
  return [...cards.keys()].filter((cell) => !up.has(cell));
}

/** The cards that would match in the round being played. Between rounds there are none. */
export function coveredCopies(model: Model): Cell[] {
  const matches = (cell: Cell): boolean =>
    model.open.some((other) => model.cards[other] === model.cards[cell]);
  return coveredCells(model).filter(matches);
}

/** What a player sees: each card's symbol, or undefined where it is covered. */
export function visibleCards(model: Model): (string | undefined)[] {
  const covered = new Set(coveredCells(model));
  return model.cards.map((symbol, cell) => (covered.has(cell) ? undefined : symbol));
}
