import { type Cell, mapRows, type Outcome, type Size } from "@pelman/core";
import fc from "fast-check";
import type { Adapter, Seen } from "./adapter.ts";
import { type Model, pickModel, startModel, visibleCards } from "./model.ts";
import { aimMove, type Move, moves } from "./moves.ts";
import { cardsIn } from "./sizes.ts";

/** A board, and the picks to try on it. */
export interface Trial extends Size {
  readonly cards: readonly string[];
  readonly moves: readonly (Move | Cell)[];
  /** Whether matches follow those moves, until the game is won. */
  readonly toTheEnd?: boolean;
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
  /** Present if the engine starts with another number of cards than it was given. */
  readonly misfit?: { readonly given: number; readonly has: number };
  /** What the engine threw, where it should not have. */
  readonly thrown?: { readonly error: unknown };
}

const MATCH: Move = { aim: "match", choice: 0 };

/** Boards of these sizes, the smallest first, with groups of `groupSize` or else of any size. */
export function trials(sizes: readonly Size[], groupSize?: number): fc.Arbitrary<Trial> {
  const last = sizes.length - 1;
  const mostCards = cardsIn(sizes[last] as Size);
  // A fifth of the games are on the largest board, where a fault that needs room is sure to have it.
  const size = fc.nat(Math.ceil(1.25 * last)).map((index) => sizes[Math.min(index, last)] as Size);
  const draws = fc.array(fc.nat(999), { minLength: mostCards, maxLength: mostCards });
  return fc
    .tuple(size, fc.boolean(), moves(undefined, mostCards), draws)
    .map(([chosen, toTheEnd, planned, drawn]) => {
      const own = drawn.slice(0, cardsIn(chosen));
      const groups = groupSize === undefined ? anyGroups(own) : equalGroups(own, groupSize);
      return { ...chosen, cards: groups.map(symbolFor), moves: planned, toTheEnd };
    });
}

function anyGroups(draws: readonly number[]): number[] {
  const symbols = Math.max(6, Math.floor(draws.length / 4));
  return draws.map((draw) => draw % symbols);
}

function equalGroups(draws: readonly number[], groupSize: number): number[] {
  return draws
    .map((place, card) => ({ place, group: Math.floor(card / groupSize) }))
    .sort((a, b) => a.place - b.place)
    .map(({ group }) => group);
}

/** A to Z, then AA, as a spreadsheet names its columns. */
function symbolFor(group: number): string {
  const letter = String.fromCharCode(65 + (group % 26));
  return group < 26 ? letter : symbolFor(Math.floor(group / 26) - 1) + letter;
}

/** Whether the engine shows just what the model does. */
export function agrees({ board, model, thrown, misfit }: Moment): boolean {
  return !thrown && !misfit && sameCards(board, visibleCards(model));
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
    const start = await observe(adapter, game, step.model);
    const [given, has] = [trial.cards.length, start.board.length];
    history.push({ ...step, ...start, misfit: has === given ? undefined : { given, has } });

    for (let index = 0; agrees(history.at(-1) as Moment); index++) {
      const goesOn = trial.toTheEnd && step.model.found.length < given;
      const move = trial.moves[index] ?? (goesOn ? MATCH : undefined);
      if (move === undefined) break;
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
