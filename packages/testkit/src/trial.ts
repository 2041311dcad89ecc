import { type Cell, mapRows, type Outcome, type Size } from "@pelman/core";
import fc from "fast-check";
import type { Adapter, Seen } from "./adapter.ts";
import { type Model, pickModel, startModel, visibleCards } from "./model.ts";
import { aimMove, type Move, moves } from "./moves.ts";

/** A board, and the picks to try on it. */
export interface Trial extends Size {
  readonly cards: readonly string[];
  readonly moves: readonly (Move | Cell)[];
}

/** The engine beside the model, at the start of a game or after a pick. */
export interface Moment {
  readonly kind: Outcome["kind"] | "start";
  readonly cell?: Cell;
  readonly model: Model;
  /** What the engine reports. */
  readonly board: readonly (string | undefined)[];
  readonly remaining?: number;
  readonly won?: boolean;
  /** What the engine threw, where it should not have. */
  readonly thrown?: { readonly error: unknown };
}

const MOST_CARDS = 24;

/** Boards of every shape, with groups of `groupSize` or else of any size. */
export function trials(groupSize?: number): fc.Arbitrary<Trial> {
  const symbols = groupSize === undefined ? anyGroups() : equalGroups(groupSize);
  return fc.tuple(symbols, fc.nat(4), moves()).map(([indexes, extraRows, planned]) => {
    let rows = extraRows + 1;
    while (indexes.length % rows !== 0) rows--;
    const cards = indexes.map((index) => String.fromCharCode(65 + index));
    return { rows, cols: cards.length / rows, cards, moves: planned };
  });
}

function anyGroups(): fc.Arbitrary<number[]> {
  return fc.array(fc.nat(5), { minLength: 1, maxLength: MOST_CARDS, size: "max" });
}

function equalGroups(groupSize: number): fc.Arbitrary<number[]> {
  const places = fc.array(fc.nat(99), { minLength: groupSize, maxLength: groupSize });
  const maxLength = Math.ceil(MOST_CARDS / groupSize);
  return fc.array(places, { minLength: 1, maxLength, size: "max" }).map((groups) =>
    groups
      .flatMap((group, symbol) => group.map((place) => ({ place, symbol })))
      .sort((a, b) => a.place - b.place)
      .map(({ symbol }) => symbol),
  );
}

/** Whether the engine shows just what the model does. */
export function agrees({ board, model, thrown }: Moment): boolean {
  return !thrown && sameCards(board, visibleCards(model));
}

/** Whether two boards show the same. */
export function sameCards(a: Moment["board"], b: Moment["board"]): boolean {
  return a.length === b.length && a.every((symbol, cell) => symbol === b[cell]);
}

/** The row and column of a cell, from 0. A cell off the board is just past its edge. */
export function placeOf({ rows, cols }: Size, cell: Cell): [row: number, col: number] {
  if (cell < 0) return [0, -1];
  return cell < rows * cols ? [Math.floor(cell / cols), cell % cols] : [0, cols];
}

/** Plays a trial on an engine, to its end or until the engine and the model part. */
export async function playTrial<Game>(adapter: Adapter<Game>, trial: Trial): Promise<Moment[]> {
  const history: Moment[] = [];
  let step: Pick<Moment, "kind" | "cell" | "model"> = {
    kind: "start",
    model: startModel(trial.cards),
  };
  try {
    const game = await adapter.start(mapRows(trial, (cell) => trial.cards[cell] as string));
    const dealt = await adapter.cards?.(game);
    if (dealt) step = { ...step, model: startModel(flatten(dealt) as string[]) };
    history.push({ ...step, ...(await observe(adapter, game, step.model)) });

    for (const move of trial.moves) {
      if (!agrees(history.at(-1) as Moment)) break;
      const cell = typeof move === "number" ? move : aimMove(step.model, move);
      if (adapter.offBoard === false && step.model.cards[cell] === undefined) continue;
      step = { cell, ...pickModel(step.model, cell) };
      try {
        await adapter.pick(game, ...placeOf(trial, cell));
      } catch (error) {
        if (step.kind !== "refused") throw error;
      }
      history.push({ ...step, ...(await observe(adapter, game, step.model)) });
    }
  } catch (error) {
    history.push({ ...step, board: [], thrown: { error } });
  }
  return history;
}

async function observe<Game>(
  adapter: Adapter<Game>,
  game: Game,
  { open }: Model,
): Promise<Pick<Moment, "board" | "remaining" | "won">> {
  return {
    board: flatten(await adapter.board(game)),
    remaining: open.length > 0 ? await adapter.remaining?.(game) : undefined,
    won: await adapter.won?.(game),
  };
}

function flatten(board: readonly (Seen | readonly Seen[])[]): (string | undefined)[] {
  // Spreading first keeps the holes of a sparse row, which `flat` would drop.
  const cards = [...board].flatMap((row) => (Array.isArray(row) ? [...row] : [row]));
  return cards.map((card) => (card === null || card === undefined ? undefined : String(card)));
}
