import type { Cell, Size } from "@pelman/core";
import { choices } from "./misdeal.ts";

const MOST_SYMBOLS = 64;

/** A list of symbols that explains a board. */
export interface Inference {
  /** How many symbols the shortest such list has. */
  readonly length: number;
  /** The whole board, unless several lists fit and differ on it. An unseen symbol is numbered. */
  readonly faces?: readonly string[];
}

/** Looks for a list from which the seed deals the cards `seen`, if the `odds` against chance are met. */
export function inferSymbols(
  size: Size,
  seed: string,
  seen: ReadonlyMap<Cell, string>,
  odds: number,
): Inference | "too-few" | "no-list-fits" {
  if (seen.size === 0 || chanceOfAnyFit(seen) * odds >= 1) return "too-few";

  const fits = lengthsFor(seen).flatMap((length) => {
    const faces = fit(
      choices(
        size,
        seed,
        Array.from({ length }, (_, index) => index),
      ),
      seen,
    );
    return faces ? [{ length, faces }] : [];
  });
  const [first] = fits;
  const agreed = fits.every(({ faces }) => faces.every((face, at) => face === first?.faces[at]));
  return first ? { length: first.length, faces: agreed ? first.faces : undefined } : "no-list-fits";
}

/** How often some list would fit as many cards of a board that was dealt at random. */
export function chanceOfAnyFit(seen: ReadonlyMap<Cell, string>): number {
  const distinct = new Set(seen.values()).size;
  return lengthsFor(seen).reduce((sum, one) => sum + chanceOfFit(one, distinct, seen.size), 0);
}

function lengthsFor(seen: ReadonlyMap<Cell, string>): number[] {
  const distinct = new Set(seen.values()).size;
  return Array.from({ length: MOST_SYMBOLS }, (_, index) => index + 1).slice(distinct - 1);
}

/** How often `cards` draws from a list of `length` fall into a given pattern of `distinct` kinds. */
function chanceOfFit(length: number, distinct: number, cards: number): number {
  let chance = length ** (distinct - cards);
  for (let used = 0; used < distinct; used++) chance *= (length - used) / length;
  return chance;
}

function fit(draws: readonly number[], seen: ReadonlyMap<Cell, string>): string[] | undefined {
  const names = new Map<number, string>();
  for (const [cell, symbol] of seen) {
    const draw = draws[cell] as number;
    if ((names.get(draw) ?? symbol) !== symbol) return undefined;
    names.set(draw, symbol);
  }
  if (new Set(names.values()).size < names.size) return undefined;
  return draws.map((draw) => names.get(draw) ?? `?${draw + 1}`);
}
